import java.util.*;

class Solution {
    // The row and column of each digit, from 0 to 9.
    static final int[] ROW = {3, 0, 0, 0, 1, 1, 1, 2, 2, 2};
    static final int[] COL = {1, 0, 1, 2, 0, 1, 2, 0, 1, 2};

    int moveCost(int start, int end) {
        int rows = Math.abs(ROW[start] - ROW[end]);
        int cols = Math.abs(COL[start] - COL[end]);
        // 1. In place it costs 1. Else take all the diagonals that fit, and go straight on.
        if (start == end) return 1;
        int diagonals = Math.min(rows, cols);
        int straights = Math.abs(rows - cols);
        return 3 * diagonals + 2 * straights;
    }

    void keep(Map<Integer, Integer> totals, int left, int right, int total) {
        // One number stands for the pair: (4, 6) is 46.
        int state = left * 10 + right;
        // 2. Store the total if this state is new, or if it beats the stored one.
        if (!totals.containsKey(state) || total < totals.get(state)) {
            totals.put(state, total);
        }
    }

    public int solution(String numbers) {
        // Work out each move once. Then its cost is one lookup: costs[start][end].
        int[][] costs = new int[10][10];
        for (int start = 0; start < 10; start++) {
            for (int end = 0; end < 10; end++) costs[start][end] = moveCost(start, end);
        }

        // The least total for each state (left, right). The thumbs start on 4 and 6.
        Map<Integer, Integer> best = Map.of(46, 0);
        for (char digit : numbers.toCharArray()) {
            int key = digit - '0';
            Map<Integer, Integer> after = new HashMap<>();
            for (int state : best.keySet()) {
                int left = state / 10;
                int right = state % 10;
                int total = best.get(state);
                // 3. Unless right is on the key, left presses: keep (key, right) in after.
                if (right != key) keep(after, key, right, total + costs[left][key]);
                // 4. Unless left is on the key, right presses: keep (left, key) in after.
                if (left != key) keep(after, left, key, total + costs[right][key]);
            }
            best = after;
        }

        // 5. The thumbs may end anywhere, so return the least total in best.
        return Collections.min(best.values());
    }
}
