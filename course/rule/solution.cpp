#include <cstdlib>
#include <map>
#include <string>
#include <vector>
using namespace std;

// Each digit's place: its row, then its column, counted from 0 at the top left.
const map<int, vector<int>> PLACES = {
    {1, {0, 0}}, {2, {0, 1}}, {3, {0, 2}},
    {4, {1, 0}}, {5, {1, 1}}, {6, {1, 2}},
    {7, {2, 0}}, {8, {2, 1}}, {9, {2, 2}},
    {0, {3, 1}},
};

// The steps between the places a and b. a[0] is a row, and a[1] is a column.
int steps(vector<int> a, vector<int> b) {
    // 1. Return the gap in rows plus the gap in columns. A gap is never negative.
    return abs(a[0] - b[0]) + abs(a[1] - b[1]);
}

// Which thumb presses the key, L or R. left and right are the thumbs' places.
char chooseThumb(int key, vector<int> left, vector<int> right, string hand) {
    // 2. Return L if the key is 1, 4 or 7, and R if it is 3, 6 or 9.
    if (key == 1 || key == 4 || key == 7) return 'L';
    if (key == 3 || key == 6 || key == 9) return 'R';

    int leftSteps = steps(left, PLACES.at(key));
    int rightSteps = steps(right, PLACES.at(key));
    // 3. Return the thumb with fewer steps, if one has fewer.
    if (leftSteps < rightSteps) return 'L';
    if (rightSteps < leftSteps) return 'R';

    // 4. It is a tie. Return L if hand is "left", and otherwise R.
    if (hand == "left") return 'L';
    return 'R';
}

string solution(vector<int> numbers, string hand) {
    // The thumbs start on * and #.
    vector<int> left = {3, 0};
    vector<int> right = {3, 2};
    string answer = "";
    for (int key : numbers) {
        char thumb = chooseThumb(key, left, right, hand);
        // 5. Add thumb to answer. Then set left or right to the key's place.
        answer += thumb;
        if (thumb == 'L') {
            left = PLACES.at(key);
        } else {
            right = PLACES.at(key);
        }
    }
    return answer;
}
