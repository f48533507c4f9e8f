from heapq import heappop, heappush

PAD = "123456789*0#"
ROWS, COLS = 4, 3
# Up, down, left and right, as changes of row and column.
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


# The edges from one key, each as (to, price). A key's number is its index in PAD.
def edges_from(key, stiffness):
    edges = []
    for i in range(4):
        r, c = key // COLS + DR[i], key % COLS + DC[i]
        # 1. If (r, c) is on the keypad, add an edge to it, priced at its stiffness.
        if 0 <= r < ROWS and 0 <= c < COLS:
            to = r * COLS + c
            edges.append((to, int(stiffness[to])))
    return edges


# The least cost from the start to each node. A node that is not settled has -1.
def dijkstra(graph, start):
    dist = [-1] * len(graph)
    heap = [(0, start)]
    while heap:
        # 2. Take the cheapest way out of the heap, as cost and node.
        cost, node = heappop(heap)

        # 3. Skip the node if it is settled. Otherwise settle it at this cost.
        if dist[node] != -1:
            continue
        dist[node] = cost

        for to, price in graph[node]:
            # 4. Push the way that goes on along this edge, with its total cost first.
            heappush(heap, (cost + price, to))
    return dist


def solution(stiffness, digits):
    graph = [edges_from(key, stiffness) for key in range(len(PAD))]
    # Search once from each key, and keep its table.
    tables = [dijkstra(graph, key) for key in range(len(PAD))]

    thumb = PAD.index("*")
    total = 0
    for digit in digits:
        # 5. Add the digit's cost in the thumb's table to total, and move the thumb.
        key = PAD.index(digit)
        total += tables[thumb][key]
        thumb = key
    return total
