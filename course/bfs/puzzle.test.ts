import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { apart, cheapestPath } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';
import { legsOf } from './solver.js';

const puzzle = puzzleOf('bfs');

checkPuzzle('bfs', {
  bruteForce: ([broken, digits]) =>
    [...digits].reduce(
      (sum, key, index) =>
        sum + cheapestPath(digits[index - 1] ?? '*', key, broken, (a, b) => Number(apart(a, b) === 1)),
      0,
    ),
  file: /^\d{2,3}\n\d{5000}\n$/,
  pinned: ['c9efd446c2a7b3fa', '89aa10fc4acaa51b'],
});

test.each([['58 460', '9']])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test.each([
  ['manhattan', '58 460', '7', '9'],
  ['stackForQueue', '58 791', '11', '9'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});

test('the rings of a search go round the broken keys', () => {
  const [, second] = legsOf(['58', '460']);
  expect([1, 2, 3, 6, 5].map((key) => second.rings.get(key))).toEqual([1, 2, 3, 4, undefined]);
});
