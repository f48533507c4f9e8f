import { failsOn } from '../../src/puzzle/counterexample.js';
import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS } from '../../src/puzzle/keypad.js';
import { fits, type Lines, namesOf, type Puzzle, sum, type Trap } from '../../src/puzzle/puzzle.js';
import { between, firstFound, pick, type Random, shuffled } from '../../src/puzzle/random.js';
import { MOST_SHOWN, picture, steps } from './explain.js';
import { APPROACHES, type Approach, countPatterns, DIGIT_PLACES, neighboursOf, USUAL_PAD } from './solver.js';

// Unlock patterns: count the ways through different, neighbouring digits of a shuffled keypad that add up to a total.

const LARGEST_TOTAL = sum(DIGITS);

function padOf(digits: readonly number[]): string {
  return `${digits.slice(0, 9).join('')}*${digits[9]}#`;
}

function drawPad(random: Random): string {
  return padOf(shuffled(DIGITS, random));
}

/** Below 10 every answer is odd, since only the single digit has no reverse. So being odd gives no choice away. */
const TOTALS: Record<Difficulty, [least: number, most: number]> = { easy: [4, 5], normal: [6, 7], hard: [8, 9] };

function small(difficulty: Difficulty, random: Random): Lines {
  return firstFound(() => {
    const lines = [drawPad(random), String(between(...TOTALS[difficulty], random))];
    const count = countPatterns(lines);
    return count > 1 && count <= MOST_SHOWN ? lines : undefined;
  });
}

/** These are the approaches that some keypads let through at a task's totals. */
const LUCKY_ON_SOME: readonly Approach[] = ['stopsAtTotal', 'usualKeypad', 'firstNotAdded'];

function large(random: Random): Lines {
  return firstFound(() => {
    const lines = [drawPad(random), String(between(20, 32, random))];
    return LUCKY_ON_SOME.every((approach) => failsOn(puzzle, approach, lines)) ? lines : undefined;
  });
}

const CORNERS = DIGIT_PLACES.filter((place) => neighboursOf(place).length === 3);

/** 0 has only three neighbours here, and two of them are above `most`. */
function drawPadForTrap(most: number, random: Random): string {
  const corner = pick(CORNERS, random);
  const above = DIGITS.filter((digit) => digit > most);
  const placed = [0, ...shuffled(above, random).slice(0, 2)];
  const digits = [...placed, ...shuffled(DIGITS, random).filter((digit) => !placed.includes(digit))];
  const places = [...new Set([corner, ...shuffled(neighboursOf(corner), random), ...DIGIT_PLACES])];
  return padOf(DIGIT_PLACES.map((place) => digits[places.indexOf(place)] ?? 0));
}

/**
 * One total alone breaks the approach. It is drawn before the keypad, or it would usually be the largest.
 * `most` cannot pass 7, since two of 0's neighbours must be above it.
 */
function trap(approach: Approach, difficulty: Difficulty, least: number, most: number): Trap<Approach> {
  const totals = DIGITS.filter((total) => total >= 1 && total <= most);
  function given(random: Random): Lines {
    const breaking = between(least, most, random);
    return firstFound(() => {
      const pad = drawPadForTrap(most, random);
      const isOnlyOne = totals.every(
        (total) => failsOn(puzzle, approach, [pad, String(total)]) === (total === breaking),
      );
      return isOnlyOne ? [pad, ''] : undefined;
    });
  }
  return { approach, difficulty, field: 'total', most, given };
}

export const puzzle: Puzzle<Approach> = {
  fields: ['pad', 'total'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'reusesKeys',
  codeOnly: ['neverUnmarks', 'oneSetEachStart', 'markedWhenPruned', 'dropsResults', 'rowsWrap'],
  accepts: (lines) =>
    fits(lines, /^\d{9}\*\d#$/, /^(0|[1-9]\d?)$/) && new Set(lines[0]).size === 12 && Number(lines[1]) <= LARGEST_TOTAL,
  solve: (lines, ...wrong) => String(countPatterns(lines, ...wrong)),
  example: [USUAL_PAD, '8'],
  edgeExamples: [
    ['508213974*6#', '0'],
    // 0 comes first, last and in the middle, and some patterns have five digits.
    ['508213974*6#', '11'],
  ],
  small,
  large,
  signature: {
    name: 'solution',
    parameters: [
      { name: 'pad', type: 'text', line: 0 },
      { name: 'total', type: 'int', line: 1 },
    ],
    returns: 'int',
  },
  edges: [
    [USUAL_PAD, '0'],
    ['012345678*9#', '1'],
    [USUAL_PAD, '10'],
    [USUAL_PAD, String(LARGEST_TOTAL)],
  ],
  sized: (size, random) => [drawPad(random), String(Math.min(size, LARGEST_TOTAL))],
  fullSize: LARGEST_TOTAL,
  isBounded: true,
  traps: [trap('stopsAtTotal', 'easy', 2, 7), trap('reusesKeys', 'normal', 4, 6), trap('noDiagonals', 'hard', 3, 7)],
  steps,
  picture,
};
