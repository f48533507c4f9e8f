import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { hosting, spawnWithHealth } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { answer, deadlineOf, KEYPAD, quizResults, quizRounds } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const LOST = /gateway connection is lost/;
const BACK = /gateway is back/;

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
