var knightDialer = function (n) {
  const MOD = 1000000007;
  const hops = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];
  const times = (A, B) => A.map((row) => B[0].map((_, j) => row.reduce((s, v, k) => (s + v * B[k][j]) % MOD, 0)));
  let M = hops.map((to) => hops.map((_, j) => (to.includes(j) ? 1 : 0)));
  let v = [Array(10).fill(1)];
  for (let e = n - 1; e > 0; e >>= 1) {
    if (e & 1) v = times(v, M);
    M = times(M, M);
  }
  return v[0].reduce((a, b) => (a + b) % MOD);
};
