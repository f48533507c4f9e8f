const PAD = '123456789*0#';
const ROWS = 4;
const COLS = 3;
// Up, down, left and right, as changes of row and column.
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

// JavaScript has no heap, so this is one. Each item is an array, with its cost first.
// The children of index i are 2i + 1 and 2i + 2, and neither is cheaper than it.
function heapPush(heap, item) {
  // Start at the end, and rise past every dearer parent.
  let at = heap.length;
  while (at > 0) {
    const parent = Math.floor((at - 1) / 2);
    if (heap[parent][0] <= item[0]) break;
    heap[at] = heap[parent];
    at = parent;
  }
  heap[at] = item;
}

function heapPop(heap) {
  const top = heap[0];
  const last = heap.pop();
  if (heap.length === 0) return top;
  // The last item starts at the top, and sinks for as long as its cheaper child beats it.
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    const right = heap[child + 1];
    if (right && right[0] < heap[child][0]) child++;
    if (last[0] <= heap[child][0]) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return top;
}

// The edges from one key, each as (to, price). A key's number is its index in PAD.
function edgesFrom(key, stiffness) {
  const edges = [];
  for (let i = 0; i < 4; i++) {
    const r = Math.floor(key / COLS) + DR[i];
    const c = (key % COLS) + DC[i];
    // 1. If (r, c) is on the keypad, add an edge to it, priced at its stiffness.
    if (r >= 0 && r < ROWS && c >= 0 && c < COLS) {
      const to = r * COLS + c;
      edges.push([to, Number(stiffness[to])]);
    }
  }
  return edges;
}

// The least cost from the start to each node. A node that is not settled has -1.
function dijkstra(graph, start) {
  const dist = Array(graph.length).fill(-1);
  const heap = [[0, start]];
  while (heap.length > 0) {
    // 2. Take the cheapest way out of the heap, as cost and node.
    const [cost, node] = heapPop(heap);

    // 3. Skip the node if it is settled. Otherwise settle it at this cost.
    if (dist[node] !== -1) continue;
    dist[node] = cost;

    for (const [to, price] of graph[node]) {
      // 4. Push the way that goes on along this edge, with its total cost first.
      heapPush(heap, [cost + price, to]);
    }
  }
  return dist;
}

function solution(stiffness, digits) {
  const graph = [];
  for (let key = 0; key < PAD.length; key++) {
    graph.push(edgesFrom(key, stiffness));
  }
  // Search once from each key, and keep its table.
  const tables = [];
  for (let key = 0; key < PAD.length; key++) {
    tables.push(dijkstra(graph, key));
  }

  let thumb = PAD.indexOf('*');
  let total = 0;
  for (const digit of digits) {
    // 5. Add the digit's cost in the thumb's table to total, and move the thumb.
    const key = PAD.indexOf(digit);
    total += tables[thumb][key];
    thumb = key;
  }
  return total;
}
