import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SECOND } from '../../../src/platform/time.js';
import { healthy, spawnWithHealth } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { KEYPAD } from '../../support/play.js';
import { freePort } from '../../support/ports.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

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
