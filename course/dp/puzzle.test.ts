import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { inputFile } from '../../src/questions/program.js';
import { gaps, PAD } from '../../test/support/brute-force.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';
import { bestMoves, costOfAll, greedyMoves, statesOf, waysOf } from './solver.js';

const puzzle = puzzleOf('dp');

/** The cost of every move, by relaxing single steps until nothing changes. */
const MOVES = {};
for (const a of PAD) for (const b of PAD) MOVES[a + b] = { '0,1': 2, '1,0': 2, '1,1': 3 }[String(gaps(a, b))] ?? 99;
for (const via of PAD)
  for (const a of PAD) for (const b of PAD) MOVES[a + b] = Math.min(MOVES[a + b], MOVES[a + via] + MOVES[via + b]);
for (const key of PAD) MOVES[key + key] = 1;

function leastTotal([key, ...rest], left = '4', right = '6') {
  if (left === right) return Infinity;
  if (key === undefined) return 0;
  return Math.min(MOVES[left + key] + leastTotal(rest, key, right), MOVES[right + key] + leastTotal(rest, left, key));
}

checkPuzzle('dp', {
  bruteForce: ([digits]) => leastTotal(digits),
  file: /^\d{10000}\n$/,
  pinned: ['892efc4cc6a5661d'],
});

test.each([
  ['1756', '10'],
  ['5123', '8'],
])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test.each([
  ['greedyLeft', '01', '10', '7'],
  ['sharesKey', '151506', '14', '15'],
  ['noDiagonals', '0', '6', '5'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});

test('the contest’s states, its ways and its cheapest way all come to the least total', () => {
  const random = seededRandom(5);
  for (const [digits] of [['151506'], ...Array.from({ length: 100 }, () => puzzle.small('hard', random))]) {
    expect(statesOf(digits).at(-1)[0].total).toBe(leastTotal(digits));
    expect(costOfAll(waysOf(digits)[0])).toBe(leastTotal(digits));
    expect(bestMoves(digits).reduce((sum, { cost }) => sum + cost, 0)).toBe(leastTotal(digits));
  }
});

test('greedy takes the tie that leaves it the longest move', () => {
  expect(greedyMoves('01', 'greedyLeft')).toMatchObject([
    { thumb: 'L', cost: 5 },
    { thumb: 'R', cost: 5 },
  ]);
});

describe('a task of full size in dp', () => {
  const stored = makeQuestion(
    { kind: 'program', unit: 'dp', difficulty: 'normal', isFullSize: true },
    seededRandom(11),
  );
  const tasks = ['1', '2', '3'].map((member) => questionFor({ ...stored, secret: 'pinned' }, member));

  test('gives a member the same 100,000 digits in every release', () => {
    const files = tasks.map(inputFile);
    for (const file of files) expect(file).toMatch(/^\d{100000}\n$/);
    expect(createHash('sha256').update(files.join()).digest('hex').slice(0, 16)).toBe('35a73553a5e6303a');
  });

  test('is drawn so that every wrong approach fails', () => {
    for (const { lines, answer } of tasks)
      expect(puzzle.approaches.filter((name) => puzzle.solve(lines, name) === answer)).toEqual([]);
  });
});
