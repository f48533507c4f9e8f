import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { PAD, thumbs } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('rule');

checkPuzzle('rule', {
  bruteForce: (lines) => thumbs([PAD, ...lines]),
  file: /^(left|right)\n\d{1000}\n$/,
  pinned: ['7022ab189145e204'],
  harmless: (lines) => [lines.includes('left') ? 'tieAlwaysLeft' : 'tieAlwaysRight'],
});

test.each([['right 13458214595', 'LRLLLRLLRRL']])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});
