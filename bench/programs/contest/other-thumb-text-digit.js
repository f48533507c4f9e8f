function weight(a, b) {
  if (a === b) return 1;
  const [p, q] = [a, b].map((k) => (k === 0 ? 10 : k - 1));
  const dy = Math.abs(Math.floor(p / 3) - Math.floor(q / 3));
  const dx = Math.abs((p % 3) - (q % 3));
  return 2 * Math.max(dy, dx) + Math.min(dy, dx);
}

function solution(numbers) {
  // best[k]: one thumb is on the last digit, the other on k
  let best = Array(10).fill(Infinity);
  let last = 4;
  best[6] = 0;
  for (const ch of numbers) {
    const n = ch;
    const next = Array(10).fill(Infinity);
    for (let k = 0; k < 10; k++) {
      if (k !== n) next[k] = Math.min(next[k], best[k] + weight(last, n));
      if (last !== n) next[last] = Math.min(next[last], best[k] + weight(k, n));
    }
    best = next;
    last = n;
  }
  return Math.min(...best);
}
