import { HASH, keysOf, type Place, STAR } from '../../src/puzzle/keypad.js';
import { ALL_KEYS, altered, brokenKeysOf, gapsOf, type Lines } from '../../src/puzzle/puzzle.js';

interface Rule {
  start: Place;
  /** The keys that are one step from each. */
  neighbours: ReadonlyMap<Place, readonly Place[]>;
  walls(broken: readonly Place[]): readonly Place[];
  /** The count at the key that the thumb is already on. */
  atStart: number;
  /** Where the thumb is once it has typed a key. */
  after(key: Place): Place;
}

function neighboursBy(isStep: (rows: number, columns: number) => boolean): Rule['neighbours'] {
  return new Map(ALL_KEYS.map((key) => [key, ALL_KEYS.filter((next) => isStep(...gapsOf(key, next)))]));
}

export const RULE: Rule = {
  start: STAR,
  neighbours: neighboursBy((rows, columns) => rows + columns === 1),
  walls: (broken) => broken,
  atStart: 0,
  after: (key) => key,
};

export const APPROACHES = {
  manhattan: { walls: () => [] },
  countsKeys: { atStart: 1 },
  diagonalSteps: { neighbours: neighboursBy((rows, columns) => Math.max(rows, columns) === 1) },
  backToStar: { after: () => STAR },
  startOnHash: { start: HASH },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

/** The steps from one key to each that can be reached, by breadth-first search. */
type Rings = ReadonlyMap<Place, number>;

export function ringsFrom(from: Place, broken: readonly Place[], rule: Rule): Rings {
  const walls = rule.walls(broken);
  const rings = new Map([[from, rule.atStart]]);
  // A Map is walked in the order of adding, even while it grows, so it is the queue as well.
  for (const [key, steps] of rings) {
    for (const next of rule.neighbours.get(key) ?? []) {
      if (!rings.has(next) && !walls.includes(next)) rings.set(next, steps + 1);
    }
  }
  return rings;
}

/** The walk to one digit. */
export interface Leg {
  from: Place;
  to: Place;
  steps: number;
  rings: Rings;
}

export function legsOf([line = '', digits = '']: Lines, ...wrong: readonly Approach[]): Leg[] {
  const rule = altered(RULE, APPROACHES, wrong);
  const known: Rings[] = [];
  let at = rule.start;
  return keysOf(digits).map((to) => {
    const from = at;
    known[from] ??= ringsFrom(from, brokenKeysOf(line), rule);
    const rings = known[from];
    const steps = rings.get(to);
    if (steps === undefined) throw new RangeError(`Key ${to} cannot be reached`);
    at = rule.after(to);
    return { from, to, steps, rings };
  });
}
