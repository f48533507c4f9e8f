#include <functional>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Pair = pair<int, int>;
using Graph = vector<vector<Pair>>;

const string PAD = "123456789*0#";
const int ROWS = 4, COLS = 3;
// Up, down, left and right, as changes of row and column.
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// The edges from one key, each as (to, price). A key's number is its index in PAD.
vector<Pair> edgesFrom(int key, const string& stiffness) {
    vector<Pair> edges;
    for (int i = 0; i < 4; i++) {
        int r = key / COLS + DR[i], c = key % COLS + DC[i];
        // 1. If (r, c) is on the keypad, add an edge to it, priced at its stiffness.
        if (r >= 0 && r < ROWS && c >= 0 && c < COLS) {
            int to = r * COLS + c;
            edges.push_back({to, stiffness[to] - '0'});
        }
    }
    return edges;
}

// The least cost from the start to each node. A node that is not settled has -1.
vector<int> dijkstra(const Graph& graph, int start) {
    vector<int> dist(graph.size(), -1);
    // Without greater, the largest would come out first.
    priority_queue<Pair, vector<Pair>, greater<Pair>> heap;
    heap.push({0, start});
    while (!heap.empty()) {
        // 2. Take the cheapest way out of the heap, as cost and node.
        auto [cost, node] = heap.top();
        heap.pop();

        // 3. Skip the node if it is settled. Otherwise settle it at this cost.
        if (dist[node] != -1) continue;
        dist[node] = cost;

        for (auto [to, price] : graph[node]) {
            // 4. Push the way that goes on along this edge, with its total cost first.
            heap.push({cost + price, to});
        }
    }
    return dist;
}

int solution(string stiffness, string digits) {
    Graph graph;
    for (int key = 0; key < ROWS * COLS; key++) {
        graph.push_back(edgesFrom(key, stiffness));
    }
    // Search once from each key, and keep its table.
    vector<vector<int>> tables;
    for (int key = 0; key < ROWS * COLS; key++) {
        tables.push_back(dijkstra(graph, key));
    }

    int thumb = PAD.find('*');
    int total = 0;
    for (char digit : digits) {
        // 5. Add the digit's cost in the thumb's table to total, and move the thumb.
        int key = PAD.find(digit);
        total += tables[thumb][key];
        thumb = key;
    }
    return total;
}
