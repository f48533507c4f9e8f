import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/platform/time.js';
import { POSTGRES } from '../support/database.js';
import { hosting } from '../support/hosting.js';
import { emptyWorld } from '../support/world.js';

const POST = /^POST \/channels\/\d+\/messages$/;

test('with Discord away at start, the waits between tries are a second and then two', async () => {
  const world = await emptyWorld();
  const { rest } = world.discord;
  rest.inject({ on: /gateway\/bot/, status: 503, times: 4 });
  await world.start();
  // Each try is a request and one immediate repeat.
  const [, first, , second, third] = rest.matching(/gateway\/bot/).map(({ at }) => at);
  expect(second - first).toBeGreaterThan(0.9 * SECOND);
  expect(third - second).toBeGreaterThan(1.9 * SECOND);
});

test('SIGTERM does not wait for a post that hangs until its request times out', async () => {
  const { world, bot } = await hosting();
  world.discord.rest.inject({ on: POST, run: () => bot.child.kill('SIGTERM'), hang: true });
  await world.pass(HOUR);
  expect(await bot.exited).toBe(0);
  expect(await world.rows('outbox')).toMatchObject([{ failures: 0 }]);
});

test.runIf(POSTGRES)('a database that does not answer in time fails /healthz', async () => {
  const { world, health } = await hosting();
  const lock = await (await world.db()).startTransaction().execute();
  await sql`lock table schema_version`.execute(lock);
  const released = sleep(4 * SECOND).then(() => lock.rollback().execute());
  expect(await health()).toMatchObject({ status: 503, database: false });
  await released;
  expect(await health()).toMatchObject({ database: true });
});
