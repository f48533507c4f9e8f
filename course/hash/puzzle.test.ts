import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { cutsOf } from '../../src/puzzle/smaller.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('hash');

checkPuzzle('hash', {
  bruteForce([line]) {
    const book = line.split(' ');
    return book.filter((number) => book.some((other) => other !== number && number.startsWith(other))).length;
  },
  file: /^\d{1,9}( \d{1,9}){1999}\n$/,
  pinned: ['1e9426b32b0093e2'],
});

test('the example has three blocked numbers', () => {
  expect(puzzle.solve(['11 119 1190 112 02 2'])).toBe('3');
});

const KNOWN = [
  ['neighboursOnly', '1 12 13', '1', '2'],
  ['countsBlockers', '1 12 13', '1', '2'],
  ['countsPairs', '1 12 123', '3', '2'],
  ['countsCallable', '1 2 12', '2', '1'],
  ['atMostOne', '1 12 2 23', '1', '2'],
  ['allBlocked', '1 2', '2', '0'],
  ['noneBlocked', '1 12', '0', '1'],
  ['contains', '2 123', '1', '0'],
  ['endsWith', '2 12 32 23', '2', '1'],
  ['skipsShortest', '1 123', '0', '1'],
  ['skipsLongest', '12 123', '0', '1'],
  ['shortestOnly', '12 1234', '0', '1'],
  ['longestOnly', '12 1234', '0', '1'],
  ['earlierOnly', '12 1', '0', '1'],
  ['laterOnly', '1 12', '0', '1'],
  ['asIntegers', '01 12', '1', '0'],
  ['sortedIntegers', '02 2', '1', '0'],
  ['pairedIntegers', '02 2', '2', '0'],
  ['keepsNewline', '12 1', '0', '1'],
  ['unsorted', '1 2 12', '0', '1'],
  ['sortsByValue', '1 12 2', '0', '1'],
  ['sortsByLength', '1 20 12', '0', '1'],
  ['sameFirstDigit', '12 13', '1', '0'],
];

test.each(KNOWN)('%s answers %s with %s for %s', (approach, book, wrong, right) => {
  expect([puzzle.solve([book], approach), puzzle.solve([book])]).toEqual([wrong, right]);
});

test('comparing only sorted neighbours counts the blockers', () => {
  const random = seededRandom(4);
  for (let size = 1; size <= 60; size++) {
    const lines = puzzle.sized(size, random);
    const sorted = lines[0].split(' ').sort();
    const found = sorted.slice(1).filter((number, at) => number.startsWith(sorted[at]));
    expect(puzzle.solve(lines, 'neighboursOnly')).toBe(String(found.length));
  }
});

test('a book shrinks by a number or by a digit, and never to an empty or a repeated number', () => {
  const smaller = cutsOf(puzzle, ['1 12']).flatMap((cut) => cut() ?? []);
  expect(smaller).toEqual(['12', '1', '1 2']);
});

const ASKED = { unit: 'hash', lines: [''], field: 'book', most: 3 };

test.each([
  '1 02 13',
  '1,02,13',
  '1, 02 and 13',
  '[1, 02, 13]',
  "['1', '02', '13']",
  'book = [“1”, “02”, “13”]',
  'solution(["1", "02", "13"])',
  'new String[]{"1", "02", "13"};',
])('a book typed as %j is read', (typed) => {
  expect(parseBreak(ASKED, typed)).toEqual({ value: '1 02 13' });
});

test.each([
  ['1 2 3 4', { cause: 'tooLong', length: 4 }],
  ['1 1', { cause: 'refused' }],
  ['1 1234567890123', { cause: 'refused' }],
  ['010-1234', { cause: 'otherCharacter', text: '-' }],
  ['[]', { cause: 'nothing' }],
])('a book typed as %j is refused with its cause', (typed, problem) => {
  expect(parseBreak(ASKED, typed)).toEqual({ problem });
});
