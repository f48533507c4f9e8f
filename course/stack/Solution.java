import java.util.*;

class Solution {
    void moveTop(Deque<Character> source, Deque<Character> target) {
        // 1. If source is not empty, pop its top and push that onto target.
        if (!source.isEmpty()) {
            target.addLast(source.removeLast());
        }
    }

    public String solution(String presses) {
        // The digits on each side of the cursor. Both tops are next to it.
        Deque<Character> left = new ArrayDeque<>();
        Deque<Character> right = new ArrayDeque<>();
        for (char key : presses.toCharArray()) {
            if (key == '<') {
                // 2. The digit before the cursor is now after it.
                moveTop(left, right);
            } else if (key == '>') {
                // 3. The digit after the cursor is now before it.
                moveTop(right, left);
            } else if (key == '-') {
                // 4. Delete the digit before the cursor, if there is one.
                if (!left.isEmpty()) {
                    left.removeLast();
                }
            } else {
                // 5. The new digit stands just before the cursor.
                left.addLast(key);
            }
        }

        // 6. Move the cursor to the end, so that left holds the whole display.
        while (!right.isEmpty()) {
            moveTop(right, left);
        }

        StringBuilder display = new StringBuilder();
        for (char digit : left) {
            display.append(digit);
        }
        return display.toString();
    }
}
