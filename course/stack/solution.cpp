#include <string>
#include <vector>
using namespace std;

void moveTop(vector<char>& source, vector<char>& target) {
    // 1. If source is not empty, pop its top and push that onto target.
    if (!source.empty()) {
        target.push_back(source.back());
        source.pop_back();
    }
}

string solution(string presses) {
    // The digits on each side of the cursor. Both tops are next to it.
    vector<char> left;
    vector<char> right;
    for (char key : presses) {
        if (key == '<') {
            // 2. The digit before the cursor is now after it.
            moveTop(left, right);
        } else if (key == '>') {
            // 3. The digit after the cursor is now before it.
            moveTop(right, left);
        } else if (key == '-') {
            // 4. Delete the digit before the cursor, if there is one.
            if (!left.empty()) {
                left.pop_back();
            }
        } else {
            // 5. The new digit stands just before the cursor.
            left.push_back(key);
        }
    }

    // 6. Move the cursor to the end, so that left holds the whole display.
    while (!right.empty()) {
        moveTop(right, left);
    }

    return string(left.begin(), left.end());
}
