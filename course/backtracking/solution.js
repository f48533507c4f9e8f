const ROWS = 4;
const COLS = 3;

function isDigit(key) {
  return key >= '0' && key <= '9';
}

// The indexes in pad of the digits around the key at index at.
function neighbours(pad, at) {
  const row = Math.floor(at / COLS);
  const col = at % COLS;
  const found = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      const inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
      const to = r * COLS + c;
      // 1. If (r, c) is inside, is another key and holds a digit, add its index to found.
      if (inside && to !== at && isDigit(pad[to])) {
        found.push(to);
      }
    }
  }
  return found;
}

// Counts the ways to finish a pattern that steps onto at, with left still to make.
function dfs(pad, at, left, used) {
  // 2. Take this key's digit off left. If left is then below 0, return 0.
  left -= Number(pad[at]);
  if (left < 0) {
    return 0;
  }

  // Go on even if the total is reached, since a 0 may follow.
  let count = left === 0 ? 1 : 0;
  // 3. Mark this key, add dfs of each unmarked neighbour to count, and unmark it.
  used[at] = true;
  for (const to of neighbours(pad, at)) {
    if (!used[to]) {
      count += dfs(pad, to, left, used);
    }
  }
  used[at] = false;

  return count;
}

function solution(pad, total) {
  const used = Array(pad.length).fill(false);
  let count = 0;
  for (let at = 0; at < pad.length; at++) {
    // 4. If this key is a digit, add the patterns that start on it to count.
    if (isDigit(pad[at])) {
      count += dfs(pad, at, total, used);
    }
  }
  return count;
}
