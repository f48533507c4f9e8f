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
import { between, firstFound, type Random, shuffled } from '../../src/puzzle/random.js';
import { picture, steps } from './explain.js';
import { APPROACHES, type Approach, legsOf, RULE, ringsFrom } from './solver.js';

// Broken keys: one thumb starts on `*` and steps up, down, left or right, never onto a broken key. Count its steps.

function accepts(lines: Lines): boolean {
  if (!fits(lines, /^(-|\d+)$/, /^\d+$/)) return false;
  const [line = '', digits = ''] = lines;
  const reached = ringsFrom(STAR, brokenKeysOf(line), RULE);
  return keysOf(digits).every((key) => reached.has(key));
}

/** The sound keys stay connected, and some walk between two digits has to go round. */
function drawBroken(count: number, random: Random): number[] {
  return firstFound(() => {
    const digits = shuffled(DIGITS, random);
    const [keys, sound] = [digits.slice(0, count), digits.slice(count)];
    if (ringsFrom(STAR, keys, RULE).size < ALL_KEYS.length - count) return undefined;
    const goesRound = (from: Place): boolean => {
      const rings = ringsFrom(from, keys, RULE);
      return sound.some((to) => rings.get(to) !== sum(gapsOf(from, to)));
    };
    return sound.some(goesRound) ? keys : undefined;
  });
}

function draw(brokenCount: number, length: number, random: Random): Lines {
  const keys = drawBroken(brokenCount, random);
  const sound = DIGITS.filter((key) => !keys.includes(key));
  return [brokenLineOf(keys), drawText(length, sound, random)];
}

const LENGTHS: Record<Difficulty, number> = { easy: 3, normal: 4, hard: 6 };

export const puzzle: Puzzle<Approach> = {
  fields: ['broken', 'digits'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'manhattan',
  accepts,
  solve: (lines, ...wrong) => String(sum(legsOf(lines, ...wrong).map(({ steps }) => steps))),
  example: ['58', '460'],
  edgeExamples: [
    ['5', '77'],
    ['0', '9'],
  ],
  small: (difficulty, random) => draw(between(1, 3, random), LENGTHS[difficulty], random),
  large: (random) =>
    firstFound(() => {
      const lines = draw(between(2, 3, random), 5000, random);
      return puzzle.solve(lines, 'startOnHash') === puzzle.solve(lines) ? undefined : lines;
    }),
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
  fullSize: 5000,
  traps: [
    { approach: 'manhattan', difficulty: 'easy', field: 'digits', most: 1, luckVaries: true },
    { approach: 'manhattan', difficulty: 'normal', field: 'digits', most: 2, luckVaries: true },
    { approach: 'manhattan', difficulty: 'hard', field: 'digits', most: 3, luckVaries: true },
  ],
  steps,
  picture,
};
