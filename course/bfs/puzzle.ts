import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS, HASH, keysOf, type Place, STAR } from '../../src/puzzle/keypad.js';
import {
  ALL_KEYS,
  altered,
  brokenKeysOf,
  brokenLineOf,
  drawText,
  gapsOf,
  type Lines,
  namesOf,
  type Puzzle,
  programmers,
  sum,
} from '../../src/puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../../src/puzzle/random.js';

// Broken keys: one thumb starts on `*` and steps up, down, left or right, never onto a broken key. Count its steps.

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

const RULE: Rule = {
  start: STAR,
  neighbours: neighboursBy((rows, columns) => rows + columns === 1),
  walls: (broken) => broken,
  atStart: 0,
  after: (key) => key,
};

const APPROACHES = {
  manhattan: { walls: () => [] },
  countsKeys: { atStart: 1 },
  diagonalSteps: { neighbours: neighboursBy((rows, columns) => Math.max(rows, columns) === 1) },
  backToStar: { after: () => STAR },
  startOnHash: { start: HASH },
} satisfies Record<string, Partial<Rule>>;

export type BrokenApproach = keyof typeof APPROACHES;

/** The steps from one key to each that can be reached, by breadth-first search. */
export type Rings = ReadonlyMap<Place, number>;

function ringsFrom(from: Place, broken: readonly Place[], rule: Rule): Rings {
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

export function legsOf([line = '', digits = '']: Lines, ...wrong: readonly BrokenApproach[]): Leg[] {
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

/** Whether the thumb can reach every digit. */
export function canBeTyped([line = '', digits = '']: Lines): boolean {
  const reached = ringsFrom(STAR, brokenKeysOf(line), RULE);
  return keysOf(digits).every((key) => reached.has(key));
}

/** The sound keys stay connected, and some walk between two digits has to go round. */
function drawBroken(count: number, random: Random): number[] {
  return firstFound(() => {
    const digits = shuffled(DIGITS, random);
    const [keys, sound] = [digits.slice(0, count), digits.slice(count)];
    if (ringsFrom(STAR, keys, RULE).size < ALL_KEYS.length - count) return undefined;
    const goesRound = (from: Place): boolean => {
      const rings = ringsFrom(from, keys, RULE);
      return sound.some((to) => rings.get(to) !== sum(gapsOf(from, to)));
    };
    return sound.some(goesRound) ? keys : undefined;
  });
}

function draw(brokenCount: number, length: number, random: Random): Lines {
  const keys = drawBroken(brokenCount, random);
  const sound = DIGITS.filter((key) => !keys.includes(key));
  return [brokenLineOf(keys), drawText(length, sound, random)];
}

const LENGTHS: Record<Difficulty, number> = { easy: 3, normal: 4, hard: 6 };

export const broken: Puzzle<BrokenApproach> = {
  fields: ['broken', 'digits'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'manhattan',
  solve: (lines, ...wrong) => String(sum(legsOf(lines, ...wrong).map(({ steps }) => steps))),
  example: ['58', '460'],
  small: (difficulty, random) => draw(between(1, 3, random), LENGTHS[difficulty], random),
  large: (random) =>
    firstFound(() => {
      const lines = draw(between(2, 3, random), 5000, random);
      return broken.solve(lines, 'startOnHash') === broken.solve(lines) ? undefined : lines;
    }),
  traps: [
    { approach: 'manhattan', difficulty: 'easy', field: 'digits', most: 1, luckVaries: true },
    { approach: 'manhattan', difficulty: 'normal', field: 'digits', most: 2, luckVaries: true },
    { approach: 'manhattan', difficulty: 'hard', field: 'digits', most: 3, luckVaries: true },
  ],
  practice: [programmers(1844)],
};
