import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { sayFor } from '../../src/i18n/puzzles.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { causeOf } from '../../src/judge/mistakes.js';
import { STAR } from '../../src/puzzle/keypad.js';
import { apart, cheapestPath, PAD } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';
import { BY_ORDER, totalsInEveryOrder } from './solver.js';

const puzzle = puzzleOf('heap');
const say = sayFor(puzzle, 'en');

function bruteForce([stiffness, digits]) {
  const price = (from, to) => (apart(from, to) === 1 ? Number(stiffness[PAD.indexOf(to)]) : 0);
  return [...digits].reduce((sum, key, index) => sum + cheapestPath(digits[index - 1] ?? '*', key, '', price), 0);
}

checkPuzzle('heap', { bruteForce, file: /^[1-9]{12}\n\d{5000}\n$/, pinned: ['7cf7f6d5e2b0b56a'] });

test.each([
  ['111191111111 46', '6'],
  ['111111234567 770', '11'],
  ['999999191211 79', '6'],
])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test('the solver agrees with trying everything on the edges', () => {
  for (const lines of puzzle.edges) expect(puzzle.solve(lines), String(lines)).toBe(String(bruteForce(lines)));
});

test.each([
  ['neverAway', '111191111111 46', '12', '6'],
  ['cheapestNeighbour', '111111191121 9', '11', '4'],
  ['firstArrival', '111111911111 8', '10', '2'],
  ['dearestFirst', '111111111111 7', '5', '1'],
  ['byKey', '111111911111 8', '10', '2'],
  ['paysForLeft', '111111211511 7', '5', '2'],
  ['countsSteps', '222222222222 3', '5', '10'],
  ['lastStepOnly', '222222222222 3', '2', '10'],
  ['characterCodes', '111111111111 4', '98', '2'],
  ['paysForStart', '111111211511 7', '7', '2'],
  ['startsAtOne', '111111211511 7', '3', '2'],
  ['diagonalSteps', '111111111111 8', '1', '2'],
  ['avoidsCorners', '111111191111 70', '11', '3'],
  ['backToStar', '111111111111 74', '3', '2'],
  ['startOnHash', '111111111111 7', '3', '1'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});

test('a BFS that tries right before up is recognised too', () => {
  const lines = ['111111111191', '8'];
  expect(puzzle.solve(lines, 'firstArrival')).toBe('2');
  expect(puzzle.recognise('10', '2', lines)).toBe('firstArrival');
  expect(puzzle.recognise('9', '2', lines)).toBeUndefined();
});

test.each(BY_ORDER)(
  'code that follows %s is named, though it tries the directions in the opposite order',
  (approach) => {
    const runs = casesToRunYourself(puzzle).map((lines) => ({
      lines,
      returned: totalsInEveryOrder(lines, approach).at(-1),
    }));
    expect(runs.some(({ lines, returned }) => returned !== puzzle.solve(lines, approach))).toBe(true);
    expect(causeOf(puzzle, runs, 'python').approach).toBe(approach);
  },
);

test('on the inputs that a verdict shows for BFS, every order of directions gives the same wrong total', () => {
  for (const lines of puzzle.rare.firstArrival) {
    expect(new Set(totalsInEveryOrder(lines, 'firstArrival'))).toEqual(new Set([puzzle.solve(lines, 'firstArrival')]));
    expect(puzzle.solve(lines, 'firstArrival')).not.toBe(puzzle.solve(lines));
  }
});

test('the board has each stiffness beside its key', () => {
  expect(puzzle.board(['987654321234', '1'])).toEqual([
    '(1) 9   (2) 8   (3) 7',
    '(4) 6   (5) 5   (6) 4',
    '(7) 3   (8) 2   (9) 1',
    '(*) 2   (0) 3   (#) 4',
  ]);
});

test('the steps add up each way, and set a way round against the direct one', () => {
  const [detour, , working] = puzzle.steps(puzzle.example, say, undefined, 'ways');
  expect(working.code).toEqual(['*→7→4', '  1+1 = 2', '4→1→2→3→6', '  1+1+1+1 = 4', '2 + 4 = 6']);
  expect(detour.smallText).toMatch(/4→5→6.* 10\b/);
});

test('the steps show the keys that are settled no later than the digit', () => {
  const [, working] = puzzle.steps(['999999999999', '8'], say);
  expect(working.code).toEqual(['   * → 8', '  .  .  .', ' 18  .  .', '  9[18] .', '  0  9  .']);
});

test('the picture draws the cheapest way over the stiffnesses', () => {
  const [first, second] = puzzle.picture(puzzle.example, say).page.frames;
  expect([first.way, second.way, second.mark]).toEqual([[STAR, 7, 4], [4, 1, 2, 3, 6], '+4']);
  expect([4, 5].map((key) => second.numbers.get(key))).toEqual([1, 9]);
});
