import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { failsOn } from '../../src/puzzle/counterexample.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { gaps } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('counting');

function dialled(start, broken, n) {
  if (start.length === n) return 1;
  const next = [...'0123456789'].filter(
    (key) => !broken.includes(key) && (!start || ['1,2', '2,1'].includes(String(gaps(start.at(-1), key)))),
  );
  return next.reduce((sum, key) => sum + dialled(start + key, broken, n), 0);
}

checkPuzzle('counting', {
  bruteForce: ([broken, n]) => dialled('', broken, Number(n)),
  file: /^\d{2}\n([1-4]\d{3}|5000)\n$/,
  pinned: ['ec3572914c129742'],
  tooLarge: ['noRemainder'],
  harmless: () => ['noFive'],
});

test.each([
  ['- 1', '10'],
  ['- 2', '20'],
  ['- 3131', '136006598'],
  ['4 3', '28'],
  ['4 1000', '294744020'],
])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test.each([
  ['landsOnBroken', '137 3', '31', '14'],
  ['sameRow', '14 2245', '605185842', '802805785'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});

test('a missing remainder first shows at 24 digits', () => {
  const { solve } = puzzle;
  expect(['23', '24'].map((n) => solve(['-', n], 'noRemainder') === solve(['-', n]))).toEqual([true, false]);
});

test('a row of the knight’s table counts the numbers that end on each digit', () => {
  const [, { code }] = puzzle.steps(['4', '2'], String);
  expect(code.slice(1)).toEqual(['1 |  1  1  1  1  0  1  1  1  1  1', '2 |  1  2  2  1  0  0  3  2  2  1']);
});

test('before the table is taught, the knight’s numbers are listed by their last digit', () => {
  const { steps, small } = puzzle;
  const [, { code }] = steps(['23579', '2'], String, undefined, 'cases');
  expect(code).toEqual(['0 | 40 60 (2)', '1 | 61 81 (2)', '4 | 04 (1)', '6 | 06 16 (2)', '8 | 18 (1)']);
  const random = seededRandom(5);
  for (let count = 0; count < 50; count++) {
    const lines = small('normal', random);
    const { text } = steps(lines, (_, values) => values?.total, undefined, 'cases').at(-1);
    expect(text).toBe(dialled('', lines[0], Number(lines[1])));
  }
});

test('the task’s last example shows a sum that passes 32 bits, and numbers subtracted twice', () => {
  const lines = puzzle.edgeExamples[1];
  expect(Number(puzzle.solve(lines, 'noRemainder'))).toBeGreaterThan(2 ** 31);
  expect(failsOn(puzzle, 'subtractsEach', lines)).toBe(true);
});
