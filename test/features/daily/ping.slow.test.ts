import { test } from 'vitest';
import { HOUR, SECOND } from '../../../src/platform/time.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';
import { BEFORE, EDIT, expectOneWholePost, NINE, POST, setUp } from './ping-helpers.js';

test.each([
  ['after the ping', { on: POST, afterStoring: true }, HOUR],
  ['before the edit', { on: EDIT }, 10 * SECOND],
  ['after the edit', { on: EDIT, afterStoring: true }, HOUR],
])('killed %s, it ends in one whole post with one ping', async (_when, fault, away) => {
  const world = await emptyWorld(BEFORE);
  const bot = await world.spawn().ready();
  await setUp(world);
  world.discord.rest.inject({ ...fault, run: () => bot.kill(), hang: true });
  await world.jump(NINE);
  await bot.exited;
  await world.jump(away);
  await world.spawn().ready();
  await until(async () => (await world.rows('outbox')).length === 0);
  expectOneWholePost(world);
});
