import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, postedDates } from '../../support/play.js';
import { until } from '../../support/until.js';
import { said, withOpenChallenge } from './wrong-date-helpers.js';

async function expectNoHarm(world) {
  await world.bot.settle();
  expect(postedDates(world.channel)).toEqual(['2027-01-04']);
  const [{ seen_at }] = await world.rows('heartbeats');
  expect(seen_at).toBeLessThan(world.discord.now() + MINUTE);
  expect((await world.rows('challenges'))[0].down_ms).toBeLessThan(MINUTE);
  expect(textOf(await answer(world, world.member('a'), dailyPosts(world.channel)[0]))).toContain('3 points');
  await world.pass(DAY);
  await until(() => postedDates(world.channel).join() === '2027-01-04,2027-01-05');
}

/** Has the bot ask Discord, with a nudge to the host's clock that is too small to matter. */
const prompt = (world) => world.setSkew(world.skew ? 0 : 400);

describe.each([30 * DAY, -30 * DAY])('with a Date header that is off by %i ms', (error) => {
  test.each(['at start', 'later'])('once, %s, the bot asks again and no harm is done', async (when) => {
    const world = await withOpenChallenge();
    if (when === 'at start') await world.stop();
    const date = new Date(world.discord.now() + error).toUTCString();
    world.discord.rest.inject({ on: /gateway\/bot/, headers: { date } });
    await (when === 'at start' ? world.start() : prompt(world));
    await until(() => said(world, /Date headers agree/)[0]);
    expect(said(world, /Posts wait until a second source/)).toHaveLength(1);
    await expectNoHarm(world);
  });

  test('and never changes, its repeats are no second source', async () => {
    const world = await withOpenChallenge();
    const stale = world.discord.now() + error;
    world.discord.rest.dateOf = () => stale;
    await prompt(world);
    await until(() => said(world, /ignores it/)[0]);
    world.discord.rest.dateOf = (now) => now;
    await expectNoHarm(world);
  });

  test('always, it loses to an id and the host’s clock, also in a new session', async () => {
    const world = await withOpenChallenge();
    await world.stop();
    world.discord.rest.dateOf = (now) => now + error;
    await world.start();
    for (let count = 0; count < 2; count++) {
      expect(textOf(await world.member('b').run('/daily'))).toContain('2027-01-04');
    }
    const { gateway } = world.discord;
    const sessions = gateway.identifies.length;
    gateway.connected[0].socket.send(JSON.stringify({ op: 9, d: false }));
    await until(() => gateway.identifies.length > sessions);
    for (let count = 0; count < 4; count++) await sleep(SECOND).then(() => prompt(world));
    world.discord.rest.dateOf = (now) => now;
    await expectNoHarm(world);
  });
});
