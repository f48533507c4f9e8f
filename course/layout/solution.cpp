#include <cstdlib>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

using Place = pair<int, int>;

// The table from each key to its place: a row and a column, both counted from 0.
unordered_map<char, Place> placesOn(const string& pad) {
    unordered_map<char, Place> place;
    for (int index = 0; index < pad.size(); index++) {
        char key = pad[index];
        // 1. Store the key's row and column in place. Each row has three keys.
        place[key] = {index / 3, index % 3};
    }
    return place;
}

int distance(Place one, Place other) {
    // 2. Return the rows apart plus the columns apart.
    return abs(one.first - other.first) + abs(one.second - other.second);
}

// Whether the left thumb presses. It sees only places, so it fits every keypad.
bool goesLeft(Place target, Place left, Place right, const string& hand) {
    int col = target.second;
    // 3. Return true for the left column, and false for the right one.
    if (col == 0) return true;
    if (col == 2) return false;

    int fromLeft = distance(left, target);
    int fromRight = distance(right, target);
    // 4. Return whether left is nearer or, on a tie, whether hand is "left".
    if (fromLeft == fromRight) return hand == "left";
    return fromLeft < fromRight;
}

string solution(string pad, vector<int> numbers, string hand) {
    unordered_map<char, Place> place = placesOn(pad);
    Place left = place['*'];
    Place right = place['#'];
    string letters;
    for (int number : numbers) {
        // The table's keys are characters, so turn the number into one.
        Place target = place['0' + number];
        // 5. Choose the thumb, add L or R to letters, and move that thumb to target.
        if (goesLeft(target, left, right, hand)) {
            letters += 'L';
            left = target;
        } else {
            letters += 'R';
            right = target;
        }
    }
    return letters;
}
