import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { answer, deadlineOf, podiums, quizResults, quizRounds } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

async function killedMidRound(away: number) {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  await world.member('host').run('/quiz start rounds:2');
  const round = await until(() => quizRounds(world.channel)[0]);
  await until(async () => (await world.rows('quizzes'))[0].phase === 'open');
  await Promise.all([...'ab'].map((name) => answer(world, world.member(name), round)));
  await bot.kill();
  await world.jump(away);
  await world.spawn().ready();
  return { world, round };
}

test('after kill -9 the round gets fresh time, keeps its answers, and the quiz goes on by itself', async () => {
  const { world, round } = await killedMidRound(2 * MINUTE);
  await until(() => deadlineOf(round) > world.discord.now());
  expect(textOf(await answer(world, world.member('c'), round))).toContain('your answer');
  await world.pass(33 * SECOND);
  const result = await until(() => quizResults(world.channel)[0]);
  expect(textOf(result)).toContain('3 votes ✅');
  // Last, as the latest to answer, but not charged for the two minutes.
  expect(textOf(result)).toMatch(/`3\.` 🥉 `c` 1 correct, [12]?\d\.\d s/);
  await until(async () => (await world.rows('quizzes'))[0].phase === 'between');
  await world.pass(15 * SECOND);
  await until(() => quizRounds(world.channel).length === 2);
});

test('a quiz on a file goes on after kill -9, with the file gone', async () => {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  const file = world.discord.upload('Question,A,B,Answer,Seconds\nFirst?,yes,no,yes,90\nSecond?,yes,no,no,10');
  await world.member('host').run(`/quiz start file:${file}`);
  const round = await until(() => quizRounds(world.channel)[0]);
  await until(async () => (await world.rows('quizzes'))[0].phase === 'open');
  await world.member('a').press(round, 'A');
  await bot.kill();
  world.discord.uploads.clear();
  await world.jump(2 * MINUTE);
  await world.spawn().ready();
  await until(() => deadlineOf(round) > world.discord.now() + MINUTE);
  await world.pass(93 * SECOND);
  expect(textOf(await until(() => quizResults(world.channel)[0]))).toContain('A: 1 vote ✅');
  await until(async () => (await world.rows('quizzes'))[0].phase === 'between');
  await world.pass(15 * SECOND);
  expect(textOf(await until(() => quizRounds(world.channel)[1]))).toMatch(/Second\?.*10 seconds/s);
});

test('after a long outage it closes with the scores so far', async () => {
  const { world } = await killedMidRound(HOUR);
  expect(textOf(await until(() => podiums(world.channel)[0]))).toMatch(/away for too long.*1 correct/s);
  expect(await world.rows('totals', { period: 'all' })).toMatchObject([{ points: 1 }, { points: 1 }]);
});

test('killed between sending a round and saving it, the round is neither doubled nor cut short', async () => {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  world.discord.rest.inject({ on: /^POST \/channels/, afterStoring: true, run: () => bot.kill(), hang: true });
  await world.member('host').run('/quiz start');
  await bot.exited;
  await world.jump(5 * MINUTE);
  await world.spawn().ready();
  await until(() => deadlineOf(quizRounds(world.channel)[0]) > world.discord.now());
  expect(quizRounds(world.channel)).toHaveLength(1);
});
