import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { hosting, spawnWithHealth } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, deadlineOf, quizResults, quizRounds, setUpDaily } from '../../support/play.js';
import { freePort } from '../../support/ports.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const KEYPAD = '/keypad numbers:1,3,4 hand:right';
const LOST = /gateway connection is lost/;
const BACK = /gateway is back/;
const healthy = (health) => until(async () => (await health()).status === 200);

test('a run of failed handshakes at start is backed off from, and ends in one session for each shard', async () => {
  const world = await emptyWorld();
  const { gateway, rest } = world.discord;
  world.discord.recommendedShards = 2;
  gateway.failedHandshakes = Infinity;
  const { bot, health } = await spawnWithHealth(world);
  await until(() => gateway.handshakes >= 2);
  await sleep(3 * SECOND);
  expect(gateway.handshakes).toBeLessThanOrEqual(8);
  expect(await health()).toMatchObject({ status: 503, gateway: false });
  gateway.failedHandshakes = 0;
  await until(() => bot.said(BACK).length === 2);

  await world.member('a').run(KEYPAD);
  expect(gateway.identifies.map(({ shard }) => shard[0]).sort()).toEqual([0, 1]);
  expect([gateway.connected.length, rest.matching(/callback/).length]).toEqual([2, 1]);
  expect(bot.said(LOST)).toMatchObject(Array(2).fill({ level: 40, cause: expect.stringContaining('503') }));
});

test('a gateway that lets the bot in and throws it out again is logged once, and backed off from', async () => {
  const { world, bot } = await hosting();
  const { gateway } = world.discord;
  gateway.onIdentified = gateway.onResumed = () => gateway.drop(4000);
  gateway.drop(4000);
  await sleep(4 * SECOND);
  expect(gateway.resumes).toBeLessThanOrEqual(3);
  gateway.onIdentified = gateway.onResumed = () => {};
  await until(() => bot.said(BACK)[0]);
  expect(bot.said(/gateway/)).toMatchObject([
    { cause: expect.stringContaining('4000') },
    { msg: 'The gateway is back' },
  ]);
});

test.each([
  ['asks for a reconnection', { op: 7, d: null }, 1],
  ['ends the session', { op: 9, d: false }, 2],
])('when Discord %s, one connection follows', async (_name, frame, identifies) => {
  const { world, bot } = await hosting();
  const { gateway } = world.discord;
  gateway.connected[0].socket.send(JSON.stringify(frame));
  await until(() => bot.said(BACK)[0]);
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  expect([gateway.handshakes, gateway.identifies.length]).toEqual([2, identifies]);
});

test('a session that Discord ends and hangs up on at once is logged as lost, and waits for a session start', async () => {
  const { world, bot, health } = await hosting();
  const { gateway } = world.discord;
  world.discord.sessionStartsLeft = 1;
  const { socket } = gateway.connected[0];
  // Corked, so that both frames arrive together.
  socket._socket.cork();
  socket.send(JSON.stringify({ op: 9, d: false }));
  socket.close(4000);
  socket._socket.uncork();
  await until(() => bot.said(/limit on session starts/)[0] || gateway.handshakes > 1);
  expect([gateway.handshakes, bot.said(LOST).length, (await health()).gateway]).toEqual([1, 1, false]);
});

test.each([
  ['is never answered', () => {}],
  ['is hung up on each time', (socket) => socket.close(4000)],
])('a resume that %s gives way to a new session', { timeout: 60_000 }, async (_name, insteadOfResuming) => {
  const { world, bot } = await hosting();
  const { gateway } = world.discord;
  gateway.insteadOfResuming = insteadOfResuming;
  gateway.drop(4000);
  await until(() => bot.said(BACK)[0], 30 * SECOND);
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  expect([gateway.identifies.length, gateway.connected.length]).toEqual([2, 1]);
});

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

test('a handshake that crawls and then fails does not end the process', { timeout: 60_000 }, async () => {
  const world = await emptyWorld();
  const crawling = createServer(async (socket) => {
    crawling.close();
    socket.on('error', () => {}).write('HTTP/1.1 101 Switching Protocols\r\n');
    for (let step = 0; step < 4; step++) {
      await sleep(5.5 * SECOND);
      socket.write('x-step: done\r\n');
    }
    socket.destroy();
  });
  await once(crawling.listen(0, '127.0.0.1'), 'listening');
  const { gatewayUrl } = world.discord;
  world.discord.gatewayUrl = `ws://127.0.0.1:${crawling.address().port}`;
  const bot = world.spawn();
  await once(crawling, 'connection');
  world.discord.gatewayUrl = gatewayUrl;
  await until(() => bot.said(BACK)[0] || !bot.isRunning, 40 * SECOND);
  expect([bot.plainLines, world.discord.gateway.connected.length]).toEqual([[], 1]);
});

test('with no network at start it says so once, keeps trying, and starts when Discord is there', async () => {
  const world = await emptyWorld();
  const reopen = await world.discord.unplug();
  const { bot, health } = await spawnWithHealth(world);
  await until(() => bot.said(/Cannot reach Discord/)[0]);
  expect(await health()).toMatchObject({ status: 503, api: false, database: true });
  await sleep(1.5 * SECOND);
  await reopen();
  await healthy(health);
  expect(bot.said(/Cannot reach Discord/)).toMatchObject([{ cause: expect.stringContaining('ECONNREFUSED') }]);
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
});

test('with no database at start it keeps trying, and SIGTERM still ends it cleanly', async () => {
  const world = await emptyWorld();
  const DATABASE_URL = `postgres://bot:hunter2@127.0.0.1:${await freePort()}/keypad`;
  const { bot, health } = await spawnWithHealth(world, { DATABASE_URL });
  await until(() => bot.said(/Cannot open the database/)[0]);
  expect(await health()).toMatchObject({ status: 503, database: false });
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(bot.output).not.toContain('hunter2');
});

test('the log names the database, and says whether it is new', async () => {
  const world = await emptyWorld({ postgres: false });
  for (const age of ['a new, empty', 'the existing']) {
    const bot = await world.spawn().ready();
    expect(bot.said(/^Using/)[0].msg).toBe(`Using ${age} database: ${world.database.url}`);
    await bot.kill('SIGTERM');
  }
});

test('an address that is not Discord’s API is the host’s to fix', async () => {
  const world = await emptyWorld();
  world.discord.rest.inject({ on: /./, status: 404, html: true });
  const bot = world.spawn();
  expect(await bot.exited).toBe(1);
  expect(bot.plainLines).toEqual([expect.stringContaining('Check DISCORD_API_URL')]);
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

test('with the session starts used up it waits, says why, and uses none', async () => {
  const world = await emptyWorld();
  world.discord.sessionStartsLeft = 0;
  const { bot, health } = await spawnWithHealth(world);
  await until(() => world.discord.rest.matching(/gateway\/bot/).length >= 3);
  expect(await health()).toMatchObject({ status: 503, gateway: false });
  expect([bot.said(/limit on session starts/).length, world.discord.gateway.handshakes]).toEqual([1, 0]);
  world.discord.sessionStartsLeft = 1000;
  await healthy(health);
});

test('commands that cannot be registered show in health, until they are', async () => {
  const world = await emptyWorld();
  world.discord.rest.inject({ on: /^PUT/, status: 403, code: 50001, times: Infinity });
  const { bot, health } = await spawnWithHealth(world);
  await until(async () => bot.said(/Could not register/)[0] && (await health()).scheduler);
  expect(await health()).toMatchObject({ status: 503, gateway: true, api: true, commands: false });
  world.discord.rest.release();
  await healthy(health);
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

test('a round in which the gateway died silently is not closed, and gets fresh time', async () => {
  const { world, bot } = await hosting();
  await world.member('host').run('/quiz start rounds:3');
  const round = await until(() => quizRounds(world.channel)[0]);
  await until(async () => (await world.rows('quizzes'))[0].phase === 'open');
  world.discord.gateway.dieSilently();
  await world.pass(33 * SECOND);
  await until(() => deadlineOf(round) > world.discord.now());
  expect(bot.said(LOST)).toMatchObject([{ cause: 'A heartbeat went unanswered' }]);
  expect([quizResults(world.channel), world.discord.gateway.identifies.length]).toEqual([[], 1]);
  expect(textOf(await answer(world, world.member('a'), round))).toContain('your answer');
});

test('an idle gateway that dies silently is noticed within a minute, and resumed', { timeout: 90_000 }, async () => {
  const { world, bot } = await hosting();
  // Long enough that discord.js's own watch cannot be what notices.
  world.discord.gateway.heartbeatInterval = 500 * HOUR;
  await bot.kill('SIGTERM');
  const next = await world.spawn().ready();
  world.discord.gateway.dieSilently();
  await until(() => world.discord.gateway.resumes > 0, MINUTE);
  expect(next.said(LOST)).toMatchObject([{ cause: 'A heartbeat went unanswered' }]);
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
