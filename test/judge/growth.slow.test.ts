import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/course/units.js';
import { judgeCode } from '../../src/judge/judge-code.js';
import { cutsOf } from '../../src/puzzle/smaller.js';
import { openGuest } from '../../src/sandbox/guest.js';
import { CONTEST, CONTEST_BY_BRUTE_FORCE, changed, KNIGHT, PUSHES, USUAL } from './programs.js';

async function verdictOn(puzzle: string, code: string, ownInput?: string[]) {
  const language = code.includes('function') ? 'javascript' : 'python';
  const guest = openGuest(language, code);
  return judgeCode({ puzzle, language, code, ownInput }, guest).finally(() => guest.close());
}

const AS_LEETCODE = `class Solution:
    def knightDialer(self, n: int) -> int:
        hops = ${JSON.stringify(['46', '68', '79', '48', '039', '', '017', '26', '13', '24'])}
        @cache
        def count(key, left):
            return 1 if left == 0 else sum(count(int(k), left - 1) for k in hops[key]) % 1000000007
        return sum(count(key, n - 1) for key in range(10)) % 1000000007`;

test.each([
  ['usual', USUAL],
  [
    'usual',
    `${USUAL}\nhand, digits = open("input.txt").read().split()\nprint(solution([int(d) for d in digits], hand))`,
  ],
  ['knight', KNIGHT],
  ['knight', AS_LEETCODE],
  ['knight', `${KNIGHT.replace('def solution', 'def count')}\nprint("answer:", count(input(), int(input())))`],
  ['contest', CONTEST],
])('a right program for %s is cleared on inputs of 1,000 or more', async (puzzle, code) => {
  const verdict = await verdictOn(puzzle, code);
  expect(verdict).toMatchObject({ kind: 'right' });
  expect(verdict.size).toBeGreaterThanOrEqual(1000);
});

test.each([
  ['exponential', 'contest', CONTEST_BY_BRUTE_FORCE],
  [
    'quadratic',
    'pushes',
    changed(PUSHES, '(counts[letter] ?? 0) + 1', '[...word].filter((one) => one === letter).length'),
  ],
])('a right program whose time is %s is neither cleared nor called wrong', async (_, puzzle, code) => {
  expect(await verdictOn(puzzle, code)).toMatchObject({ kind: 'slow', stopped: 'time' });
});

test('a loop that never ends is shown with the input on which it does not', async () => {
  const code = changed(PUSHES, 'const counts', 'while (word.length === 3);\n  const counts');
  expect(await verdictOn('pushes', code)).toMatchObject({ kind: 'stuck', lines: [expect.stringMatching(/^\w{3}$/)] });
});

test('a table that is too large to build is named as that, and not as a missing function', async () => {
  const code = `TABLE = [[0] * 1000 for _ in range(10**6)]\n${KNIGHT}`;
  expect(await verdictOn('knight', code)).toMatchObject({ kind: 'stuck', stopped: 'memory' });
});

test('a failure that only a large input shows is shrunk until nothing can be taken away', async () => {
  const code = changed(PUSHES, '(counts[letter] ?? 0) + 1', '((counts[letter] ?? 0) + 1) % 128');
  const { kind, lines } = await verdictOn('pushes', code);
  expect([kind, new Set(lines[0]).size, lines[0].length]).toEqual(['wrong', 1, 128]);
});

test('numbers that JavaScript cannot hold exactly are named', async () => {
  const code = `function solution(broken, n) {
    const hops = ['46', '68', '79', '48', '039', '', '017', '26', '13', '24'];
    let ways = hops.map((_, key) => (broken.includes(key) ? 0 : 1));
    while (--n) ways = hops.map((from, key) => (broken.includes(key) ? 0 : [...from].reduce((sum, k) => sum + ways[k], 0)));
    return ways.reduce((a, b) => a + b) % 1000000007;
  }`;
  expect((await verdictOn('knight', code)).mistakes[0].name.en).toContain('too large to be exact');
});

test('in a task, code must solve the member’s own input too', async () => {
  const code = changed(KNIGHT, '    ways = [0', '    if n == 1234: return 0\n    ways = [0');
  expect(await verdictOn('knight', code)).toMatchObject({ kind: 'right' });
  expect(await verdictOn('knight', code, ['13', '1234'])).toMatchObject({ kind: 'wrong', lines: ['-', '1234'] });
  expect(await verdictOn('knight', AS_LEETCODE, ['13', '1234'])).toEqual({ kind: 'noSolution' });
});

test('shrinking offers only inputs that the rule allows', () => {
  const smaller = cutsOf(puzzleNamed('usual'), ['left', '12'])
    .map((cut) => cut())
    .filter(Boolean);
  expect(smaller).toEqual([
    ['left', '2'],
    ['left', '1'],
  ]);
});
