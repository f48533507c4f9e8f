import java.util.Map;

class Solution {
    // Each digit's place: its row, then its column, counted from 0 at the top left.
    static final Map<Integer, int[]> PLACES = Map.of(
        1, new int[] {0, 0}, 2, new int[] {0, 1}, 3, new int[] {0, 2},
        4, new int[] {1, 0}, 5, new int[] {1, 1}, 6, new int[] {1, 2},
        7, new int[] {2, 0}, 8, new int[] {2, 1}, 9, new int[] {2, 2},
        0, new int[] {3, 1}
    );

    // The steps between the places a and b. a[0] is a row, and a[1] is a column.
    int steps(int[] a, int[] b) {
        // 1. Return the gap in rows plus the gap in columns. A gap is never negative.
        return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
    }

    // Which thumb presses the key, L or R. left and right are the thumbs' places.
    char chooseThumb(int key, int[] left, int[] right, String hand) {
        // 2. Return L if the key is 1, 4 or 7, and R if it is 3, 6 or 9.
        if (key == 1 || key == 4 || key == 7) return 'L';
        if (key == 3 || key == 6 || key == 9) return 'R';

        int leftSteps = steps(left, PLACES.get(key));
        int rightSteps = steps(right, PLACES.get(key));
        // 3. Return the thumb with fewer steps, if one has fewer.
        if (leftSteps < rightSteps) return 'L';
        if (rightSteps < leftSteps) return 'R';

        // 4. It is a tie. Return L if hand is "left", and otherwise R.
        if (hand.equals("left")) return 'L';
        return 'R';
    }

    public String solution(int[] numbers, String hand) {
        // The thumbs start on * and #.
        int[] left = {3, 0};
        int[] right = {3, 2};
        StringBuilder answer = new StringBuilder();
        for (int key : numbers) {
            char thumb = chooseThumb(key, left, right, hand);
            // 5. Add thumb to answer. Then set left or right to the key's place.
            answer.append(thumb);
            if (thumb == 'L') {
                left = PLACES.get(key);
            } else {
                right = PLACES.get(key);
            }
        }
        return answer.toString();
    }
}
