import { HASH, keysOf, type Place, STAR, type Thumb } from '../../src/puzzle/keypad.js';
import { ALL_KEYS, altered, gapsOf, sum } from '../../src/puzzle/puzzle.js';

/** Picks the thumb for a press, from what it would cost each. */
type Choose = (left: number, right: number, index: number, at: Record<Thumb, Place>) => Thumb;

interface Rule {
  start: [left: Place, right: Place];
  inPlace: number;
  diagonal: number;
  mayShare: boolean;
  /** Without it, both thumbs are tried. */
  choose?: Choose;
  placeOf(key: number): Place;
}

const RULE: Rule = { start: [4, 6], inPlace: 1, diagonal: 3, mayShare: false, placeOf: (key) => key };

export const APPROACHES = {
  greedyLeft: { choose: (left, right) => (left <= right ? 'L' : 'R') },
  greedyRight: { choose: (left, right) => (left < right ? 'L' : 'R') },
  sharesKey: { mayShare: true },
  noDiagonals: { diagonal: 4 },
  cheapDiagonals: { diagonal: 2 },
  freeInPlace: { inPlace: 0 },
  startInCorners: { start: [STAR, HASH] },
  zeroAtLeft: { placeOf: (key) => (key === 0 ? STAR : key) },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

function costOf(from: Place, to: Place, { inPlace, diagonal }: Rule): number {
  if (from === to) return inPlace;
  const [rows, columns] = gapsOf(from, to);
  return diagonal * Math.min(rows, columns) + 2 * Math.abs(rows - columns);
}

const NO_WAY = Number.POSITIVE_INFINITY;

/**
 * Fills the table in, and gives its last row. After a press, one thumb is on that key, so a row holds the least total
 * for each place of the other thumb. The row is changed in place, as a large input has 10,000 presses.
 */
function lastRow(digits: string, rule: Rule, visit?: (row: readonly number[]) => void): number[] {
  const costsTo: number[][] = [];
  const row = Array<number>(HASH + 1).fill(NO_WAY);
  let at = rule.start[0];
  row[rule.start[1]] = 0;
  for (const digit of digits) {
    const key = rule.placeOf(Number(digit));
    costsTo[key] ??= row.map((_, from) => (ALL_KEYS.includes(from) ? costOf(from, key, rule) : NO_WAY));
    const costs = costsTo[key];
    let byOtherThumb = NO_WAY;
    for (let other = 0; other < row.length; other++) {
      const total = row[other] as number;
      byOtherThumb = Math.min(byOtherThumb, total + (costs[other] as number));
      row[other] = total + (costs[at] as number);
    }
    row[at] = Math.min(row[at] as number, byOtherThumb);
    if (!rule.mayShare) row[key] = NO_WAY;
    at = key;
    visit?.(row);
  }
  return row;
}

/** After each press, the least total for each place of the other thumb. Infinity where it cannot be. */
export function tableOf(digits: string): number[][] {
  const rows: number[][] = [];
  lastRow(digits, RULE, (row) => rows.push([...row]));
  return rows;
}

export interface Move {
  thumb: Thumb;
  key: Place;
  cost: number;
  before: Record<Thumb, Place>;
}

export function costOfAll(moves: readonly Move[]): number {
  return sum(moves.map(({ cost }) => cost));
}

/** Gives each press to the thumb that `choose` picks. */
function follow(digits: string, rule: Rule, choose: Choose): Move[] {
  const at = { L: rule.start[0], R: rule.start[1] };
  return keysOf(digits).map((digit, index) => {
    const key = rule.placeOf(digit);
    const costs = { L: costOf(at.L, key, rule), R: costOf(at.R, key, rule) };
    const thumb = choose(costs.L, costs.R, index, at);
    const before = { ...at };
    at[thumb] = key;
    return { thumb, key, cost: costs[thumb], before };
  });
}

/** The moves of the greedy way: the wrong approach in question, if that is a greedy one. */
export function greedyMoves(digits: string, approach?: Approach): Move[] {
  return follow(digits, RULE, APPROACHES[approach === 'greedyRight' ? approach : 'greedyLeft'].choose);
}

/** One cheapest way through a small input. The left thumb presses whenever the rest can then be done cheaply enough. */
export function bestMoves(digits: string): Move[] {
  const rest = (index: number, start: Rule['start']): number =>
    start[0] === start[1] ? NO_WAY : Math.min(...lastRow(digits.slice(index + 1), { ...RULE, start }));
  return follow(digits, RULE, (left, right, index, at) => {
    const key = Number(digits[index]);
    return left + rest(index, [key, at.R]) <= right + rest(index, [at.L, key]) ? 'L' : 'R';
  });
}

export function totalOf(digits: string, ...wrong: readonly Approach[]): number {
  const rule = altered(RULE, APPROACHES, wrong);
  if (!rule.choose) return Math.min(...lastRow(digits, rule));
  return costOfAll(follow(digits, rule, rule.choose));
}
