import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { approachBehind } from '../../src/questions/program.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('bisect');

/** Turns every dial one click at a time. */
function countClicks([phones, n]) {
  const dials = phones.split(' ').map((number) => ({ number, at: 0, turned: 0 }));
  let clicks = 0;
  for (let calls = 0; calls < Number(n); clicks++) {
    for (const dial of dials) {
      dial.turned++;
      if ('1234567890'[dial.turned - 1] !== dial.number[dial.at]) continue;
      dial.turned = 0;
      dial.at = (dial.at + 1) % dial.number.length;
      if (dial.at === 0) calls++;
    }
  }
  return clicks;
}

checkPuzzle('bisect', {
  bruteForce: countClicks,
  tooLarge: ['clicksOverflow', 'highTooLow', 'callsOverflow'],
  file: /^(\d{50,80} ){99}\d{50,80}\n\d{9,10}\n$/,
  pinned: ['e36eb6a9583444a8'],
  harmless: () => ['lowIsSlowest', 'lowIsN', 'highIsShared'],
});

test('the example is 28', () => {
  expect(puzzle.solve(['25 0', '6'])).toBe('28');
});

test.each([
  ['zeroFree', '20', 3, 6, 36],
  ['lastDigit', '25', 2, 10, 14],
  ['fastestAlone', '25 0', 6, 42, 28],
  ['equalOnce', '3 12', 2, 6, 3],
  ['equalShares', '25 0', 6, 30, 28],
  ['roundsUp', '25 0', 6, 21, 28],
  ['oneCallShort', '25 0', 6, 21, 28],
  ['moreThanN', '25 0', 6, 30, 28],
  ['oneClickShort', '25 0', 6, 27, 28],
  ['dropsMid', '2 2', 2, 1, 2],
  ['averageRate', '25 0', 6, 25, 28],
  ['stopsAtN', '3 5', 3, 7, 6],
  ['lowIsSlowest', '2 9', 3, 9, 6],
  ['lowIsN', '1 1', 4, 4, 2],
  ['highIsOneCall', '25 0', 6, 10, 28],
  ['highIsShared', '4 4', 3, 6, 8],
  ['clicksOverflow', '0', 1e9, 1_410_065_408, 1e10],
  ['highTooLow', '0', 1e9, 1e9, 1e10],
  ['callsOverflow', '1 1 000', 1e8, 2_161_459_326, 49_180_328],
])('%s answers %s and %i with %i for %i', (approach, phones, n, wrong, right) => {
  const lines = [phones, String(n)];
  expect([puzzle.solve(lines, approach), puzzle.solve(lines)].map(Number)).toEqual([wrong, right]);
});

const made = (kind) => makeQuestion({ kind, unit: 'bisect', difficulty: 'normal' }, seededRandom(1));

test.each(['07 9', '07, 9', '["07", "9"]', "phones = ['07','9']", '“07” “9”', 'solution(["07", "9"], N)'])(
  'a counterexample typed as %s is read',
  (typed) => {
    const question = made('break');
    expect(parseBreak(question, typed.replace('N', question.lines[1]))).toEqual({ value: '07 9' });
  },
);

test('a task’s answer passes 32 bits, and the number that an overflow or a low bound prints is named', () => {
  const task = questionFor(made('program'), '1');
  expect(Number(task.answer)).toBeGreaterThan(2 ** 31);
  const named = [Number(task.answer) | 0, 1e9 + 1, 2 ** 31 - 1, 0, 12345].map(
    (given) => approachBehind(task, String(given))?.approach,
  );
  expect(named).toEqual(['clicksOverflow', 'highTooLow', 'highTooLow', 'highTooLow', undefined]);
});
