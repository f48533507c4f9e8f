import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, KEYPAD, postedDates, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';
import { said, withOpenChallenge } from './wrong-date-helpers.js';

const checks = (world) => world.discord.rest.matching(/gateway\/bot/).length;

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
