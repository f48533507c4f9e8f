const fs = require('fs');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');
const broken = input[0];
const n = Number(input[1]);
const MOD = 1e9 + 7;
const hops = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];

let ways = hops.map((_, k) => (broken.includes(k) ? 0 : 1));
for (let i = 1; i < n; i++) {
  const next = Array(10).fill(0);
  for (let k = 0; k < 10; k++) {
    for (const to of hops[k]) {
      if (!broken.includes(to)) next[to] = next[to] + ways[k];
    }
  }
  ways = next;
}
console.log(ways.reduce((a, b) => a + b) % MOD);
