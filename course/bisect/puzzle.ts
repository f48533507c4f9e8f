import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS } from '../../src/puzzle/keypad.js';
import { drawText, fits, type Lines, namesOf, type Puzzle, type Trap } from '../../src/puzzle/puzzle.js';
import { between, firstFound, pick, type Random } from '../../src/puzzle/random.js';
import { steps } from './explain.js';
import { APPROACHES, type Approach, callsBy, search, solve, timesOf } from './solver.js';
import { couldGive, recognise } from './variants.js';

// Rotary phones: each dials its own number over and over, all at once. Find the first click by which n calls are made.

const MOST_CALLS = 1_000_000_000;
const LONGEST = 80;

function accepts(lines: Lines): boolean {
  const [phones = '', n] = lines;
  const areShort = phones.split(' ').every(({ length }) => length <= LONGEST);
  return fits(lines, /^\d+( \d+)*$/, /^[1-9]\d*$/) && areShort && Number(n) <= MOST_CALLS;
}

type Range = [least: number, most: number];

function drawPhones(count: number, lengths: Range, random: Random): string {
  return Array.from({ length: count }, () => drawText(between(...lengths, random), DIGITS, random)).join(' ');
}

const SIZES: Record<Difficulty, { phones: number; calls: Range }> = {
  easy: { phones: 2, calls: [4, 7] },
  normal: { phones: 3, calls: [6, 9] },
  hard: { phones: 3, calls: [11, 16] },
};

function small(difficulty: Difficulty, random: Random): Lines {
  const { phones, calls } = SIZES[difficulty];
  return [drawPhones(phones, [1, 2], random), String(between(...calls, random))];
}

/** Whether these go wrong on a large input is a matter of luck. */
const CHANCY: readonly Approach[] = ['dropsMid', 'stopsAtN', 'callsOverflow'];

/** A hundred phones are so fast together that only long numbers take the answer past 32 bits. */
function large(random: Random): Lines {
  const phones = drawPhones(100, [50, LONGEST], random);
  const times = timesOf([phones]);
  return firstFound(() => {
    const n = between(0.8 * MOST_CALLS, MOST_CALLS, random);
    const lines = [phones, String(n)];
    const { answer } = search(lines);
    // No other call ends on this click or beside it, so being out by a call differs from being out by a click.
    const isAlone = callsBy(times, answer - 2) === n - 1 && callsBy(times, answer + 1) === n;
    return isAlone && CHANCY.every((approach) => search(lines, approach).answer !== answer) ? lines : undefined;
  });
}

/** The size is how many digits n has. A search's time grows in step with that, and a count's tenfold with each digit. */
function sized(size: number, random: Random): Lines {
  const n = between(size === 1 ? 1 : 10 ** size / 2, 10 ** size - 1, random);
  return [drawPhones(between(1, size * size, random), [1, size + 1], random), String(Math.min(n, MOST_CALLS))];
}

function trap(approach: Approach, difficulty: Difficulty, calls: readonly number[]): Trap<Approach> {
  return { approach, difficulty, field: 'phones', most: 2, given: (random) => ['', String(pick(calls, random))] };
}

export const puzzle: Puzzle<Approach> = {
  fields: ['phones', 'n'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'averageRate',
  codeOnly: [
    'lastDigit',
    'oneClickShort',
    'dropsMid',
    'lowIsSlowest',
    'lowIsN',
    'highIsOneCall',
    'highIsShared',
    'clicksOverflow',
    'highTooLow',
    'callsOverflow',
  ],
  accepts,
  solve,
  recognise,
  couldGive,
  example: ['25 0', '6'],
  edgeExamples: [
    // Three calls end on one click, so the count jumps over n. The slowest phone makes none.
    ['1 2 11 90', '3'],
    ['0', '1000000000'],
  ],
  small,
  large,
  signature: {
    name: 'solution',
    parameters: [
      { name: 'phones', type: 'texts', line: 0 },
      { name: 'n', type: 'int', line: 1 },
    ],
    returns: 'long',
  },
  edges: [
    ['1', '1'],
    ['0', '1'],
    ['7', '3'],
    ['10', '2'],
    ['1 1', '1'],
    ['1 1', '2'],
    ['3 12', '3'],
    ['07 9', '2'],
    ['1', '1000000000'],
    ['1 1 1 1 1 9', '1000000000'],
    // As large an answer as any task's numbers could give.
    ['0'.repeat(LONGEST), '1000000000'],
  ],
  sized,
  fullSize: String(MOST_CALLS).length,
  // The sum of both ends of the widest range that is usual.
  largestNumber: (lines) => 2 * Math.max(...timesOf(lines)) * Number(lines[1]),
  rare: {
    lowIsSlowest: [
      ['2 9', '3'],
      ['3 58', '4'],
      ['1 00', '5'],
      ['70 4', '2'],
    ],
    lowIsN: [['1 1', '4']],
    clicksOverflow: [['0000000000', '30000000']],
    highTooLow: [['0', '200000000']],
    callsOverflow: [['1 1 000', '100000000']],
  },
  traps: [
    trap('equalOnce', 'easy', [2, 3, 4]),
    trap('highIsShared', 'easy', [7, 9]),
    trap('highIsShared', 'normal', [11, 13, 15]),
    trap('lowIsSlowest', 'normal', [8, 10, 12]),
    trap('lowIsSlowest', 'hard', [14, 16, 18]),
    trap('lowIsN', 'hard', [10, 20, 30]),
  ],
  steps,
  methods: ['check'],
};
