import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS } from '../../src/puzzle/keypad.js';
import { drawText, fits, type Lines, namesOf, type Puzzle } from '../../src/puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../../src/puzzle/random.js';
import { board, picture, steps } from './explain.js';
import { APPROACHES, type Approach, BY_ORDER, KEYS, legsOf, totalOf, totalsInEveryOrder } from './solver.js';

// Stiff keys: one thumb starts on `*` and steps up, down, left or right. A step costs the stiffness of the key that it
// enters. Find the least total.

function solve(lines: Lines, ...wrong: readonly Approach[]): string {
  return String(totalOf(legsOf(lines, ...wrong)));
}

/** A few keys are far stiffer than the rest. With evenly drawn stiffnesses, going round would hardly ever pay. */
function drawStiffness(random: Random): string {
  const stiffKeys = between(2, 4, random);
  const values = KEYS.map((_, at) =>
    at < stiffKeys ? between(6, 9, random) : Math.min(between(1, 3, random), between(1, 5, random)),
  );
  return shuffled(values, random).join('');
}

function draw(length: number, random: Random): Lines {
  return [drawStiffness(random), drawText(length, DIGITS, random)];
}

/** No digit comes twice, so that each is some work. */
function drawSmall(length: number, random: Random): Lines {
  return [drawStiffness(random), shuffled(DIGITS, random).slice(0, length).join('')];
}

const TASK_SIZE = 5000;

/** Each wrong approach gives a total of its own, so that none passes and a verdict blames the right one. */
function drawTask(random: Random): Lines {
  // The last ones are the likeliest to be right by luck, so trying them first saves work.
  const approaches = namesOf(APPROACHES)
    .filter((name) => name !== 'firstArrival')
    .reverse();
  return firstFound(() => {
    const lines = draw(TASK_SIZE, random);
    const totals = new Set([solve(lines)]);
    for (const approach of approaches) {
      const total = solve(lines, approach);
      if (totals.has(total)) return undefined;
      totals.add(total);
    }
    return totalsInEveryOrder(lines, 'firstArrival').some((total) => totals.has(total)) ? undefined : lines;
  });
}

const LENGTHS: Record<Difficulty, number> = { easy: 2, normal: 3, hard: 5 };

export const puzzle: Puzzle<Approach> = {
  fields: ['stiffness', 'digits'],
  answers: 'number',
  board,
  approaches: namesOf(APPROACHES),
  // Where the best of the ways with the fewest steps is too dear, so is the way of any BFS.
  tempting: 'neverAway',
  codeOnly: ['dearestFirst', 'byKey', 'characterCodes', 'startsAtOne'],
  accepts: (lines) => fits(lines, /^[1-9]{12}$/, /^\d+$/),
  solve,
  recognise: (given, _answer, lines) =>
    totalsInEveryOrder(lines, 'firstArrival').includes(given) ? 'firstArrival' : undefined,
  couldGive: (approach, given, lines) =>
    BY_ORDER.includes(approach) && totalsInEveryOrder(lines, approach).includes(given ?? ''),
  example: ['111191111111', '46'],
  edgeExamples: [
    ['111111234567', '770'],
    ['999999191211', '79'],
  ],
  small: (difficulty, random) => drawSmall(LENGTHS[difficulty], random),
  large: drawTask,
  signature: {
    name: 'solution',
    parameters: [
      { name: 'stiffness', type: 'text', line: 0 },
      { name: 'digits', type: 'text', line: 1 },
    ],
    returns: 'int',
  },
  edges: [
    ['111111111111', '7'],
    ['111111111111', '0'],
    ['999999999999', '3'],
    ['123456789123', '55'],
    ['123456789123', '191'],
    ['111199991111', '4'],
    ['111191991111', '4'],
    ['111991191111', '71'],
  ],
  sized: draw,
  fullSize: TASK_SIZE,
  // Only one way has the fewest steps here, so a BFS gives the total that a verdict shows, whatever its order.
  rare: {
    firstArrival: [
      ['211912121311', '1'],
      ['132114921211', '4'],
      ['312812112131', '1'],
    ],
  },
  traps: [
    { approach: 'neverAway', difficulty: 'easy', field: 'digits', most: 1, luckVaries: true },
    { approach: 'neverAway', difficulty: 'normal', field: 'digits', most: 2, luckVaries: true },
    { approach: 'cheapestNeighbour', difficulty: 'normal', field: 'digits', most: 1, luckVaries: true },
    { approach: 'neverAway', difficulty: 'hard', field: 'digits', most: 3, luckVaries: true },
  ],
  steps,
  methods: ['ways'],
  picture,
};
