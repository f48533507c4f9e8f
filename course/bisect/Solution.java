import java.util.*;

class Solution {
    // The clicks that one call to this number takes.
    private int clicksOf(String number) {
        int clicks = 0;
        for (char digit : number.toCharArray()) {
            // 1. Add the digit's clicks to clicks. A 0 takes ten.
            clicks += digit == '0' ? 10 : digit - '0';
        }
        return clicks;
    }

    // The calls that all the phones have finished after this many clicks.
    private long callsBy(List<Integer> times, long clicks) {
        long calls = 0;
        for (int time : times) {
            // 2. Add this phone's finished calls to calls.
            calls += clicks / time;
        }
        return calls;
    }

    public long solution(String[] phones, int n) {
        List<Integer> times = new ArrayList<>();
        for (String number : phones) {
            times.add(clicksOf(number));
        }
        // This is 64 bits wide, so that a product with it is too.
        long fastest = Collections.min(times);
        long low = 1;
        // 3. Set high to the clicks that the fastest phone would need alone.
        long high = fastest * n;

        // The answer is always from low to high, both included.
        while (low < high) {
            // 4. Guess the middle. If it makes at least n calls, it is the new high. If not, low moves past it.
            long mid = (low + high) / 2;
            if (callsBy(times, mid) >= n) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }
}
