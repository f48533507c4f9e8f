import java.util.*;

class Solution {
    static final String[] PAD = {"123", "456", "789", "*0#"};
    static final int ROWS = 4, COLS = 3;
    // Up, down, left and right, as changes of row and column.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    boolean isOpen(int row, int col, String broken) {
        // 1. Return whether (row, col) is on the keypad, and its key is not broken.
        boolean inside = row >= 0 && row < ROWS && col >= 0 && col < COLS;
        return inside && broken.indexOf(PAD[row].charAt(col)) == -1;
    }

    // The fewest steps from the start to each place. A place that is not visited has -1.
    int[][] bfs(int startRow, int startCol, String broken) {
        int[][] dist = new int[ROWS][COLS];
        for (int[] line : dist) {
            Arrays.fill(line, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        // 2. Give the start the distance 0, and put it in the queue.
        dist[startRow][startCol] = 0;
        queue.add(new int[] {startRow, startCol});

        while (!queue.isEmpty()) {
            // 3. Take a place from the front of the queue, as row and col.
            int[] place = queue.poll();
            int row = place[0], col = place[1];

            for (int i = 0; i < 4; i++) {
                int r = row + DR[i], c = col + DC[i];
                // 4. If (r, c) is open and still -1, give it one step more, and queue it.
                if (isOpen(r, c, broken) && dist[r][c] == -1) {
                    dist[r][c] = dist[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return dist;
    }

    public int solution(String broken, String digits) {
        // Search once from each working key. Keep its table, and its row and column.
        Map<Character, int[][]> tables = new HashMap<>();
        Map<Character, int[]> places = new HashMap<>();
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                if (isOpen(row, col, broken)) {
                    char key = PAD[row].charAt(col);
                    tables.put(key, bfs(row, col, broken));
                    places.put(key, new int[] {row, col});
                }
            }
        }

        char thumb = '*';
        int total = 0;
        for (char digit : digits.toCharArray()) {
            // 5. Add the digit's distance in the thumb's table to total, and move the thumb.
            int[] place = places.get(digit);
            total += tables.get(thumb)[place[0]][place[1]];
            thumb = digit;
        }
        return total;
    }
}
