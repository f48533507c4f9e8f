// Parts for the units' brute forces. They read places off a string, and share nothing with the solvers.

export const PAD = '123456789*0#';
export function gaps(from, to, pad = PAD) {
  const [a, b] = [pad.indexOf(from), pad.indexOf(to)];
  return [Math.abs(Math.floor(a / 3) - Math.floor(b / 3)), Math.abs((a % 3) - (b % 3))];
}
export const apart = (from, to, pad = PAD) => gaps(from, to, pad)[0] + gaps(from, to, pad)[1];

export function thumbs([pad, hand, digits]) {
  const at = { L: '*', R: '#' };
  const letters = [...digits].map((key) => {
    const lead = apart(at.R, key, pad) - apart(at.L, key, pad);
    const thumb = ['L', lead > 0 || (lead === 0 && hand === 'left') ? 'L' : 'R', 'R'][pad.indexOf(key) % 3];
    at[thumb] = key;
    return thumb;
  });
  return letters.join('');
}

/** Tries every path that visits no key twice. */
export function cheapestPath(from, to, closed, costOf) {
  if (from === to) return 0;
  const steps = [...PAD].filter((key) => !closed.includes(key) && key !== from && costOf(from, key));
  return Math.min(...steps.map((key) => costOf(from, key) + cheapestPath(key, to, closed + from, costOf)));
}
