class Solution {
    static final int MOD = 1_000_000_007;
    // HOPS[key] has the digits one hop from that key. Every hop works both ways.
    static final int[][] HOPS = {
        {4, 6}, {6, 8}, {7, 9}, {4, 8}, {0, 3, 9}, {}, {0, 1, 7}, {2, 6}, {1, 3}, {2, 4}
    };

    boolean works(int key, String broken) {
        return !broken.contains(String.valueOf(key));
    }

    // ways[key] counts the numbers that end on key. Give that row for one more digit.
    long[] nextRow(long[] ways, String broken) {
        long[] row = new long[10];
        for (int key = 0; key < 10; key++) {
            // 1. Skip a broken key, so that it stays 0 in every row.
            if (!works(key, broken)) continue;

            // A sum can pass 32 bits before its remainder is taken. Java and C++ need 64.
            long total = 0;
            // 2. Add up ways for the keys in HOPS[key]. Put the remainder in row[key].
            for (int prev : HOPS[key]) total += ways[prev];
            row[key] = total % MOD;
        }
        return row;
    }

    public int solution(String broken, int n) {
        long[] ways = new long[10];
        // 3. Fill ways for one digit: 1 for each key that works.
        for (int key = 0; key < 10; key++) {
            if (works(key, broken)) ways[key] = 1;
        }

        // 4. Replace ways with the next row, once for each of the n - 1 hops.
        for (int hop = 0; hop < n - 1; hop++) {
            ways = nextRow(ways, broken);
        }

        // 5. Add up ways, in 64 bits again, and only then return the remainder.
        long total = 0;
        for (long count : ways) total += count;
        return (int) (total % MOD);
    }
}
