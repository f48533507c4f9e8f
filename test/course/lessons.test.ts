import { expect, test } from 'vitest';
import { LESSONS, lessonsOf } from '../../src/course/lessons.js';
import { UNITS } from '../../src/course/units.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { withTyped } from '../../src/questions/break.js';
import { makeQuestion } from '../../src/questions/make.js';
import { unitOf } from '../../src/questions/question.js';
import { wantedFor } from '../../src/questions/wanted.js';

test('the course is thirteen units of five lessons, and all but testing end with a program', () => {
  expect(UNITS.map((unit) => lessonsOf(unit).length)).toEqual(Array(13).fill(5));
  expect(LESSONS.filter(({ kind }) => kind === 'program').map(({ number }) => number)).toEqual([
    5, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65,
  ]);
});

/** The most characters that an input may have, to be worked by hand. */
const BY_HAND = 36;

function inputOf(question) {
  if (question.input) return question.input.keys.join('');
  return (question.kind === 'break' ? withTyped(question, question.answer) : question.lines).join('');
}

test.each(DIFFICULTIES)('at %s, every lesson gets a question of its unit, short enough to do by hand', (level) => {
  for (const { number, unit, from, kind, approach } of LESSONS) {
    const question = makeQuestion(wantedFor(LESSONS[number - 1], level), seededRandom(number));
    expect(question).toMatchObject({ kind, ...(approach && { approach }) });
    expect(unitOf(question)).toBe(from ?? unit);
    if (kind === 'program') continue;
    expect(inputOf(question), `lesson ${number}`).toMatch(new RegExp(`^.{1,${BY_HAND}}$`));
  }
});

test.each([
  ['queue', 'queue.popleft()'],
  ['transition', 'best = after'],
])('the code of the lesson %s has what the lesson speaks of', (name, line) => {
  const { number } = LESSONS.find((lesson) => lesson.name === name);
  for (let seed = 0; seed < 20; seed++) {
    expect(makeQuestion(wantedFor(LESSONS[number - 1]), seededRandom(seed)).code.join('\n')).toContain(line);
  }
});

test('difficulty moves each lesson one step from its own', () => {
  const at = (number) => DIFFICULTIES.map((level) => wantedFor(LESSONS[number - 1], level).difficulty);
  expect(at(21)).toEqual(['easy', 'easy', 'normal']);
  expect(at(22)).toEqual(['easy', 'normal', 'hard']);
});

test.each(LANGUAGES)('in %s, a lesson is at most three sentences, and review names no technique', (language) => {
  const techniques = /simulat|greedy|BFS|breadth|DP|dynamic|lookup|시뮬레이션|그리디|탐욕|너비 우선|동적|테이블/i;
  for (const { name, unit, title, text } of LESSONS) {
    expect(text[language].split(/[.?] /).length, name).toBeLessThanOrEqual(3);
    if (unit === 'review') expect(`${title[language]} ${text[language]}`).not.toMatch(techniques);
  }
});
