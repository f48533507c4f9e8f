function solution(word) {
  const counts = new Array(26).fill(0);
  for (const c of word) counts[c.charCodeAt(0) - 97]++;
  counts.sort().reverse();
  return counts.reduce((sum, n, i) => sum + n * (Math.floor(i / 8) + 1), 0);
}
