const place = (n) => (n === 0 ? [3, 1] : [Math.floor((n - 1) / 3), (n - 1) % 3]);
const dist = (a, b) => Math.abs(a[0] - b[0] + Math.abs(a[1] - b[1]));

const solution = (numbers, hand) => {
  const thumbs = { L: [3, 0], R: [3, 2] };
  return numbers
    .map((n) => {
      const p = place(n);
      let t = p[1] === 0 ? 'L' : 'R';
      if (p[1] === 1) {
        const d = dist(thumbs.L, p) - dist(thumbs.R, p);
        t = d === 0 ? hand[0].toUpperCase() : d < 0 ? 'L' : 'R';
      }
      thumbs[t] = p;
      return t;
    })
    .join('');
};
