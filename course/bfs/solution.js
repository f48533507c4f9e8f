const PAD = ['123', '456', '789', '*0#'];
const ROWS = 4;
const COLS = 3;
// Up, down, left and right, as changes of row and column.
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function isOpen(row, col, broken) {
  // 1. Return whether (row, col) is on the keypad, and its key is not broken.
  const inside = row >= 0 && row < ROWS && col >= 0 && col < COLS;
  return inside && !broken.includes(PAD[row][col]);
}

// The fewest steps from the start to each place. A place that is not visited has -1.
function bfs(startRow, startCol, broken) {
  const dist = Array.from({ length: ROWS }, () => Array(COLS).fill(-1));
  const queue = [];
  // 2. Give the start the distance 0, and put it in the queue.
  dist[startRow][startCol] = 0;
  queue.push([startRow, startCol]);

  while (queue.length > 0) {
    // 3. Take a place from the front of the queue, as row and col.
    const [row, col] = queue.shift();

    for (let i = 0; i < 4; i++) {
      const r = row + DR[i];
      const c = col + DC[i];
      // 4. If (r, c) is open and still -1, give it one step more, and queue it.
      if (isOpen(r, c, broken) && dist[r][c] === -1) {
        dist[r][c] = dist[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
  return dist;
}

function solution(broken, digits) {
  // Search once from each working key. Keep its table, and its row and column.
  const tables = {};
  const places = {};
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      if (isOpen(row, col, broken)) {
        const key = PAD[row][col];
        tables[key] = bfs(row, col, broken);
        places[key] = [row, col];
      }
    }
  }

  let thumb = '*';
  let total = 0;
  for (const digit of digits) {
    // 5. Add the digit's distance in the thumb's table to total, and move the thumb.
    const [row, col] = places[digit];
    total += tables[thumb][row][col];
    thumb = digit;
  }
  return total;
}
