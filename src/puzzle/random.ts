/** A number in [0, 1). The program passes Math.random in; tests pass a seeded one. */
export type Random = () => number;

/** The same seed always gives the same numbers (Mulberry32). */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from `least` to `most`, both included. */
export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from');
  return items[between(0, items.length - 1, random)] as Item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const place = between(0, result.length, random);
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}

/** Any of the items that have come least often so far, so that all come before one comes again. */
export function pickFresh<Item>(items: readonly Item[], soFar: readonly Item[], random: Random): Item {
  const uses = items.map((item) => soFar.filter((used) => used === item).length);
  return pick(
    items.filter((_, index) => uses[index] === Math.min(...uses)),
    random,
  );
}

/** Picks in proportion to the weights, or evenly if all of them are 0. */
export function pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random): Item {
  let left = random() * items.reduce((total, item) => total + weightOf(item), 0);
  for (const item of items) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  return pick(items, random);
}

/** The hardest question to find takes a few hundred attempts on average, so only an impossible one needs this many. */
const MOST_ATTEMPTS = 20_000;

/**
 * Repeats an attempt until it gives something. Choose the question's answer before calling this: an answer drawn inside
 * the attempt would favour those that are easy to find.
 */
export function firstFound<Found>(attempt: () => Found | undefined): Found {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const found = attempt();
    if (found !== undefined) return found;
  }
  throw new Error(`No question fitted in ${MOST_ATTEMPTS} attempts`);
}
