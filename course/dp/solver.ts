import { HASH, keysOf, type Place, STAR, type Thumb } from '../../src/puzzle/keypad.js';
import { ALL_KEYS, altered, gapsOf, sum } from '../../src/puzzle/puzzle.js';

/** Picks the thumb for a press, from what it would cost each. */
type Choose = (left: number, right: number) => Thumb;

interface Rule {
  start: [left: Place, right: Place];
  inPlace: number;
  diagonal: number;
  mayShare: boolean;
  /** Whether every state goes on from the least total of all, in place of its own. */
  mixesTotals?: true;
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
  diagonalsTwice: { diagonal: 5 },
  mixesTotals: { mixesTotals: true },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

function costOf(from: Place, to: Place, { inPlace, diagonal }: Rule): number {
  if (from === to) return inPlace;
  const [rows, columns] = gapsOf(from, to);
  return diagonal * Math.min(rows, columns) + 2 * Math.abs(rows - columns);
}

const NO_WAY = Number.POSITIVE_INFINITY;

/** What it costs to press a key, by the place that the thumb comes from. */
function costsTo(key: Place, rule: Rule): Float64Array {
  return new Float64Array(HASH + 1).map((_, from) => (ALL_KEYS.includes(from) ? costOf(from, key, rule) : NO_WAY));
}

/**
 * The least total. The bot's main thread runs this on 100,000 digits, so it keeps less than the lessons' states do.
 * One thumb is on the last key, and it does not matter which, so one row holds a total for each place of the other.
 */
function leastTotal(digits: string, rule: Rule): number {
  const costsByKey: Float64Array[] = [];
  const row = new Float64Array(HASH + 1).fill(NO_WAY);
  let at = rule.start[0];
  let least = 0;
  row[rule.start[1]] = 0;
  for (let index = 0; index < digits.length; index++) {
    const key = rule.placeOf(Number(digits[index]));
    costsByKey[key] ??= costsTo(key, rule);
    const costs = costsByKey[key];
    const bySameThumb = costs[at] as number;
    let byOtherThumb = NO_WAY;
    for (let other = 0; other < row.length; other++) {
      if (row[other] === NO_WAY) continue;
      const total = rule.mixesTotals ? least : (row[other] as number);
      if (total + (costs[other] as number) < byOtherThumb) byOtherThumb = total + (costs[other] as number);
      row[other] = total + bySameThumb;
    }
    if (byOtherThumb < (row[at] as number)) row[at] = byOtherThumb;
    if (!rule.mayShare) row[key] = NO_WAY;
    if (rule.mixesTotals) least = leastOf(row);
    at = key;
  }
  return leastOf(row);
}

function leastOf(row: Float64Array): number {
  let least = NO_WAY;
  for (let other = 0; other < row.length; other++) if ((row[other] as number) < least) least = row[other] as number;
  return least;
}

/** The total when `choose` picks each thumb. It makes no list of moves, which would be slow on a large input. */
function chosenTotal(digits: string, rule: Rule, choose: Choose): number {
  const costsByKey: Float64Array[] = [];
  let [left, right] = rule.start;
  let total = 0;
  for (let index = 0; index < digits.length; index++) {
    const key = rule.placeOf(Number(digits[index]));
    costsByKey[key] ??= costsTo(key, rule);
    const byLeft = costsByKey[key][left] as number;
    const byRight = costsByKey[key][right] as number;
    const isLeft = choose(byLeft, byRight) === 'L';
    total += isLeft ? byLeft : byRight;
    if (isLeft) left = key;
    else right = key;
  }
  return total;
}

type Thumbs = Record<Thumb, Place>;
const START: Thumbs = { L: RULE.start[0], R: RULE.start[1] };

export interface Move {
  thumb: Thumb;
  key: Place;
  cost: number;
  before: Thumbs;
  after: Thumbs;
}

export function costOfAll(moves: readonly Move[]): number {
  return sum(moves.map(({ cost }) => cost));
}

function moveOf(thumb: Thumb, before: Thumbs, key: Place): Move {
  return { thumb, key, cost: costOf(before[thumb], key, RULE), before, after: { ...before, [thumb]: key } };
}

/** The presses of a key that leave the thumbs on different keys, the left thumb's first. */
function movesFrom(before: Thumbs, key: Place): Move[] {
  return [moveOf('L', before, key), moveOf('R', before, key)].filter(({ after }) => after.L !== after.R);
}

/** Every way through a small input, cheapest first. */
export function waysOf(digits: string): Move[][] {
  let ways: Move[][] = [[]];
  for (const key of keysOf(digits)) {
    ways = ways.flatMap((way) => movesFrom(way.at(-1)?.after ?? START, key).map((move) => [...way, move]));
  }
  return ways.sort((one, other) => costOfAll(one) - costOfAll(other));
}

export interface State {
  at: Thumbs;
  total: number;
}

/** After each press, the states that the thumbs can be in, each with its least total, cheapest first. */
export function statesOf(digits: string): State[][] {
  let states: State[] = [{ at: START, total: 0 }];
  return keysOf(digits).map((key) => {
    const reached = states
      .flatMap(({ at, total }) => movesFrom(at, key).map(({ after, cost }) => ({ at: after, total: total + cost })))
      .sort((one, other) => one.total - other.total);
    states = reached.filter((state) => state === reached.find(({ at }) => at.L === state.at.L && at.R === state.at.R));
    return states;
  });
}

/** Gives each press to the thumb whose move has the lower price, as `choose` compares them. */
function follow(digits: string, choose: Choose, priceOf: (move: Move, index: number) => number): Move[] {
  let at = START;
  return keysOf(digits).map((key, index) => {
    const moves = { L: moveOf('L', at, key), R: moveOf('R', at, key) };
    const move = moves[choose(priceOf(moves.L, index), priceOf(moves.R, index))];
    at = move.after;
    return move;
  });
}

/** The moves of the greedy way: the wrong approach in question, if that is a greedy one. */
export function greedyMoves(digits: string, approach?: Approach): Move[] {
  return follow(digits, APPROACHES[approach === 'greedyRight' ? approach : 'greedyLeft'].choose, ({ cost }) => cost);
}

/** One cheapest way through a small input. The left thumb presses whenever the rest can then be done cheaply enough. */
export function bestMoves(digits: string): Move[] {
  return follow(digits, APPROACHES.greedyLeft.choose, ({ cost, after }, index) =>
    after.L === after.R ? NO_WAY : cost + leastTotal(digits.slice(index + 1), { ...RULE, start: [after.L, after.R] }),
  );
}

export function totalOf(digits: string, ...wrong: readonly Approach[]): number {
  const rule = altered(RULE, APPROACHES, wrong);
  return rule.choose ? chosenTotal(digits, rule, rule.choose) : leastTotal(digits, rule);
}
