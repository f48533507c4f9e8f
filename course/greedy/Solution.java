import java.util.*;

class Solution {
    // The keys 2 to 9.
    private static final int KEYS = 8;

    // How often each different letter comes in the word.
    private List<Integer> countsOf(String word) {
        Map<Character, Integer> countOf = new HashMap<>();
        // 1. Count each letter of the word in the table.
        for (char letter : word.toCharArray()) {
            countOf.put(letter, countOf.getOrDefault(letter, 0) + 1);
        }

        return new ArrayList<>(countOf.values());
    }

    public int solution(String word) {
        List<Integer> counts = countsOf(word);
        // 2. Sort counts from largest to smallest.
        counts.sort(Comparator.reverseOrder());

        int total = 0;
        for (int rank = 0; rank < counts.size(); rank++) {
            int count = counts.get(rank);
            // 3. Ranks 0 to 7 take 1 push, 8 to 15 take 2, and so on. Call that pushes.
            int pushes = rank / KEYS + 1;
            // 4. The letter is typed count times. Add all its pushes to total.
            total += count * pushes;
        }
        return total;
    }
}
