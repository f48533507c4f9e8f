import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { stepsOf } from '../../src/views/questions/puzzles/steps.js';
import { thumbs } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('layout');

checkPuzzle('layout', {
  bruteForce: thumbs,
  file: /^\d{9}\*\d#\n(left|right)\n\d{1000}\n$/,
  pinned: ['a6a9060db491bee8'],
  harmless: (lines) => [lines.includes('left') ? 'tieAlwaysLeft' : 'tieAlwaysRight'],
});

test.each([['508213974*6# left 13458', 'LRRLR']])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test.each([
  ['2', 'Here 2 is in row 1, column 0, counted from 0.', false],
  ['6', 'Here 6 is in row 3, column 1, counted from 0.', true],
])('the steps of the single press %s give its place, and distances only in the middle', (key, place, isMeasured) => {
  const steps = stepsOf(puzzle, ['508213974*6#', 'left', key], 'en');
  expect(steps.at(-1)).toBe(place);
  expect(steps.join().includes('from L')).toBe(isMeasured);
});
