const MOD = 1_000_000_007;
// HOPS[key] has the digits one hop from that key. Every hop works both ways.
const HOPS = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];

function works(key, broken) {
  return !broken.includes(String(key));
}

// ways[key] counts the numbers that end on key. Give that row for one more digit.
function nextRow(ways, broken) {
  const row = new Array(10).fill(0);
  for (let key = 0; key < 10; key++) {
    // 1. Skip a broken key, so that it stays 0 in every row.
    if (!works(key, broken)) continue;

    // A sum can pass 32 bits before its remainder is taken. Java and C++ need 64.
    let total = 0;
    // 2. Add up ways for the keys in HOPS[key]. Put the remainder in row[key].
    for (const prev of HOPS[key]) total += ways[prev];
    row[key] = total % MOD;
  }
  return row;
}

function solution(broken, n) {
  let ways = new Array(10).fill(0);
  // 3. Fill ways for one digit: 1 for each key that works.
  for (let key = 0; key < 10; key++) {
    if (works(key, broken)) ways[key] = 1;
  }

  // 4. Replace ways with the next row, once for each of the n - 1 hops.
  for (let hop = 0; hop < n - 1; hop++) {
    ways = nextRow(ways, broken);
  }

  // 5. Add up ways, in 64 bits again, and only then return the remainder.
  let total = 0;
  for (const count of ways) total += count;
  return total % MOD;
}
