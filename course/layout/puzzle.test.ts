import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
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
