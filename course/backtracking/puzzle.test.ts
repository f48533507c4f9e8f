import { expect, test } from 'vitest';
import { puzzleOf } from '../../src/course/units.js';
import { drawPage } from '../../src/features/keypad/picture-drawing.js';
import { centreOf, panelsOf } from '../../src/features/keypad/picture-layout.js';
import { sayFor } from '../../src/i18n/puzzles.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { isRight } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';

const puzzle = puzzleOf('backtracking');
const say = sayFor(puzzle, 'en');
const [USUAL, SHUFFLED] = ['123456789*0#', '508213974*6#'];

/** Every pattern of the usual keypad, made one length at a time, with no pruning. */
const PATTERNS = [...'0123456789'];
const NEXT_TO = ['789', '245', '13456', '256', '12578', '12346789', '23589', '0458', '045679', '0568'];
for (const pattern of PATTERNS) {
  for (const key of NEXT_TO[pattern.at(-1)]) if (!pattern.includes(key)) PATTERNS.push(pattern + key);
}
const PLACES = PATTERNS.map((pattern) => [...pattern].map((key) => USUAL.indexOf(key)));

function bruteForce([pad, total]) {
  const digits = [...pad].map(Number);
  return PLACES.filter((places) => places.reduce((sum, at) => sum + digits[at], 0) === Number(total)).length;
}

checkPuzzle('backtracking', {
  bruteForce,
  file: /^\d{9}\*\d#\n[23]\d\n$/,
  pinned: ['93cc65e21b93e5e1'],
  harmless: () => ['noSingles'],
});

test('the usual keypad has 11 patterns for 7, and the 30,738 in all that the lessons speak of', () => {
  expect([puzzle.solve([USUAL, '7']), PATTERNS.length]).toEqual(['11', 30_738]);
});

test('the solver agrees with trying everything at every total', () => {
  for (let total = 0; total <= 45; total++) {
    expect(puzzle.solve([SHUFFLED, String(total)])).toBe(String(bruteForce([SHUFFLED, total])));
  }
});

test.each([
  ['stopsAtTotal', '508213974*6# 8', '45', '57'],
  ['noDiagonals', '508213974*6# 8', '21', '57'],
  ['reusesKeys', '508213974*6# 8', '1924', '57'],
  ['avoidsLastOnly', '508213974*6# 8', '115', '57'],
  ['startNotMarked', '508213974*6# 8', '92', '57'],
  ['neverUnmarks', '508213974*6# 8', '5', '57'],
  ['oneSetEachStart', '508213974*6# 8', '14', '57'],
  ['markedWhenPruned', '508213974*6# 8', '18', '57'],
  ['reverseOnce', '508213974*6# 8', '29', '57'],
  ['upToTotal', '508213974*6# 8', '135', '57'],
  ['noSingles', '508213974*6# 8', '56', '57'],
  ['dropsResults', '508213974*6# 8', '1', '57'],
  ['firstNotAdded', '508213974*6# 8', '166', '57'],
  ['skipsZero', '508213974*6# 8', '15', '57'],
  ['threeRows', '123456789*0# 7', '9', '11'],
  ['usualKeypad', '508213974*6# 8', '13', '57'],
  ['anyKeyFollows', '508213974*6# 8', '87', '57'],
  ['rowsWrap', '123456789*0# 7', '13', '11'],
])('%s answers %s with %s for %s', (approach, input, wrong, right) => {
  expect([puzzle.solve(input.split(' '), approach), puzzle.solve(input.split(' '))]).toEqual([wrong, right]);
});

test('the steps list each pattern under its first digit', () => {
  expect(puzzle.steps([USUAL, '7'], say)[1].code).toEqual([
    '1 | 124 142 (2)',
    '2 | 214 241 25 (3)',
    '4 | 412 421 (2)',
    '5 | 52 (1)',
    '7 | 7 70 (2)',
    '0 | 07 (1)',
  ]);
});

test('the steps fit a phone at every total', () => {
  const random = seededRandom(1);
  for (let count = 0; count < 200; count++) {
    const [, { code = [] } = {}] = puzzle.steps(puzzle.sized(count < 46 ? count : count % 13, random), say);
    expect(Math.max(...code.map((line) => line.length))).toBeLessThanOrEqual(34);
    expect(code.length).toBeLessThanOrEqual(12);
  }
});

test('the picture accounts for every pattern of a question, on the keys that it has', () => {
  const random = seededRandom(1);
  for (let count = 0; count < 50; count++) {
    const lines = puzzle.small('hard', random);
    const panels = panelsOf(puzzle.picture(lines, say).page);
    expect(String(panels.reduce((sum, { mark }) => sum + Number(mark[1]), 0))).toBe(puzzle.solve(lines));
    for (const { heading, path } of panels) {
      const usualKeys = [...heading].map((digit) => Number(USUAL[lines[0].indexOf(digit)]));
      expect(path).toEqual(usualKeys.map(centreOf));
    }
  }
});

test('a picture’s keys have the labels that its frames give', () => {
  const [frame] = puzzle.picture([SHUFFLED, '3'], say).page.frames;
  const [shuffled, usual, plain] = [SHUFFLED, USUAL, undefined].map((labels) =>
    drawPage({ frames: [{ ...frame, labels }] }),
  );
  expect([shuffled.equals(plain), usual.equals(plain)]).toEqual([false, true]);
});

test.each(DIFFICULTIES)('at %s one total breaks the approach, and no total is usually that one', (difficulty) => {
  const random = seededRandom(1);
  const answers = Array.from({ length: 60 }, () => {
    const question = makeQuestion({ kind: 'break', unit: 'backtracking', difficulty }, random);
    const totals = [...'1234567'].slice(0, question.most);
    expect(totals.filter((total) => isRight(question, total))).toEqual([question.answer]);
    return question.answer;
  });
  for (const total of '1234567') expect(answers.filter((answer) => answer === total).length).toBeLessThan(30);
});

test('the lesson’s question may have any total from 2 to 7 for its answer', () => {
  const random = seededRandom(1);
  const order = { kind: 'break', unit: 'backtracking', difficulty: 'easy' };
  const answers = Array.from({ length: 60 }, () => makeQuestion(order, random).answer);
  expect(new Set(answers)).toEqual(new Set('234567'));
});

test('a total is read as people type it', () => {
  const question = makeQuestion({ kind: 'break', unit: 'backtracking', difficulty: 'easy' }, seededRandom(1));
  const [pad] = question.lines;
  for (const typed of [
    '5',
    'total = 5',
    '"5"',
    '합 5',
    `${pad} 5`,
    `${pad}\n5`,
    `solution("${pad}", 5)`,
    `"${pad}", 5`,
  ]) {
    expect(parseBreak(question, typed), typed).toEqual({ value: '5' });
  }
});
