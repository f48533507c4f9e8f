import java.util.*;

class Solution {
    // Whether a shorter beginning of the number is a saved number.
    private boolean isBlocked(String number, Set<String> saved) {
        // 1. Cut each prefix, from one digit to all but the last. If saved has it, return true.
        for (int end = 1; end < number.length(); end++) {
            if (saved.contains(number.substring(0, end))) return true;
        }

        return false;
    }

    public int solution(String[] book) {
        // 2. Put the whole book in a set, and call it saved.
        Set<String> saved = new HashSet<>(Arrays.asList(book));

        int blocked = 0;
        for (String number : book) {
            // 3. If the number is blocked, add 1 to blocked.
            if (isBlocked(number, saved)) blocked++;
        }
        return blocked;
    }
}
