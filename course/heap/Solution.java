import java.util.*;

class Solution {
    static final String PAD = "123456789*0#";
    static final int ROWS = 4, COLS = 3;
    // Up, down, left and right, as changes of row and column.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // The edges from one key, each as (to, price). A key's number is its index in PAD.
    List<int[]> edgesFrom(int key, String stiffness) {
        List<int[]> edges = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int r = key / COLS + DR[i], c = key % COLS + DC[i];
            // 1. If (r, c) is on the keypad, add an edge to it, priced at its stiffness.
            if (r >= 0 && r < ROWS && c >= 0 && c < COLS) {
                int to = r * COLS + c;
                edges.add(new int[] {to, stiffness.charAt(to) - '0'});
            }
        }
        return edges;
    }

    // The least cost from the start to each node. A node that is not settled has -1.
    int[] dijkstra(List<List<int[]>> graph, int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, -1);
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            // 2. Take the cheapest way out of the heap, as cost and node.
            int[] way = heap.poll();
            int cost = way[0], node = way[1];

            // 3. Skip the node if it is settled. Otherwise settle it at this cost.
            if (dist[node] != -1) continue;
            dist[node] = cost;

            for (int[] edge : graph.get(node)) {
                int to = edge[0], price = edge[1];
                // 4. Push the way that goes on along this edge, with its total cost first.
                heap.add(new int[] {cost + price, to});
            }
        }
        return dist;
    }

    public int solution(String stiffness, String digits) {
        List<List<int[]>> graph = new ArrayList<>();
        for (int key = 0; key < PAD.length(); key++) {
            graph.add(edgesFrom(key, stiffness));
        }
        // Search once from each key, and keep its table.
        int[][] tables = new int[PAD.length()][];
        for (int key = 0; key < PAD.length(); key++) {
            tables[key] = dijkstra(graph, key);
        }

        int thumb = PAD.indexOf('*');
        int total = 0;
        for (char digit : digits.toCharArray()) {
            // 5. Add the digit's cost in the thumb's table to total, and move the thumb.
            int key = PAD.indexOf(digit);
            total += tables[thumb][key];
            thumb = key;
        }
        return total;
    }
}
