import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS } from '../../src/puzzle/keypad.js';
import { drawText, fits, type Lines, namesOf, type Puzzle } from '../../src/puzzle/puzzle.js';
import { firstFound, type Random } from '../../src/puzzle/random.js';
import { picture, steps } from './explain.js';
import { APPROACHES, type Approach, totalOf } from './solver.js';

// Typing contest: the thumbs start on 4 and 6, either may press any digit, and they never share a key. A press in place
// costs 1, a straight step 2 and a diagonal one 3. Find the least total.

const LENGTHS: Record<Difficulty, number> = { easy: 3, normal: 4, hard: 6 };
const FULL_SIZE = 100_000;

/** An input on which every wrong approach fails. */
function taskInput(length: number, random: Random): Lines {
  // A wrong start shows only at first, and sharing a key hardly ever helps, so the opening sees to both.
  const opening = firstFound(() => {
    const digits = `${drawText(50, DIGITS, random)}46151506${drawText(50, DIGITS, random)}`;
    const totals = [totalOf(digits, 'startInCorners'), totalOf(digits, 'sharesKey')];
    return totals.includes(totalOf(digits)) ? undefined : digits;
  });
  return [opening + drawText(length - opening.length, DIGITS, random)];
}

export const puzzle: Puzzle<Approach> = {
  fields: ['digits'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'greedyLeft',
  codeOnly: ['diagonalsTwice', 'mixesTotals'],
  accepts: (lines) => fits(lines, /^\d+$/),
  solve: ([digits = ''], ...wrong) => String(totalOf(digits, ...wrong)),
  example: ['1756'],
  edgeExamples: [['4401'], ['0380']],
  small: (difficulty, random) => [drawText(LENGTHS[difficulty], DIGITS, random)],
  large: (random) => taskInput(10_000, random),
  full: (random) => taskInput(FULL_SIZE, random),
  rare: { sharesKey: [['151506'], ['848960'], ['868070'], ['868707']] },
  signature: { name: 'solution', parameters: [{ name: 'numbers', type: 'text', line: 0 }], returns: 'int' },
  edges: [...'0123456789', '44', '46', '64', '55', '000', '5123'].map((digits) => [digits]),
  sized: (size, random) => [drawText(size, DIGITS, random)],
  fullSize: FULL_SIZE,
  traps: [
    { approach: 'greedyLeft', difficulty: 'easy', field: 'digits', most: 3 },
    { approach: 'greedyRight', difficulty: 'easy', field: 'digits', most: 3 },
    { approach: 'greedyLeft', difficulty: 'normal', field: 'digits', most: 2 },
    { approach: 'greedyRight', difficulty: 'normal', field: 'digits', most: 2 },
    { approach: 'sharesKey', difficulty: 'hard', field: 'digits', most: 8 },
  ],
  steps,
  methods: ['ways'],
  picture,
};
