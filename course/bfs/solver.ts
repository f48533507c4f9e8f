import { HASH, keysOf, type Place, STAR } from '../../src/puzzle/keypad.js';
import { ALL_KEYS, altered, brokenKeysOf, gapsOf, type Lines } from '../../src/puzzle/puzzle.js';
import {
  type Distances,
  inOrder,
  type Neighbours,
  QUEUE_SEARCH,
  type Search,
  STACK_SEARCHES,
  withQueue,
} from './search.js';

interface Rule {
  start: Place;
  neighbours: Neighbours;
  walls(broken: readonly Place[]): readonly Place[];
  /** The count at the key that the thumb is already on. */
  atStart: number;
  /** Where the thumb is once it has typed a key. */
  after(key: Place): Place;
  /** The searches that a program which follows this rule may make. */
  searches: readonly Search[];
}

function neighboursBy(isStep: (rows: number, columns: number) => boolean): Neighbours {
  return new Map(ALL_KEYS.map((key) => [key, ALL_KEYS.filter((next) => isStep(...gapsOf(key, next)))]));
}

const RULE: Rule = {
  start: STAR,
  neighbours: neighboursBy((rows, columns) => rows + columns === 1),
  walls: (broken) => broken,
  atStart: 0,
  after: (key) => key,
  searches: [QUEUE_SEARCH],
};

export const APPROACHES = {
  manhattan: { walls: () => [] },
  countsKeys: { atStart: 1 },
  diagonalSteps: { neighbours: neighboursBy((rows, columns) => Math.max(rows, columns) === 1) },
  backToStar: { after: () => STAR },
  startOnHash: { start: HASH },
  stackForQueue: { searches: STACK_SEARCHES },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

export function ringsFrom(from: Place, broken: readonly Place[]): Distances {
  return withQueue(from, openNeighbours(broken, RULE));
}

function openNeighbours(broken: readonly Place[], rule: Rule): Neighbours {
  const walls = rule.walls(broken);
  return new Map([...rule.neighbours].map(([key, keys]) => [key, keys.filter((next) => !walls.includes(next))]));
}

function stepsTo(key: Place, distances: Distances): number {
  const steps = distances.get(key);
  if (steps === undefined) throw new RangeError(`Key ${key} cannot be reached`);
  return steps;
}

/** For each key that the thumb sets out from, how often it goes to each digit. */
function walksOf(digits: string, rule: Rule): Map<Place, Map<Place, number>> {
  const walks = new Map<Place, Map<Place, number>>();
  let at = rule.start;
  for (const to of keysOf(digits)) {
    const times = walks.get(at) ?? new Map<Place, number>();
    walks.set(at, times.set(to, (times.get(to) ?? 0) + 1));
    at = rule.after(to);
  }
  return walks;
}

/** The total by each of the rule's searches. The digits are read once, however many searches there are. */
export function totalsOf([line = '', digits = '']: Lines, ...wrong: readonly Approach[]): number[] {
  const rule = altered(RULE, APPROACHES, wrong);
  const neighbours = openNeighbours(brokenKeysOf(line), rule);
  const walks = walksOf(digits, rule);
  return rule.searches.map(({ order, run }) => {
    const ordered = inOrder(order, neighbours);
    let total = 0;
    for (const [from, goals] of walks) {
      const distances = run(from, ordered);
      for (const [to, times] of goals) total += times * (rule.atStart + stepsTo(to, distances));
    }
    return total;
  });
}

/** The shortest walk to one digit. */
export interface Leg {
  from: Place;
  to: Place;
  steps: number;
  rings: Distances;
}

export function legsOf([line = '', digits = '']: Lines): Leg[] {
  const keys = keysOf(digits);
  return keys.map((to, index) => {
    const from = keys[index - 1] ?? RULE.start;
    const rings = ringsFrom(from, brokenKeysOf(line));
    return { from, to, steps: stepsTo(to, rings), rings };
  });
}
