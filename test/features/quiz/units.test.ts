import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import { nextAsk } from '../../../src/features/quiz/asks.js';
import { DAY } from '../../../src/platform/time.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { makeQuestion } from '../../../src/questions/make.js';
import { unitOf } from '../../../src/questions/question.js';
import { textOf } from '../../support/member.js';
import { podiums, questionOn, quizRounds, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

/** Starts a quiz and stops it, and gives what twelve rounds of it would ask. */
async function started(world, options = '') {
  const host = world.member('host');
  await host.run(`/quiz start ${options}`.trim());
  const quiz = (await world.rows('quizzes')).find(({ ended_at }) => ended_at === null);
  await host.run('/quiz stop');
  const random = seededRandom(1);
  const asked = [];
  while (asked.length < 12) {
    asked.push(makeQuestion({ ...nextAsk(quiz, asked, random), difficulty: 'easy', typed: false }, random));
  }
  const distinct = (values) => [...new Set(values)].sort();
  return { units: distinct(asked.map(unitOf)), kinds: distinct(asked.map(({ kind }) => kind)) };
}

test('a quiz on a unit asks about that unit, with the time that it needs, and so does playing again', async () => {
  const world = await startWorld();
  const host = world.member('host');
  expect(textOf(await host.run('/quiz start unit:bfs'))).toContain('90 seconds each');
  await until(() => quizRounds(world.channel).length === 1);
  await host.run('/quiz stop');
  await until(() => podiums(world.channel).length === 1);
  const [podium] = podiums(world.channel);
  await host.forge(podium, `quiz-again:${(await world.rows('quizzes'))[0].id}`);
  await until(() => quizRounds(world.channel).length === 2);
  const rounds = await world.rows('quiz_rounds');
  expect(rounds.map(({ question }) => JSON.parse(question))).toMatchObject(
    Array(2).fill({ kind: 'solve', unit: 'bfs' }),
  );
  expect((await questionOn(world, quizRounds(world.channel)[1])).choices).toHaveLength(4);
});

test('by default a quiz keeps to the units from which the server has had a lesson', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:greedy`);
  expect((await started(world, 'pace:host')).kinds).toEqual(USUAL_KINDS.toSorted());
  await world.pass('2027-01-04T09:00+09:00');
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:bfs`);
  expect(await started(world)).toMatchObject({ units: ['greedy'], kinds: ['solve'] });
  await world.pass(DAY);
  expect(await started(world, 'pace:host')).toMatchObject({ units: ['bfs', 'greedy'], kinds: ['line', 'solve'] });
  await world.pass(DAY);
  expect(await started(world, 'kind:line')).toMatchObject({ units: ['bfs', 'greedy'], kinds: ['line'] });
  expect(await started(world, 'kind:bug')).toMatchObject({ units: ['testing'], kinds: ['bug'] });
});

test('a kind that the unit lacks is refused, with the kinds that a quiz on it can have', async () => {
  const world = await startWorld();
  const reply = await world.member('host').run('/quiz start unit:bfs kind:bug');
  expect(textOf(reply)).toContain('Its kinds are: `solve`, `line`.');
  expect(await world.rows('quizzes')).toEqual([]);
});
