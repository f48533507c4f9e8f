import { PHONE, type Place } from '../../src/puzzle/keypad.js';

/** The steps from one key to each that can be reached, as a search counts them. */
export type Distances = ReadonlyMap<Place, number>;
/** The keys that are one step from each. */
export type Neighbours = ReadonlyMap<Place, readonly Place[]>;

export interface Search {
  /** The order in which it tries the directions. */
  order: readonly Direction[];
  run(from: Place, neighbours: Neighbours): Distances;
}

export function withQueue(from: Place, neighbours: Neighbours): Distances {
  const distances = new Map([[from, 0]]);
  // A Map is walked in the order of adding, even while it grows, so it is the queue as well.
  for (const [key, steps] of distances) {
    for (const next of neighbours.get(key) ?? []) {
      if (!distances.has(next)) distances.set(next, steps + 1);
    }
  }
  return distances;
}

function withStackMarkingOnPush(from: Place, neighbours: Neighbours): Distances {
  const distances = new Map([[from, 0]]);
  const stack = [{ key: from, steps: 0 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    for (const next of neighbours.get(top.key) ?? []) {
      if (distances.has(next)) continue;
      distances.set(next, top.steps + 1);
      stack.push({ key: next, steps: top.steps + 1 });
    }
  }
  return distances;
}

/** A recursive search counts the same, with its directions in the opposite order. */
function withStackMarkingOnPop(from: Place, neighbours: Neighbours): Distances {
  const distances = new Map<Place, number>();
  const stack = [{ key: from, steps: 0 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (distances.has(top.key)) continue;
    distances.set(top.key, top.steps);
    for (const next of neighbours.get(top.key) ?? []) stack.push({ key: next, steps: top.steps + 1 });
  }
  return distances;
}

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** A diagonal step counts as up or down. */
function directionOf(from: Place, to: Place): Direction {
  const [here, there] = [PHONE.positionOf(from), PHONE.positionOf(to)];
  if (here.row !== there.row) return there.row < here.row ? 'up' : 'down';
  return there.column < here.column ? 'left' : 'right';
}

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]];
  return directions.flatMap((first, at) => ordersOf(directions.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

export function inOrder(order: readonly Direction[], neighbours: Neighbours): Neighbours {
  const sorted = (key: Place, keys: readonly Place[]): Place[] =>
    keys.toSorted((one, other) => order.indexOf(directionOf(key, one)) - order.indexOf(directionOf(key, other)));
  return new Map([...neighbours].map(([key, keys]) => [key, sorted(key, keys)]));
}

/** A queue finds the same distances in any order. */
export const QUEUE_SEARCH: Search = { order: DIRECTIONS, run: withQueue };

/** What a stack finds depends on the order of the four directions, and on when a key is marked as visited. */
export const STACK_SEARCHES: readonly Search[] = ordersOf(DIRECTIONS).flatMap((order) => [
  { order, run: withStackMarkingOnPush },
  { order, run: withStackMarkingOnPop },
]);
