import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('greedy');

/** Gives each letter in turn every number of pushes that still has a free key. */
function fewestPushes(counts, free = [8, 8, 8], known = new Map()) {
  if (counts.length === 0) return 0;
  const costs = () =>
    free.map((left, tier) =>
      left ? counts[0] * (tier + 1) + fewestPushes(counts.slice(1), free.with(tier, left - 1), known) : Infinity,
    );
  if (!known.has(String(free))) known.set(String(free), Math.min(...costs()));
  return known.get(String(free));
}

checkPuzzle('greedy', {
  bruteForce: ([word]) => fewestPushes([...new Set(word)].map((letter) => word.split(letter).length - 1)),
  file: /^[a-z]{5000}\n$/,
  pinned: ['559a6713040f04c7'],
});

test.each([
  ['abcde', '5'],
  ['xyzxyzxyzxyz', '12'],
  ['aabbccddeeffgghhiiiiii', '24'],
])('%s gives %s', (input, answer) => {
  expect(puzzle.solve(input.split(' '))).toBe(answer);
});

test.each([
  ['firstSeen', 'abcdefghii', '12', '11'],
  ['sortsAsText', 'aaaaaaaaaabbccddeeffgghhii', '36', '28'],
  ['countsNewline', 'abcdefgh', '10', '8'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});
