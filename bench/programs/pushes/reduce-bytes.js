function solution(word) {
  const counts = new Uint8Array(26);
  for (const c of word) counts[c.charCodeAt(0) - 97]++;
  counts.sort((a, b) => b - a);
  return counts.reduce((sum, n, i) => sum + n * (Math.floor(i / 8) + 1), 0);
}
