import { ALL_KEYS, altered, type Lines } from '../../src/puzzle/puzzle.js';

// A place is an index into the twelve keys, row by row. A set of places is a number with one bit for each.

export const USUAL_PAD = '123456789*0#';
/** `*` and `#` are always at 9 and 11. */
export const DIGIT_PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10];

/** For each place, those that may follow it, in reading order. */
type Neighbours = readonly (readonly number[])[];

interface Rule {
  read(pad: string): string;
  /** Whether the search ever goes to this key. */
  visits(digit: number, place: number): boolean;
  neighbours: Neighbours;
  /** What is taken off the total at a key. */
  value(digit: number, isFirst: boolean): number;
  /** These three go by what is left of the total once a key is taken. Below 0, the search always turns back. */
  counts(left: number, isFirst: boolean): boolean;
  goesOn(left: number): boolean;
  staysMarked(left: number): boolean;
  /** The places that the rest of a pattern must avoid, from those so far. `last` is 0 at its first key. */
  marked(before: number, here: number, last: number): number;
  /** Whether the marks that stayed are wiped for each first digit. */
  wipesMarks: boolean;
  answer(count: bigint): bigint;
}

function neighboursBy(isStep: (from: number, to: number) => boolean): Neighbours {
  return ALL_KEYS.map((_, from) => DIGIT_PLACES.filter((to) => to !== from && isStep(from, to)));
}

function gaps(from: number, to: number): [rows: number, columns: number] {
  return [Math.abs(Math.floor(from / 3) - Math.floor(to / 3)), Math.abs((from % 3) - (to % 3))];
}

const RULE: Rule = {
  read: (pad) => pad,
  visits: () => true,
  neighbours: neighboursBy((from, to) => Math.max(...gaps(from, to)) === 1),
  value: (digit) => digit,
  counts: (left) => left === 0,
  goesOn: () => true,
  staysMarked: () => false,
  marked: (before, here) => before | here,
  wipesMarks: false,
  answer: (count) => count,
};

export function neighboursOf(place: number): readonly number[] {
  return RULE.neighbours[place] ?? [];
}

export const APPROACHES = {
  stopsAtTotal: { goesOn: (left) => left > 0 },
  noDiagonals: { neighbours: neighboursBy((from, to) => Math.hypot(...gaps(from, to)) === 1) },
  reusesKeys: { marked: () => 0 },
  avoidsLastOnly: { marked: (_before, here, last) => last | here },
  startNotMarked: { marked: (before, here, last) => (last === 0 ? before : before | here) },
  neverUnmarks: { staysMarked: (left) => left >= 0 },
  oneSetEachStart: { staysMarked: (left) => left >= 0, wipesMarks: true },
  markedWhenPruned: { staysMarked: (left) => left < 0 },
  reverseOnce: { answer: (count) => (count + 1n) / 2n },
  upToTotal: { counts: () => true },
  noSingles: { counts: (left, isFirst) => left === 0 && !isFirst },
  dropsResults: { goesOn: () => false },
  firstNotAdded: { value: (digit, isFirst) => (isFirst ? 0 : digit) },
  skipsZero: { visits: (digit) => digit !== 0 },
  threeRows: { visits: (_digit, place) => place < 9 },
  usualKeypad: { read: () => USUAL_PAD },
  anyKeyFollows: { neighbours: neighboursBy(() => true) },
  rowsWrap: { neighbours: neighboursBy((from, to) => Math.abs(from - to) <= 4) },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

/** It is a bigint because a count that reuses keys can pass 2⁵³. */
export function countPatterns([pad = '', total]: Lines, ...wrong: readonly Approach[]): bigint {
  const rule = altered(RULE, APPROACHES, wrong);
  const digits = [...rule.read(pad)].map(Number);
  // A search that reuses keys can find more patterns than could ever be listed, so no count is worked out twice.
  const known = new Map<number, bigint>();
  // The places whose marks were never taken off.
  let stuck = 0;

  function countFrom(place: number, before: number, marked: number, last: number): bigint {
    const isFirst = last === 0;
    const digit = digits[place] ?? 0;
    if (!rule.visits(digit, place)) return 0n;
    const left = before - rule.value(digit, isFirst);
    const count = left >= 0 && rule.counts(left, isFirst) ? 1n : 0n;
    const longer = left >= 0 && rule.goesOn(left) ? countAfter(place, left, rule.marked(marked, 1 << place, last)) : 0n;
    stuck = rule.staysMarked(left) ? stuck | (1 << place) : stuck & ~(1 << place);
    return count + longer;
  }

  function countAfter(place: number, left: number, marked: number): bigint {
    const state = ((stuck * 2 ** 12 + left) * 2 ** 12 + marked) * 12 + place;
    let count = known.get(state);
    if (count !== undefined) return count;
    count = 0n;
    const wasStuck = stuck;
    for (const next of rule.neighbours[place] ?? []) {
      if (((marked | stuck) & (1 << next)) === 0) count += countFrom(next, left, marked, 1 << place);
    }
    if (stuck === wasStuck) known.set(state, count);
    return count;
  }

  let count = 0n;
  for (const place of DIGIT_PLACES) {
    if (rule.wipesMarks) stuck = 0;
    count += countFrom(place, Number(total), 0, 0);
  }
  return rule.answer(count);
}

/** The digits of each pattern that makes the total, in the order in which the search finds them. */
export function patternsOf([pad = '', total]: Lines): string[] {
  function from(place: number, before: number, path: string): string[] {
    const digit = pad.charAt(place);
    const left = before - Number(digit);
    if (left < 0 || path.includes(digit)) return [];
    const longer = neighboursOf(place).flatMap((next) => from(next, left, path + digit));
    return left === 0 ? [path + digit, ...longer] : longer;
  }
  return DIGIT_PLACES.flatMap((place) => from(place, Number(total), ''));
}
