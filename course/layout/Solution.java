import java.util.HashMap;
import java.util.Map;

class Solution {
    // The table from each key to its place: a row and a column, both counted from 0.
    private Map<Character, int[]> placesOn(String pad) {
        Map<Character, int[]> place = new HashMap<>();
        for (int index = 0; index < pad.length(); index++) {
            char key = pad.charAt(index);
            // 1. Store the key's row and column in place. Each row has three keys.
            place.put(key, new int[] {index / 3, index % 3});
        }
        return place;
    }

    private int distance(int[] one, int[] other) {
        // 2. Return the rows apart plus the columns apart.
        return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
    }

    // Whether the left thumb presses. It sees only places, so it fits every keypad.
    private boolean goesLeft(int[] target, int[] left, int[] right, String hand) {
        int col = target[1];
        // 3. Return true for the left column, and false for the right one.
        if (col == 0) return true;
        if (col == 2) return false;

        int fromLeft = distance(left, target);
        int fromRight = distance(right, target);
        // 4. Return whether left is nearer or, on a tie, whether hand is "left".
        if (fromLeft == fromRight) return hand.equals("left");
        return fromLeft < fromRight;
    }

    public String solution(String pad, int[] numbers, String hand) {
        Map<Character, int[]> place = placesOn(pad);
        int[] left = place.get('*');
        int[] right = place.get('#');
        StringBuilder letters = new StringBuilder();
        for (int number : numbers) {
            // The table's keys are characters, so turn the number into one.
            int[] target = place.get((char) ('0' + number));
            // 5. Choose the thumb, add L or R to letters, and move that thumb to target.
            if (goesLeft(target, left, right, hand)) {
                letters.append('L');
                left = target;
            } else {
                letters.append('R');
                right = target;
            }
        }
        return letters.toString();
    }
}
