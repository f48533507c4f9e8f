import { expect, test } from 'vitest';
import { SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { until } from '../../support/until.js';
import { LOOK, NINE, POST, setUp } from './astray-helpers.js';

test('posts that are due together make no look, however long they wait behind each other', async () => {
  const world = await setUp();
  const db = await world.db();
  const [[server], [schedule]] = [await world.rows('servers'), await world.rows('schedules')];
  const guilds = Array.from({ length: 210 }, () => world.discord.addGuild());
  await db
    .insertInto('servers')
    .values(guilds.map(({ id }) => ({ ...server, guild_id: id })))
    .execute();
  const schedules = guilds.map(({ id, general }) => ({ ...schedule, guild_id: id, channel_id: general.id }));
  await db.insertInto('schedules').values(schedules).execute();
  // Each post takes ten seconds of the clock, so the last is over half an hour behind.
  world.discord.rest.inject({ on: POST, times: Infinity, run: () => (world.discord.offset += 10 * SECOND) });
  await world.pass(NINE);
  await until(() => guilds.every(({ general }) => general.messages.length > 0));
  expect(world.discord.rest.matching(LOOK)).toEqual([]);
  for (const { general } of guilds)
    expect(general.messages.map(textOf)).toEqual([expect.stringContaining(`<@&${schedule.role_id}>`)]);
});
