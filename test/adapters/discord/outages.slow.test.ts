import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { healthy, hosting } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { dailyPosts, KEYPAD, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

test.each([
  [502, {}],
  [429, { 'retry-after': '1' }],
  [200, {}],
])('a %i whose body is cut short does not end the process, and the post goes out', async (status, headers) => {
  const { world, bot } = await hosting();
  world.discord.rest.inject({ on: /^POST \/channels/, status, headers, cutShort: true });
  await world.pass(HOUR);
  await until(() => dailyPosts(world.channel)[0] || !bot.isRunning);
  expect([bot.plainLines, dailyPosts(world.channel).length]).toEqual([[], 1]);
});

test.each([
  ['429 with an hour’s Retry-After', { status: 429, retryAfter: 3600 }],
  ['429 with no Retry-After', { status: 429, html: true }],
  ['403 from Cloudflare', { status: 403, html: true }],
])('a ban, as %s, is an outage: logged, unhealthy, left alone, and excused', async (_name, ban) => {
  const { world, bot, health } = await hosting();
  const { rest } = world.discord;
  await world.pass(HOUR);
  await until(async () => (await world.rows('challenges'))[0]?.message_id);
  const others = Array.from({ length: 40 }, () => world.discord.addGuild().general);
  for (const channel of others) await setUpDaily(world, 'time:9:30 timezone:Asia/Seoul', channel);

  rest.inject({ on: /./, ...ban, times: Infinity });
  const before = rest.count;
  await world
    .member('a', { patience: 100 })
    .run('/quiz start')
    .catch(() => {});
  await until(async () => !(await health()).api);
  await world.jump(2 * HOUR);
  await sleep(3 * SECOND);
  expect((await health()).status).toBe(503);
  expect(rest.count - before).toBeLessThan(10);
  expect(bot.said(/refusing this machine’s address/)).toMatchObject([
    { cause: expect.stringContaining(`${ban.status}`) },
  ]);

  rest.release();
  await world.jump(MINUTE);
  await until(() => others.every((channel) => dailyPosts(channel).length === 1));
  await healthy(health);
  expect((await world.rows('challenges', { guild_id: world.guild.id }))[0].down_ms).toBeGreaterThan(2 * HOUR);
  expect(await world.rows('quizzes')).toMatchObject([{ ending: 'outage' }]);
});

test('a ban that begins among many posts stops them at once', async () => {
  const { world, health } = await hosting();
  const { rest } = world.discord;
  const channels = Array.from({ length: 120 }, () => world.discord.addGuild().general);
  for (const channel of channels) await setUpDaily(world, undefined, channel);
  const ban = () => rest.inject({ on: /./, status: 429, html: true, times: Infinity });
  rest.inject({ on: /^POST \/channels/, run: ban });
  await world.pass(HOUR);
  await until(async () => !(await health()).api);
  await sleep(2 * SECOND);
  expect(rest.requests.filter(({ status }) => status === 429).length).toBeLessThan(40);
});

async function loseReply(world) {
  const lost = () => world.logs.filter(({ msg }) => msg === 'Could not deliver a reply').length;
  const before = lost();
  await expect(world.member('a', { patience: 100 }).run('/daily')).rejects.toThrow('No reply');
  await until(() => lost() > before);
}

test('a lost reply stops no post and is no outage, and a run of them is one', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world);
  const minutesDown = async () => Math.floor((await world.rows('challenges'))[0].down_ms / MINUTE);
  world.discord.rest.inject({ on: /callback/, status: 503, times: Infinity });
  await loseReply(world);
  await world.pass(HOUR);
  await world.pass(30 * MINUTE);
  expect([dailyPosts(world.channel).length, await minutesDown()]).toEqual([1, 0]);
  expect(world.discord.rest.matching(/callback/).filter(({ line }) => !line.includes('token-of-'))).toEqual([]);

  await loseReply(world);
  await world.bot.settle();
  expect(await minutesDown()).toBe(30);
  world.discord.rest.release();
  await world.member('a').run('/daily');
  await world.pass(HOUR);
  world.discord.rest.inject({ on: /callback/, status: 503, times: Infinity });
  await loseReply(world);
  await world.bot.settle();
  expect(await minutesDown()).toBe(30);
});

test('a reply that meets a short 429 is sent again', async () => {
  const world = await startWorld();
  world.discord.rest.inject({ on: /callback/, status: 429, retryAfter: 0.2 });
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
});

test('a tick that is merely slow is no outage', async () => {
  const { world } = await hosting({ postgres: false });
  await world.pass(HOUR);
  await until(async () => (await world.rows('challenges'))[0]?.message_id);
  const other = world.discord.addGuild().general;
  await setUpDaily(world, 'time:9:01 timezone:Asia/Seoul', other);
  await world.pass(58 * SECOND);
  await sleep(SECOND);
  // The next post comes due while another program holds the write lock.
  await (await world.db()).transaction().execute(() => sleep(7 * SECOND));
  await until(() => dailyPosts(other)[0]);
  await sleep(SECOND);
  expect((await world.rows('challenges', { guild_id: world.guild.id }))[0].down_ms).toBe(0);
});
