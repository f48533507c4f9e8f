import { expect, test } from 'vitest';
import { KINDS } from '../../../src/course/kinds.js';
import { LESSONS } from '../../../src/course/lessons.js';
import { UNITS } from '../../../src/course/units.js';
import { chooseNext } from '../../../src/features/practice/choose.js';
import { learn, NEW_PROFILE } from '../../../src/features/practice/profile.js';
import { afterLesson, currentUnit, lessonsToPass } from '../../../src/features/practice/progress.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { makeQuestion } from '../../../src/questions/make.js';
import { unitOf } from '../../../src/questions/question.js';

const having = (units) => ({ ...NEW_PROFILE, passed: units.flatMap(lessonsToPass).map(({ name }) => name) });
const GRADUATE = having(UNITS);

/** Each question that a learner gets, with its lesson and their profile after it. */
function simulate(isRight, { seed = 1, rounds = 60, profile = NEW_PROFILE, ...preference } = {}) {
  const random = seededRandom(seed);
  return Array.from({ length: rounds }, (_, round) => {
    const { wanted, lesson } = chooseNext(profile, { kind: 'mixed', difficulty: 'auto', ...preference }, random);
    const question = makeQuestion(wanted, random);
    const wasRight = isRight({ ...question, lesson, round }, random);
    profile = learn(profile, question, wasRight);
    if (lesson) profile = afterLesson(profile, lesson, wasRight);
    return { ...question, lesson, profile };
  });
}

const always = () => true;
const share = (questions, matches) => questions.filter(matches).length / questions.length;

test('a strong learner takes every lesson but the programs once, in order, and then reviews', () => {
  const steps = LESSONS.filter(({ kind }) => kind !== 'program');
  const asked = simulate(always, { rounds: 400 });
  expect(asked.slice(0, steps.length).map(({ lesson }) => lesson)).toEqual(steps);
  const review = asked.slice(steps.length);
  expect(review.filter(({ lesson }) => lesson)).toEqual([]);
  expect(new Set(review.map(unitOf)).size).toBe(12);
  expect(new Set(review.map(({ kind }) => kind))).toEqual(new Set(KINDS.filter((kind) => kind !== 'program')));
  expect(Math.max(...review.map(({ input }) => input?.keys.length ?? 0))).toBe(14);
  expect(review.filter(({ approach, kind }) => kind === 'break' && approach === 'sharesKey')).toEqual([]);
});

test.each([1, 2, 3])('a weak learner starts on easy kinds, and gets on more slowly (seed %i)', (seed) => {
  const asked = simulate((_, random) => random() < 0.5, { seed, rounds: 40 });
  expect(asked[0]).toMatchObject({ kind: 'next', difficulty: 'easy' });
  expect(
    asked.filter(({ kind, difficulty }) => ['shortest', 'program'].includes(kind) || difficulty === 'hard'),
  ).toEqual([]);
  expect(UNITS.slice(1, 6)).toContain(currentUnit(asked.at(-1).profile));
});

test.each([1, 2, 3])('guessing does not master a unit (seed %i)', (seed) => {
  const asked = simulate(({ choices }, random) => choices.length > 0 && random() < 1 / choices.length, { seed });
  expect(currentUnit(asked.at(-1).profile)).toBe('rule');
});

test('a miss is asked again at once, and once more after its unit is mastered', () => {
  const numbers = simulate(({ round }) => round !== 1, { rounds: 30 }).map(({ lesson }) => lesson.number);
  expect(numbers.slice(0, 5)).toEqual([1, 2, 2, 3, 4]);
  expect(numbers.slice(5).filter((number) => number < 6)).toEqual([2]);
});

test('a second miss goes a step back', () => {
  const numbers = simulate(({ round }) => round < 2, { rounds: 5 }).map(({ lesson }) => lesson.number);
  expect(numbers).toEqual([1, 2, 3, 3, 2]);
});

test('a chosen unit is taught from its start and then kept to, and the path later passes over it', () => {
  const asked = simulate(always, { unit: 'bfs', rounds: 12 });
  expect(asked.map(({ lesson }) => lesson?.number).slice(0, 5)).toEqual([21, 22, 23, 24, undefined]);
  expect(new Set(asked.map(unitOf))).toEqual(new Set(['bfs']));
  const later = simulate(always, { profile: asked.at(-1).profile, rounds: 25 });
  expect([...new Set(later.map(({ lesson }) => lesson.unit))]).toEqual(UNITS.slice(0, 7).toSpliced(4, 1));
});

test('a kind alone keeps to the units that the learner has reached', () => {
  const profile = having(['rule', 'testing']);
  const asked = simulate(always, { kind: 'solve', profile, rounds: 30 });
  expect(new Set(asked.map(unitOf))).toEqual(new Set(['rule', 'testing', 'layout']));
});

test('a kind alone grows harder only with right answers, and is 300 keys long only on request', () => {
  const improving = simulate(always, { kind: 'string', rounds: 12 });
  expect([0, 5, 11].map((round) => improving[round].input.keys.length)).toEqual([7, 10, 14]);
  expect(simulate(() => false, { kind: 'string', rounds: 20 }).at(-1).difficulty).toBe('easy');
  expect(simulate(always, { kind: 'string', difficulty: 'hard', rounds: 1 })[0].input.keys).toHaveLength(300);
});

test.each([1, 2, 3])('a member who fails only ties is asked about them at least twice as often (seed %i)', (seed) => {
  const isTie = ({ topic }) => topic === 'tie';
  const options = { seed, kind: 'next', difficulty: 'easy', rounds: 300 };
  const weak = simulate((question) => !isTie(question), options);
  const strong = share(simulate(always, options), isTie);
  expect(share(weak, isTie)).toBeGreaterThanOrEqual(2 * strong);
  expect(strong).toBeGreaterThan(0.1);
});

test('review leans toward a kind that is missed', () => {
  const isBug = ({ kind }) => kind === 'bug';
  const asked = simulate((question) => !isBug(question), { profile: GRADUATE, rounds: 150 });
  expect(share(asked, isBug)).toBeGreaterThan(3 / KINDS.length);
});
