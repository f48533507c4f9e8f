#include <map>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const vector<string> PAD = {"123", "456", "789", "*0#"};
const int ROWS = 4, COLS = 3;
// Up, down, left and right, as changes of row and column.
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

bool isOpen(int row, int col, const string& broken) {
    // 1. Return whether (row, col) is on the keypad, and its key is not broken.
    bool inside = row >= 0 && row < ROWS && col >= 0 && col < COLS;
    return inside && broken.find(PAD[row][col]) == string::npos;
}

// The fewest steps from the start to each place. A place that is not visited has -1.
vector<vector<int>> bfs(int startRow, int startCol, const string& broken) {
    vector<vector<int>> dist(ROWS, vector<int>(COLS, -1));
    queue<pair<int, int>> waiting;
    // 2. Give the start the distance 0, and put it in the queue.
    dist[startRow][startCol] = 0;
    waiting.push({startRow, startCol});

    while (!waiting.empty()) {
        // 3. Take a place from the front of the queue, as row and col.
        auto [row, col] = waiting.front();
        waiting.pop();

        for (int i = 0; i < 4; i++) {
            int r = row + DR[i], c = col + DC[i];
            // 4. If (r, c) is open and still -1, give it one step more, and queue it.
            if (isOpen(r, c, broken) && dist[r][c] == -1) {
                dist[r][c] = dist[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    return dist;
}

int solution(string broken, string digits) {
    // Search once from each working key. Keep its table, and its row and column.
    map<char, vector<vector<int>>> tables;
    map<char, pair<int, int>> places;
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            if (isOpen(row, col, broken)) {
                char key = PAD[row][col];
                tables[key] = bfs(row, col, broken);
                places[key] = {row, col};
            }
        }
    }

    char thumb = '*';
    int total = 0;
    for (char digit : digits) {
        // 5. Add the digit's distance in the thumb's table to total, and move the thumb.
        auto [row, col] = places[digit];
        total += tables[thumb][row][col];
        thumb = digit;
    }
    return total;
}
