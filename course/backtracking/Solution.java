import java.util.*;

class Solution {
    static final int ROWS = 4, COLS = 3;

    // The indexes in pad of the digits around the key at index at.
    List<Integer> neighbours(String pad, int at) {
        int row = at / COLS, col = at % COLS;
        List<Integer> found = new ArrayList<>();
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                boolean inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
                int to = r * COLS + c;
                // 1. If (r, c) is inside, is another key and holds a digit, add its index to found.
                if (inside && to != at && Character.isDigit(pad.charAt(to))) {
                    found.add(to);
                }
            }
        }
        return found;
    }

    // Counts the ways to finish a pattern that steps onto at, with left still to make.
    int dfs(String pad, int at, int left, boolean[] used) {
        // 2. Take this key's digit off left. If left is then below 0, return 0.
        left -= pad.charAt(at) - '0';
        if (left < 0) {
            return 0;
        }

        // Go on even if the total is reached, since a 0 may follow.
        int count = left == 0 ? 1 : 0;
        // 3. Mark this key, add dfs of each unmarked neighbour to count, and unmark it.
        used[at] = true;
        for (int to : neighbours(pad, at)) {
            if (!used[to]) {
                count += dfs(pad, to, left, used);
            }
        }
        used[at] = false;

        return count;
    }

    public int solution(String pad, int total) {
        boolean[] used = new boolean[pad.length()];
        int count = 0;
        for (int at = 0; at < pad.length(); at++) {
            // 4. If this key is a digit, add the patterns that start on it to count.
            if (Character.isDigit(pad.charAt(at))) {
                count += dfs(pad, at, total, used);
            }
        }
        return count;
    }
}
