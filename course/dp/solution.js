// The row and column of each digit, from 0 to 9.
const ROW = [3, 0, 0, 0, 1, 1, 1, 2, 2, 2];
const COL = [1, 0, 1, 2, 0, 1, 2, 0, 1, 2];

function moveCost(start, end) {
  const rows = Math.abs(ROW[start] - ROW[end]);
  const cols = Math.abs(COL[start] - COL[end]);
  // 1. In place it costs 1. Else take all the diagonals that fit, and go straight on.
  if (start === end) return 1;
  const diagonals = Math.min(rows, cols);
  const straights = Math.abs(rows - cols);
  return 3 * diagonals + 2 * straights;
}

function keep(totals, left, right, total) {
  // One number stands for the pair: (4, 6) is 46.
  const state = left * 10 + right;
  // 2. Store the total if this state is new, or if it beats the stored one.
  if (!totals.has(state) || total < totals.get(state)) {
    totals.set(state, total);
  }
}

function solution(numbers) {
  // Work out each move once. Then its cost is one lookup: costs[start][end].
  const costs = [];
  for (let start = 0; start < 10; start++) {
    costs.push([]);
    for (let end = 0; end < 10; end++) costs[start].push(moveCost(start, end));
  }

  // The least total for each state (left, right). The thumbs start on 4 and 6.
  let best = new Map([[46, 0]]);
  for (const digit of numbers) {
    const key = Number(digit);
    const after = new Map();
    for (const [state, total] of best) {
      const left = Math.floor(state / 10);
      const right = state % 10;
      // 3. Unless right is on the key, left presses: keep (key, right) in after.
      if (right !== key) keep(after, key, right, total + costs[left][key]);
      // 4. Unless left is on the key, right presses: keep (left, key) in after.
      if (left !== key) keep(after, left, key, total + costs[right][key]);
    }
    best = after;
  }

  // 5. The thumbs may end anywhere, so return the least total in best.
  return Math.min(...best.values());
}
