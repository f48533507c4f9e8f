import { HASH, keysOf, PHONE, type Place, STAR } from '../../src/puzzle/keypad.js';
import { altered, type Lines, sum } from '../../src/puzzle/puzzle.js';

/** A key is known by its index here, which is also the index of its stiffness. */
export const KEYS: readonly Place[] = PHONE.layout.flat();

type Direction = readonly [down: number, across: number];

/** A way from the thumb to a key. */
export interface Way {
  key: number;
  cost: number;
  /** The same way without its last step. */
  before?: Way;
}

interface Rule {
  start: Place;
  /** Where the thumb is once it has typed a key. */
  after(key: Place): Place;
  /** For each key, those that are one step away, in the order of trying. */
  neighbours: readonly (readonly number[])[];
  /** The neighbours of a key that the search goes on to. */
  tried(neighbours: readonly number[], key: number, goal: number, stiffness: readonly number[]): readonly number[];
  /** The cost of a way with no steps, from the stiffness of its key. */
  atStart(stiffness: number): number;
  /** The cost after one more step, from the stiffnesses of the key that it enters and the one that it leaves. */
  extended(cost: number, entered: number, left: number): number;
  /** The order in which ways leave the queue. Of equal ones, the oldest goes first. */
  compare(one: Way, other: Way): number;
}

const rowOf = (key: number): number => Math.floor(key / 3);
const apart = (one: number, other: number): number =>
  Math.abs(rowOf(one) - rowOf(other)) + Math.abs((one % 3) - (other % 3));

function neighboursIn(directions: readonly Direction[]): number[][] {
  return KEYS.map((_, key) =>
    directions
      .map(([down, across]) => ({ row: rowOf(key) + down, column: (key % 3) + across }))
      .filter(({ row, column }) => PHONE.layout[row]?.[column] !== undefined)
      .map(({ row, column }) => 3 * row + column),
  );
}

const STRAIGHT: readonly Direction[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const DIAGONAL: readonly Direction[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

const RULE: Rule = {
  start: STAR,
  after: (key) => key,
  neighbours: neighboursIn(STRAIGHT),
  tried: (neighbours) => neighbours,
  atStart: () => 0,
  extended: (cost, entered) => cost + entered,
  compare: (one, other) => one.cost - other.cost || one.key - other.key,
};

const nearer = (neighbours: readonly number[], key: number, goal: number): number[] =>
  neighbours.filter((next) => apart(next, goal) < apart(key, goal));

export const APPROACHES = {
  neverAway: { tried: nearer },
  cheapestNeighbour: {
    tried: (neighbours, key, goal, stiffness) =>
      nearer(neighbours, key, goal)
        .sort((one, other) => (stiffness[one] ?? 0) - (stiffness[other] ?? 0))
        .slice(0, 1),
  },
  firstArrival: { compare: () => 0 },
  dearestFirst: { compare: (one, other) => RULE.compare(other, one) },
  byKey: { compare: (one, other) => one.key - other.key || one.cost - other.cost },
  paysForLeft: { extended: (cost, _entered, left) => cost + left },
  countsSteps: { extended: (cost) => cost + 1 },
  lastStepOnly: { extended: (_cost, entered) => entered },
  characterCodes: { extended: (cost, entered) => cost + String(entered).charCodeAt(0) },
  paysForStart: { atStart: (stiffness) => stiffness },
  startsAtOne: { atStart: () => 1 },
  diagonalSteps: { neighbours: neighboursIn([...STRAIGHT, ...DIAGONAL]) },
  avoidsCorners: { tried: (neighbours) => neighbours.filter((next) => KEYS[next] !== STAR && KEYS[next] !== HASH) },
  backToStar: { after: () => STAR },
  startOnHash: { start: HASH },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

/** The search for one digit. */
export interface Leg {
  way: Way;
  /** The way to each key that was settled by the time the digit was. */
  settled: readonly (Way | undefined)[];
}

/** Dijkstra's algorithm. A few ways wait at most, so a list serves as the priority queue. */
function search(from: Place, to: Place, stiffness: readonly number[], rule: Rule): Leg {
  const [start, goal] = [KEYS.indexOf(from), KEYS.indexOf(to)];
  const settled: (Way | undefined)[] = KEYS.map(() => undefined);
  const waiting: Way[] = [{ key: start, cost: rule.atStart(stiffness[start] ?? 0) }];
  while (waiting.length > 0) {
    const way = waiting.reduce((first, other) => (rule.compare(other, first) < 0 ? other : first));
    waiting.splice(waiting.indexOf(way), 1);
    const { key, cost } = way;
    if (settled[key]) continue;
    settled[key] = way;
    if (key === goal) return { way, settled };
    for (const next of rule.tried(rule.neighbours[key] ?? [], key, goal, stiffness)) {
      if (settled[next]) continue;
      waiting.push({ key: next, cost: rule.extended(cost, stiffness[next] ?? 0, stiffness[key] ?? 0), before: way });
    }
  }
  throw new RangeError(`Key ${to} cannot be reached`);
}

/** Each pair of keys is searched once, however often the thumb goes from the one to the other. */
function legsBy(rule: Rule, [line = '', digits = '']: Lines): Leg[] {
  const stiffness = keysOf(line);
  const known: Leg[][] = [];
  let thumb = rule.start;
  return keysOf(digits).map((digit) => {
    const fromThumb = known[thumb] ?? [];
    const leg = fromThumb[digit] ?? search(thumb, digit, stiffness, rule);
    fromThumb[digit] = leg;
    known[thumb] = fromThumb;
    thumb = rule.after(digit);
    return leg;
  });
}

export function legsOf(lines: Lines, ...wrong: readonly Approach[]): Leg[] {
  return legsBy(altered(RULE, APPROACHES, wrong), lines);
}

export function totalOf(legs: readonly Leg[]): number {
  return sum(legs.map(({ way }) => way.cost));
}

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]];
  return directions.flatMap((first, at) => ordersOf(directions.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

const NEIGHBOURS_IN_EVERY_ORDER = ordersOf(STRAIGHT).map(neighboursIn);

/** The approaches whose way depends on the order in which a program tries the four directions. */
export const BY_ORDER: readonly Approach[] = ['firstArrival', 'cheapestNeighbour'];

export function totalsInEveryOrder(lines: Lines, approach: Approach): string[] {
  const rule = altered(RULE, APPROACHES, [approach]);
  return NEIGHBOURS_IN_EVERY_ORDER.map((neighbours) => String(totalOf(legsBy({ ...rule, neighbours }, lines))));
}
