import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { hosting } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, podiums, postedDates, quizResults, quizRounds, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };
const OFF = /clock is (ahead of|behind) Discord’s/;

test.each([
  [-40, 'behind'],
  [40, 'ahead of'],
])('with the host’s clock off by %i s, quiz answers count with their true times', async (seconds, word) => {
  const world = await emptyWorld();
  world.skew = seconds * SECOND;
  const bot = await world.spawn().ready();
  // Registering reserved turns by the wrong clock. Once they are over, the round must not queue behind them.
  await sleep(SECOND);
  await world.member('host').run('/quiz start rounds:1');
  const round = await until(() => quizRounds(world.channel)[0]);
  await world.pass(10 * SECOND);
  const receipt = await answer(world, world.member('a'), round);
  expect(textOf(receipt)).toContain('your answer');
  const [{ elapsed, interaction_id }] = await world.rows('quiz_answers');
  const trulyTook = Number((BigInt(interaction_id) - BigInt(round.id)) >> 22n);
  expect(elapsed).toSatisfy((time) => time >= trulyTook && time < trulyTook + 2 * SECOND);
  expect(bot.said(OFF)).toMatchObject([{ level: 40, msg: expect.stringContaining(word) }]);
});

test.each([9 * HOUR, 366 * DAY])('a jump of the host’s clock alone, by %i ms, changes nothing', async (jump) => {
  const { world, bot } = await hosting();
  await world.pass(HOUR);
  const post = await until(() => dailyPosts(world.channel)[0]);
  await world.member('learner').run('/practice');
  await world.pass(16 * HOUR);
  await world.setSkew(jump);
  await until(() => bot.said(OFF)[0]);
  expect(textOf(await answer(world, world.member('a'), post))).toContain('3 points');
  await world.setSkew(0);
  await until(() => bot.said(/agrees with Discord’s again/)[0]);

  expect(postedDates(world.channel)).toEqual(['2027-01-04']);
  expect(await world.rows('learners')).toHaveLength(1);
  expect((await world.rows('challenges'))[0].down_ms).toBeLessThan(MINUTE);
  await world.pass(8 * HOUR);
  await until(() => postedDates(world.channel).join() === '2027-01-04,2027-01-05');
});

test('a jump is not acted on while Discord cannot be asked', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.discord.rest.inject({ on: /gateway\/bot/, hang: true, times: Infinity });
  await world.setSkew(2 * HOUR);
  await world.bot.settle();
  expect(await world.rows('challenges')).toEqual([]);
});

test('a host that starts a year ahead, or in 1970, posts on Discord’s date', async () => {
  for (const skew of [366 * DAY, -Date.parse(BEFORE.at)]) {
    const world = await startWorld(BEFORE);
    await setUpDaily(world);
    await world.stop();
    await world.jump(HOUR + MINUTE);
    world.skew = skew;
    await world.spawn().ready();
    await until(() => postedDates(world.channel)[0]);
    expect(postedDates(world.channel)).toEqual(['2027-01-04']);
  }
});

test('with the host’s clock set back an hour, a round closes on time and a rate lasts its minute', async () => {
  const world = await startWorld();
  const member = world.member('a');
  for (let count = 0; count < 4; count++) await member.run('/mydata export');
  await member.run('/quiz start rounds:1 seconds:5');
  await world.bot.settle();
  await world.setSkew(-HOUR);
  expect(textOf(await member.run('/mydata export'))).toMatch(/Try again in [1-6]?\d seconds/);
  await world.pass(9 * SECOND);
  expect(quizResults(world.channel)).toHaveLength(1);
  await world.pass(MINUTE);
  expect(podiums(world.channel)).toHaveLength(1);
  expect((await member.run('/mydata export')).files).toHaveLength(1);
});

test('a route’s rate limit, met just before the host’s clock goes back, does not last for that long', async () => {
  const { world, bot } = await hosting();
  const headers = { 'x-ratelimit-limit': '1', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1' };
  world.discord.rest.inject({ on: /^POST \/channels/, headers });
  await world.pass(HOUR);
  await until(async () => (await world.rows('challenges'))[0]?.message_id);
  await world.setSkew(-HOUR);
  await until(() => bot.said(OFF)[0]);
  await world.member('a').run('/quiz start');
  await until(() => quizRounds(world.channel)[0]);
  expect(bot.said(/Could not deliver/)).toEqual([]);
});

test('an interaction’s id moves the time on, when the host has slept through it', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  await world.pass(HOUR);
  world.skew -= DAY;
  world.discord.offset += DAY;
  expect(textOf(await world.member('a').press(dailyPosts(world.channel)[0], 0))).toContain('is closed');
});
