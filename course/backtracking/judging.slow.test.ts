import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judgeCode } from '../../src/judge/judge-code.js';
import { openGuest } from '../../src/sandbox/guest.js';
import { changed } from '../../test/judge/programs.js';

async function verdictOn(code: string) {
  const language = code.includes('function') ? 'javascript' : 'python';
  const guest = openGuest(language, code);
  const ownInput = ['508213974*6#', '32'];
  return judgeCode({ puzzle: 'patterns', language, code, ownInput }, guest).finally(() => guest.close());
}

const [PYTHON, JAVASCRIPT] = ['py', 'js'].map((ending) =>
  readFileSync(new URL(`solution.${ending}`, import.meta.url), 'utf8'),
);
const UNPRUNED = changed(PYTHON, '    if left < 0:\n        return 0\n', '');

const EVERY_ORDER = `from itertools import permutations
def solution(pad, total):
    def touch(a, b):
        return abs(a // 3 - b // 3) <= 1 and abs(a % 3 - b % 3) <= 1
    places = [at for at in range(12) if pad[at].isdigit()]
    orders = (order for length in range(1, 11) for order in permutations(places, length))
    return sum(sum(int(pad[at]) for at in order) == total and all(map(touch, order, order[1:])) for order in orders)`;

/** Counts by last key and sum, as the knight's dial does. */
const TABLE = `from functools import lru_cache
${PYTHON.slice(0, PYTHON.indexOf('# Counts'))}
def solution(pad, total):
    @lru_cache(None)
    def ways(at, left):
        left -= int(pad[at])
        return 0 if left < 0 else (left == 0) + sum(ways(to, left) for to in neighbours(pad, at))
    return sum(ways(at, total) for at in range(12) if pad[at].isdigit())`;

test.each([
  ['the worked solution in Python', PYTHON],
  ['the worked solution in JavaScript', JAVASCRIPT],
  ['Python that never prunes', UNPRUNED],
  ['JavaScript that never prunes', changed(JAVASCRIPT, 'left < 0)', 'false)')],
  ['a script that never prunes', `${UNPRUNED.replace('def solution', 'def run')}\nprint(run(input(), int(input())))`],
])('%s passes, up to the largest total', async (_, code) => {
  expect(await verdictOn(code)).toMatchObject({ kind: 'right', size: 45 });
});

test('trying every order of the digits runs out of time', async () => {
  expect(await verdictOn(EVERY_ORDER)).toMatchObject({ stopped: 'time' });
});

test.each([
  ['stopsAtTotal', changed(PYTHON, '    used[at] = True', '    if left == 0: return 1\n    used[at] = True')],
  ['neverUnmarks', changed(PYTHON, '    used[at] = False\n', '')],
  ['oneSetEachStart', changed(changed(PYTHON, '    used[at] = False\n', ''), 'total, used)', 'total, [False] * 12)')],
  ['markedWhenPruned', changed(PYTHON, '    if left < 0:', '    used[at] = True\n    if left < 0:')],
  ['reusesKeys', changed(PYTHON, 'if not used[to]:', 'if True:')],
  ['reusesKeys', TABLE],
  ['dropsResults', changed(PYTHON, 'count += dfs(pad, to', 'dfs(pad, to')],
  ['noDiagonals', changed(UNPRUNED, 'to != at', '(r == row) != (c == col)')],
  ['upToTotal', changed(UNPRUNED, 'left == 0', 'left >= 0')],
  ['usualKeypad', changed(UNPRUNED, '    used = [', '    pad = "123456789*0#"\n    used = [')],
  [
    'reverseOnce',
    `${UNPRUNED.replace('def solution', 'def both')}\ndef solution(pad, total): return (both(pad, total) + 1) // 2`,
  ],
])('%s is named', async (approach, code) => {
  const verdict = await verdictOn(code);
  expect([verdict.kind, verdict.approach, verdict.mistakes.length]).toEqual(['wrong', approach, 1]);
});
