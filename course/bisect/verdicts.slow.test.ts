import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TASK_HELP } from '../../src/course/bundled-help.js';
import { SOLUTION_FILES } from '../../src/course/code-languages.js';
import { puzzleOf } from '../../src/course/units.js';
import { harnessText } from '../../src/i18n/harness.js';
import { casesToRunYourself } from '../../src/judge/cases.js';
import { harnessFile } from '../../src/judge/harness/file.js';
import { judgeCode } from '../../src/judge/judge-code.js';
import { verdictOnResults } from '../../src/judge/judge-results.js';
import { openGuest } from '../../src/sandbox/guest.js';
import { changed } from '../../test/judge/programs.js';
import { installed } from '../../test/support/programs.js';

const puzzle = puzzleOf('bisect');
const { python, javascript, java, cpp } = TASK_HELP.rotary.solutions;

function verdictOn(language, code) {
  const guest = openGuest(language, code);
  return judgeCode({ puzzle: 'rotary', language, code }, guest).finally(() => guest.close());
}

function verdictOnOwnRun(language, code) {
  const cwd = mkdtempSync(join(tmpdir(), 'keypad-rotary-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const harness = harnessFile(language, puzzle, casesToRunYourself(puzzle), harnessText.en.comments);
  writeFileSync(join(cwd, SOLUTION_FILES[language]), `${code}\n${harness.text}`);
  const command =
    language === 'java'
      ? `${installed('javac')} Solution.java && java Check`
      : `${installed('g++')} -std=c++17 solution.cpp -o check && ./check`;
  return verdictOnResults(puzzle, spawnSync(command, { shell: true, cwd, encoding: 'utf8' }).stdout, 'en');
}

const withBody = (body: string) => `${python.slice(0, python.indexOf('    low = 1'))}${body}`;

const CLICK_BY_CLICK = withBody(`    clicks = 0
    while calls_by(times, clicks) < n:
        clicks += 1
    return clicks`);

const CALL_BY_CALL = withBody(`    import heapq
    ends = sorted((time, time) for time in times)
    for _ in range(n):
        end, time = ends[0]
        heapq.heapreplace(ends, (end + time, time))
    return end`);

/** The other usual form of the search, which keeps its best guess in a variable. */
const KEEPING_BEST = withBody(`    low, high, best = 0, max(times) * n, 0
    while low <= high:
        mid = (low + high) // 2
        if calls_by(times, mid) >= n:
            best, high = mid, mid - 1
        else:
            low = mid + 1
    return best`);

test.each([
  ['python', python],
  ['javascript', javascript],
  ['python', KEEPING_BEST],
])('a binary search in %s is cleared at the full size', async (language, code) => {
  expect(await verdictOn(language, code)).toMatchObject({ kind: 'right', size: puzzle.fullSize });
});

test.each([
  ['click by click', 'python', CLICK_BY_CLICK],
  ['call by call', 'python', CALL_BY_CALL],
  ['in JavaScript', 'javascript', changed(javascript, 'Math.floor((low + high) / 2)', 'low')],
])('counting %s is told that its time explodes', async (_, language, code) => {
  expect(await verdictOn(language, code)).toMatchObject({ kind: 'slow', stopped: 'time' });
});

test.each([
  ['highTooLow', changed(python, 'min(times) * n', '10 ** 9')],
  ['highTooLow', changed(python, 'min(times) * n', '100000')],
  ['highTooLow', changed(KEEPING_BEST, 'max(times) * n', '10 ** 10')],
  ['highTooLow', changed(KEEPING_BEST, 'max(times) * n', 'n * 10')],
  ['moreThanN', changed(KEEPING_BEST, '>= n', '> n')],
  ['zeroFree', changed(python, '10 if digit == "0" else ', '')],
  ['dropsMid', changed(KEEPING_BEST, 'return best', 'return mid')],
  ['oneClickShort', changed(KEEPING_BEST, 'return best', 'return high')],
  ['averageRate', withBody('    return round(n / sum(1 / time for time in times))')],
  [undefined, withBody('    return 0')],
])('program %# is wrong, and put down to %s', async (approach, code) => {
  const verdict = await verdictOn('python', code);
  expect([verdict.kind, verdict.approach]).toEqual(['wrong', approach]);
});

test('a failure that needs a large n is shrunk to the least n that shows it', async () => {
  const { lines } = await verdictOn('python', changed(python, 'min(times) * n', '10 ** 9'));
  expect(puzzle.solve(lines, 'highTooLow')).not.toBe(puzzle.solve(lines));
  expect(Number(puzzle.solve(lines.with(1, String(lines[1] - 1))))).toBeLessThanOrEqual(1e9);
});

const JAVA_KEEPING_BEST = changed(
  changed(changed(java, 'low < high', 'low <= high'), 'high = mid;', 'best = mid; high = mid - 1;'),
  'long low = 1;',
  'long low = 1, best = 0;',
).replace('return low;', 'return best;');

test.each([
  ['clicksOverflow', 'java', changed(java, 'long fastest', 'int fastest')],
  [
    'clicksOverflow',
    'java',
    changed(JAVA_KEEPING_BEST, 'long fastest = Collections.min', 'int fastest = Collections.max'),
  ],
  ['clicksOverflow', 'cpp', changed(cpp, 'long long solution', 'int solution')],
  ['clicksOverflow', 'cpp', changed(cpp, 'long long fastest', 'int fastest')],
  [
    'callsOverflow',
    'java',
    changed(changed(java, 'long calls =', 'int calls ='), 'Collections.min', 'Collections.max'),
  ],
  ['callsOverflow', 'cpp', changed(changed(cpp, 'long long calls =', 'int calls ='), 'fastest * n', '1e18')],
  ['highTooLow', 'java', changed(JAVA_KEEPING_BEST, 'fastest * n', '1000000000')],
  ['highTooLow', 'cpp', changed(cpp, 'fastest * n', '2147483647')],
])('%s is named in %s, case %#', (approach, language, code) => {
  expect(verdictOnOwnRun(language, code)).toMatchObject({ kind: 'wrong', approach });
});
