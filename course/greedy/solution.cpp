#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

// The keys 2 to 9.
const int KEYS = 8;

// How often each different letter comes in the word.
vector<int> countsOf(const string& word) {
    unordered_map<char, int> countOf;
    // 1. Count each letter of the word in the table.
    for (char letter : word) {
        countOf[letter]++;
    }

    vector<int> counts;
    for (auto [letter, count] : countOf) {
        counts.push_back(count);
    }
    return counts;
}

int solution(string word) {
    vector<int> counts = countsOf(word);
    // 2. Sort counts from largest to smallest.
    sort(counts.rbegin(), counts.rend());

    int total = 0;
    for (int rank = 0; rank < counts.size(); rank++) {
        int count = counts[rank];
        // 3. Ranks 0 to 7 take 1 push, 8 to 15 take 2, and so on. Call that pushes.
        int pushes = rank / KEYS + 1;
        // 4. The letter is typed count times. Add all its pushes to total.
        total += count * pushes;
    }
    return total;
}
