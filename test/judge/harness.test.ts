import { expect, test } from 'vitest';
import { PUZZLE_NAMES, puzzleNamed } from '../../src/course/units.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { FRAME, LONGEST_ERROR, ROOM } from '../../src/judge/harness/format.js';
import { returnedText } from '../../src/puzzle/signature.js';

test.each(PUZZLE_NAMES)('the right answers of %s fit a harness’s output, with room for an error', (name) => {
  const puzzle = puzzleNamed(name);
  const values = casesToRunYourself(puzzle).map((lines) => returnedText(puzzle.signature, puzzle.solve(lines)));
  expect(values.join('').length + values.length * FRAME + LONGEST_ERROR).toBeLessThanOrEqual(ROOM);
});
