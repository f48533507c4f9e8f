#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
using namespace std;

using State = pair<int, int>;

// The row and column of each digit, from 0 to 9.
const int ROW[10] = {3, 0, 0, 0, 1, 1, 1, 2, 2, 2};
const int COL[10] = {1, 0, 1, 2, 0, 1, 2, 0, 1, 2};

int moveCost(int start, int end) {
    int rows = abs(ROW[start] - ROW[end]);
    int cols = abs(COL[start] - COL[end]);
    // 1. In place it costs 1. Else take all the diagonals that fit, and go straight on.
    if (start == end) return 1;
    int diagonals = min(rows, cols);
    int straights = abs(rows - cols);
    return 3 * diagonals + 2 * straights;
}

void keep(map<State, int>& totals, int left, int right, int total) {
    State state = {left, right};
    // 2. Store the total if this state is new, or if it beats the stored one.
    auto stored = totals.find(state);
    if (stored == totals.end() || total < stored->second) {
        totals[state] = total;
    }
}

int solution(string numbers) {
    // Work out each move once. Then its cost is one lookup: costs[start][end].
    int costs[10][10];
    for (int start = 0; start < 10; start++) {
        for (int end = 0; end < 10; end++) costs[start][end] = moveCost(start, end);
    }

    // The least total for each state (left, right). The thumbs start on 4 and 6.
    map<State, int> best = {{{4, 6}, 0}};
    for (char digit : numbers) {
        int key = digit - '0';
        map<State, int> after;
        for (auto [state, total] : best) {
            auto [left, right] = state;
            // 3. Unless right is on the key, left presses: keep (key, right) in after.
            if (right != key) keep(after, key, right, total + costs[left][key]);
            // 4. Unless left is on the key, right presses: keep (left, key) in after.
            if (left != key) keep(after, left, key, total + costs[right][key]);
        }
        best = after;
    }

    // 5. The thumbs may end anywhere, so return the least total in best.
    int least = INT_MAX;
    for (auto [state, total] : best) least = min(least, total);
    return least;
}
