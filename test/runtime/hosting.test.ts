import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/platform/time.js';
import { hosting } from '../support/hosting.js';
import { dailyPosts, setUpDaily } from '../support/play.js';
import { freePort } from '../support/ports.js';
import { until } from '../support/until.js';
import { emptyWorld, startWorld } from '../support/world.js';

const POST = /^POST \/channels\/\d+\/messages$/;

test('a setting in the environment wins over the one in .env', async () => {
  const world = await emptyWorld();
  writeFileSync(join(world.folder, '.env'), 'SHARD_COUNT=3\n');
  await world.spawn({ SHARD_COUNT: '1' }).ready();
  expect(world.discord.gateway.identifies[0].shard).toEqual([0, 1]);
});

test('the invite link asks for what posts, threads and quizzes need, and nothing more', async () => {
  const { logs } = await startWorld();
  const bits = BigInt(/permissions=(\d+)/.exec(JSON.stringify(logs))[1]);
  expect(
    Object.keys(Permission)
      .filter((name) => bits & Permission[name])
      .sort(),
  ).toEqual([
    'CreatePublicThreads',
    'EmbedLinks',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});

test('/healthz gives its five parts and the time of the last tick', async () => {
  const world = await emptyWorld();
  const port = await freePort();
  await world.start({ HEALTH_PORT: String(port) });
  await world.pass(HOUR);
  const { lastTick, ...parts } = await (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  expect(parts).toEqual({ gateway: true, api: true, commands: true, database: true, scheduler: true });
  expect(Math.abs(Date.parse(lastTick) - world.discord.now())).toBeLessThan(15 * SECOND);
});

test('the last of the day’s session starts is left unused', async () => {
  const world = await emptyWorld();
  world.discord.sessionStartsLeft = 1;
  const bot = world.spawn();
  const { gateway } = world.discord;
  await until(() => bot.said(/limit on session starts/)[0] || gateway.handshakes);
  expect(gateway.handshakes).toBe(0);
});

test('a clock that is four seconds off gets no warning, and one that is seven seconds off does', async () => {
  const world = await startWorld();
  const warnings = () => world.logs.filter(({ msg }) => /clock is ahead/.test(msg)).length;
  await world.setSkew(4 * SECOND);
  expect(warnings()).toBe(0);
  await world.setSkew(7 * SECOND);
  expect(warnings()).toBe(1);
});

test('one 5xx answer prompts a check of Discord, and is no outage if that succeeds', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  const { rest } = world.discord;
  await setUpDaily(world);
  let checksBefore = Infinity;
  const checks = () => rest.matching(/gateway\/bot/).length;
  const noteChecks = () => {
    checksBefore = checks();
  };
  rest.inject({ on: POST, status: 500, run: noteChecks });
  await world.pass(HOUR);
  await until(() => checks() > checksBefore && dailyPosts(world.channel)[0]);
  expect(world.logs.filter(({ msg }) => /Cannot reach Discord/.test(msg))).toEqual([]);
});

test('SIGTERM lets a post in flight finish and be recorded', async () => {
  const { world, bot } = await hosting();
  world.discord.rest.inject({ on: POST, run: () => bot.child.kill('SIGTERM'), delay: 400 });
  await world.pass(HOUR);
  expect(await bot.exited).toBe(0);
  expect(await world.rows('challenges')).toMatchObject([{ message_id: dailyPosts(world.channel)[0].id }]);
});
