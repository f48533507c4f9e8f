import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS, keysOf, type Place, STAR } from '../../src/puzzle/keypad.js';
import {
  ALL_KEYS,
  brokenKeysOf,
  brokenLineOf,
  drawText,
  fits,
  gapsOf,
  type Lines,
  namesOf,
  type Puzzle,
  sum,
} from '../../src/puzzle/puzzle.js';
import { between, firstFound, pick, type Random, shuffled } from '../../src/puzzle/random.js';
import { picture, steps } from './explain.js';
import { APPROACHES, type Approach, ringsFrom, totalsOf } from './solver.js';

// Broken keys: one thumb starts on `*` and steps up, down, left or right, never onto a broken key. Count its steps.

function accepts(lines: Lines): boolean {
  if (!fits(lines, /^(-|\d+)$/, /^\d+$/)) return false;
  const [line = '', digits = ''] = lines;
  const reached = ringsFrom(STAR, brokenKeysOf(line));
  return keysOf(digits).every((key) => reached.has(key));
}

/** The sound keys stay connected, and some walk between two digits has to go round. */
function drawBroken(count: number, random: Random): number[] {
  return firstFound(() => {
    const digits = shuffled(DIGITS, random);
    const [keys, sound] = [digits.slice(0, count), digits.slice(count)];
    if (ringsFrom(STAR, keys).size < ALL_KEYS.length - count) return undefined;
    const goesRound = (from: Place): boolean => {
      const rings = ringsFrom(from, keys);
      return sound.some((to) => rings.get(to) !== sum(gapsOf(from, to)));
    };
    return sound.some(goesRound) ? keys : undefined;
  });
}

function withDigits(broken: readonly number[], length: number, random: Random): Lines {
  const sound = DIGITS.filter((key) => !broken.includes(key));
  return [brokenLineOf(broken), drawText(length, sound, random)];
}

function draw(brokenCount: number, length: number, random: Random): Lines {
  return withDigits(drawBroken(brokenCount, random), length, random);
}

/** A stack gives the total of its luckiest search, so it is wrong here only if it is wrong in every order. */
function solve(lines: Lines, ...wrong: readonly Approach[]): string {
  return String(Math.min(...totalsOf(lines, ...wrong)));
}

const TASK_SIZE = 5000;

function drawFirstEdition(random: Random): Lines {
  return firstFound(() => {
    const lines = draw(between(2, 3, random), TASK_SIZE, random);
    return solve(lines, 'startOnHash') === solve(lines) ? undefined : lines;
  });
}

/** Of the sets that `drawBroken` gives with two or three keys, only these mislead a stack in every order. */
const BROKEN_AGAINST_STACKS = ['05', '16', '18', '28', '34', '38', '58', '128', '138', '238'];

function drawSecondEdition(random: Random): Lines {
  return firstFound(() => {
    const lines = withDigits(keysOf(pick(BROKEN_AGAINST_STACKS, random)), TASK_SIZE, random);
    const answer = solve(lines);
    if (solve(lines, 'startOnHash') === answer) return undefined;
    // No stack may be right, or be blamed for the total of another approach that counts too many steps.
    const taken = [answer, solve(lines, 'countsKeys'), solve(lines, 'backToStar')];
    return totalsOf(lines, 'stackForQueue').some((total) => taken.includes(String(total))) ? undefined : lines;
  });
}

const LENGTHS: Record<Difficulty, number> = { easy: 3, normal: 4, hard: 6 };

export const puzzle: Puzzle<Approach> = {
  fields: ['broken', 'digits'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'manhattan',
  codeOnly: ['stackForQueue'],
  accepts,
  solve,
  recognise: (given, _answer, lines) =>
    totalsOf(lines, 'stackForQueue').map(String).includes(given) ? 'stackForQueue' : undefined,
  example: ['58', '460'],
  edgeExamples: [
    ['5', '344'],
    ['8', '170'],
  ],
  small: (difficulty, random) => draw(between(1, 3, random), LENGTHS[difficulty], random),
  large: (random, edition) => (edition === 1 ? drawFirstEdition(random) : drawSecondEdition(random)),
  edition: 2,
  signature: {
    name: 'solution',
    parameters: [
      { name: 'broken', type: 'text', line: 0 },
      { name: 'digits', type: 'text', line: 1 },
    ],
    returns: 'int',
  },
  edges: [
    ['5', '7'],
    ['5', '0'],
    ['5', '77'],
    ['7', '4'],
    ['0', '9'],
    ['78', '1'],
    ['89', '06'],
    ['580', '79'],
    ['-', '13'],
  ],
  sized: (size, random) => draw(between(1, 3, random), size, random),
  fullSize: TASK_SIZE,
  // Every stack is wrong on this, and all that mark a key as they push it give the total that a verdict shows.
  rare: { stackForQueue: [['58', '791']] },
  traps: [
    { approach: 'manhattan', difficulty: 'easy', field: 'digits', most: 1, luckVaries: true },
    { approach: 'manhattan', difficulty: 'normal', field: 'digits', most: 2, luckVaries: true },
    { approach: 'manhattan', difficulty: 'hard', field: 'digits', most: 3, luckVaries: true },
  ],
  steps,
  picture,
};
