import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, postedDates, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const KEYPAD = '/keypad numbers:1,3,4 hand:right';
const said = (world, pattern) => world.logs.filter(({ msg }) => pattern.test(msg));
const checks = (world) => world.discord.rest.matching(/gateway\/bot/).length;

async function withOpenChallenge() {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  return world;
}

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

test('a wrong host’s clock and a stale header hold the posts, until an id gives the time', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world);
  await world.stop();
  const stale = world.discord.now() - DAY;
  await world.jump(HOUR);
  world.skew = 30 * DAY;
  world.discord.rest.dateOf = () => stale;
  await world.start();
  const before = checks(world);
  await until(() => checks(world) >= before + 3);
  expect(await world.rows('challenges')).toEqual([]);
  await world.member('a').run(KEYPAD);
  await until(() => postedDates(world.channel).join() === '2027-01-04');
});

test('a host whose clock is wrong still measures a sleep, so one header confirms it', async () => {
  const world = await withOpenChallenge();
  await world.setSkew(-9 * HOUR);
  await world.pass(DAY);
  expect([postedDates(world.channel), said(world, /Date header/)]).toEqual([['2027-01-04', '2027-01-05'], []]);
});

test('interactions that a resume replays too late reach no handler, and the member keeps their try', async () => {
  const world = await withOpenChallenge();
  const { gateway, rest } = world.discord;
  const [post] = dailyPosts(world.channel);
  gateway.reachable = false;
  gateway.drop();
  const member = world.member('a', { patience: 1 });
  const callbacks = rest.matching(/callback/).length;
  for (let count = 0; count < 4; count++) {
    await expect(answer(world, member, post, false)).rejects.toThrow('No reply');
    await world.jump(6 * SECOND);
  }
  gateway.reachable = true;
  await until(() => said(world, /too late to answer/).length === 4);
  expect([await world.rows('results'), rest.matching(/callback/).length]).toEqual([[], callbacks]);
  member.patience = undefined;
  expect(textOf(await answer(world, member, post))).toContain('3 points');
});

test.each([1, 1.5, 1.9])('a burst of late interactions, made %f s apart, is not taken for a clock', async (gap) => {
  const world = await startWorld();
  const from = world.discord.now() - MINUTE;
  const attempts = Array.from({ length: 6 }, (_, at) => {
    const alter = (interaction) => ({ ...interaction, id: world.discord.newId(from + at * gap * SECOND) });
    return world.member('a', { alter, patience: 300 }).run(KEYPAD);
  });
  await Promise.allSettled(attempts);
  await world.member('b').run(KEYPAD);
  expect(said(world, /too late to answer/)).toHaveLength(6);
  expect(said(world, /clock is ahead/)).toEqual([]);
});

test('an interaction that is just under three seconds old is answered', async () => {
  const world = await startWorld();
  const alter = (interaction) => ({ ...interaction, id: world.discord.newId(world.discord.now() - 2900) });
  expect(textOf(await world.member('a', { alter }).run(KEYPAD))).toContain('LRL');
});

test('when the host and the headers are both ahead, the third interaction sets the clock right', async () => {
  const world = await emptyWorld();
  world.skew = HOUR;
  world.discord.rest.dateOf = (now) => now + HOUR;
  await world.start();
  for (let count = 0; count < 2; count++) {
    await expect(world.member('a', { patience: 1600 }).run(KEYPAD)).rejects.toThrow('No reply');
  }
  for (let count = 0; count < 3; count++) expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  expect(said(world, /clock is ahead/)).toMatchObject([{ seconds: 3600 }]);
});
