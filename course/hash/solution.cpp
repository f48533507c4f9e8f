#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

// Whether a shorter beginning of the number is a saved number.
bool isBlocked(const string& number, const unordered_set<string>& saved) {
    // 1. Cut each prefix, from one digit to all but the last. If saved has it, return true.
    for (int end = 1; end < number.size(); end++) {
        if (saved.count(number.substr(0, end))) return true;
    }

    return false;
}

int solution(vector<string> book) {
    // 2. Put the whole book in a set, and call it saved.
    unordered_set<string> saved(book.begin(), book.end());

    int blocked = 0;
    for (const string& number : book) {
        // 3. If the number is blocked, add 1 to blocked.
        if (isBlocked(number, saved)) blocked++;
    }
    return blocked;
}
