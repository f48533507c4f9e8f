import { expect, test } from 'vitest';
import { SECOND_PAGES } from '../../src/course/bundled-help.js';
import { lessonsOf } from '../../src/course/lessons.js';
import { puzzleOf } from '../../src/course/units.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { failsOn } from '../../src/puzzle/counterexample.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { questionText } from '../../src/views/questions/question.js';
import { judgement, solutionParagraphs, verdictCard } from '../../src/views/questions/verdict.js';
import { textOf } from '../../test/support/member.js';
import { heightOf, SCREEN } from '../../test/support/phone.js';
import { questionOn, wrongAnswer } from '../../test/support/play.js';
import { checkPuzzle } from '../../test/support/puzzle-checks.js';
import { emptyWorld } from '../../test/support/world.js';

const puzzle = puzzleOf('stack');

/** Rewrites one string, in which `|` is the cursor. */
function byRewriting([presses]) {
  const edits = { '<': [/(\d)\|/, '|$1'], '>': [/\|(\d)/, '$1|'], '-': [/\d\|/, '|'] };
  return [...presses].reduce((text, key) => text.replace(...(edits[key] ?? ['|', `${key}|`])), '|').replace('|', '');
}

checkPuzzle('stack', { bruteForce: byRewriting, file: /^[\d<>-]{3000}\n$/, pinned: ['9cec477b3e925463'] });

test('the solver agrees with rewriting on the edges, and on long inputs', () => {
  const random = seededRandom(1);
  for (const lines of [...puzzle.edges, puzzle.large(random, 1), puzzle.sized(3000, random)]) {
    expect(puzzle.solve(lines)).toBe(byRewriting(lines));
  }
});

test('12<3>4<<- gives 124', () => {
  expect(puzzle.solve(['12<3>4<<-'])).toBe('124');
});

test.each([
  ['ignoresArrows', '1<2', '12', '21'],
  ['deletesLast', '123<-', '12', '13'],
  ['deletesRight', '123<<-', '13', '23'],
  ['deletesFirst', '123-', '23', '12'],
  ['overwrites', '12<3', '13', '132'],
  ['staysBeforeDigit', '12', '21', '12'],
  ['passesEnd', '1><2', '12', '21'],
  ['passesStart', '12<<<3', '132', '312'],
  ['keepsIndex', '12<-3', '23', '32'],
  ['neverForward', '1<>2', '21', '12'],
  ['takesBottom', '12<<>', '21', '12'],
  ['copiesDigit', '1<', '11', '1'],
  ['typesBlocked', '-1>', '-1>', '1'],
  ['rightReversed', '123<<', '132', '123'],
  ['dropsRight', '12<', '1', '12'],
  ['dropsZeros', '007', '7', '007'],
  ['typesNewline', '12<', '2', '12'],
])('%s answers %s with %s for %s', (approach, presses, wrong, right) => {
  expect([puzzle.solve([presses], approach), puzzle.solve([presses])]).toEqual([wrong, right]);
});

test('no example on a second page is short enough to answer a break question', () => {
  const pages = lessonsOf('stack').flatMap(({ name }) => Object.values(SECOND_PAGES[name].text));
  const shown = pages.join().match(/(?<=`)[\d<>-]+(?=`)/g);
  for (const { approach, most } of puzzle.traps) {
    expect(shown.filter((presses) => presses.length <= most && failsOn(puzzle, approach, [presses]))).toEqual([]);
  }
});

const ASKED = { unit: 'stack', lines: [''], field: 'presses', most: 6 };

test.each([
  ['012<-', '012<-'],
  ['“012<-”', '012<-'],
  ['0 1 2 < -', '012<-'],
  ['["1", "<", "-"]', '1<-'],
  ['presses = "12<-"', '12<-'],
  ["solution('12<-');", '12<-'],
  ['답: 12<-', '12<-'],
  ['-1', '-1'],
  ['>1', '>1'],
  ['<1>', '<1>'],
  ['123<—', '123<--'],
  ['12<–', '12<-'],
  ['12<ㅡ', '12<-'],
  ['１２＜＞－', '12<>-'],
  ['12〈〉', '12<>'],
  ['12«›', '12<<>'],
])('presses typed as %j are %s', (typed, value) => {
  expect(parseBreak(ASKED, typed)).toEqual({ value });
});

test.each([
  ['-', { cause: 'refused' }],
  ['1-', { cause: 'refused' }],
  ['12←', { cause: 'otherCharacter', text: '←' }],
  ['12345—', { cause: 'tooLong', length: 7 }],
])('presses typed as %j are refused with their cause', (typed, problem) => {
  expect(parseBreak(ASKED, typed)).toEqual({ problem });
});

const random = seededRandom(5);
const questions = ['solve', 'break', 'line', 'program'].flatMap((kind) =>
  DIFFICULTIES.flatMap((difficulty) =>
    Array.from({ length: kind === 'program' ? 1 : 25 }, () =>
      questionFor(makeQuestion({ kind, unit: 'stack', difficulty }, random), '1'),
    ),
  ),
);

test.each(LANGUAGES)('in %s, presses are shown only as code, where they start no quote or list', (language) => {
  const asked = questions.flatMap((question) => {
    const given = wrongAnswer(question);
    return [
      questionText(question, language),
      judgement(question, given, language),
      ...solutionParagraphs(question, language, given),
    ];
  });
  const taught = lessonsOf('stack').flatMap(({ name, text }) => [text[language], SECOND_PAGES[name].text[language]]);
  const named = Object.values(puzzle.approachTexts).flatMap(({ name, fix }) => [name[language], fix[language]]);
  for (const text of [...asked, ...taught, ...named]) {
    expect(text.replace(/```.*?```|`[^`\n]+`/gs, 'code')).not.toMatch(/[<>`|]|^ *-(?!# )/m);
  }
});

test.each(LANGUAGES)('in %s, the steps of a solve question fit a phone', (language) => {
  for (const question of questions.filter(({ kind }) => kind === 'solve')) {
    const verdict = verdictCard(question, wrongAnswer(question), language);
    expect(heightOf(verdict), textOf(verdict)).toBeLessThanOrEqual(SCREEN);
    const [, { code }] = puzzle.steps(question.lines, String);
    expect(Math.max(...code.map((line) => line.length)), code.join('\n')).toBeLessThanOrEqual(34);
  }
});

test('a pasted answer of over 1,000 digits must keep its leading zero', async () => {
  const world = await emptyWorld();
  await world.start();
  const member = world.member('ana');
  const task = await member.run('/practice unit:stack kind:program');
  const { lines, answer } = questionFor(await questionOn(world, task), member.id);
  expect(answer).toMatch(/^0\d{1000,}$/);
  expect(textOf(await member.fill(task, 0, `12<${answer}`))).toContain('among the digits: `<`');
  expect(textOf(await member.fill(task, 0, puzzle.solve(lines, 'dropsRight')))).toContain('it gives `""`');
  expect(textOf(await member.fill(task, 0, String(BigInt(answer))))).toMatch(/❌.*Zeros at the start/s);
  expect(textOf(await member.fill(task, 0, `"${answer.replace(/.{80}/g, '$&\n')}"`))).toContain('✅');
});

test('the form for a counterexample lists the keys without markdown', async () => {
  const world = await emptyWorld();
  await world.start();
  const member = world.member('ana');
  const form = await member.press(await member.run('/practice unit:stack kind:break'), 0);
  expect(form.components.at(-1).description).toContain('digits, <, > and -.');
});
