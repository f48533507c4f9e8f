import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { quizRounds, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

/** Many servers whose post is due in an hour. */
async function crowd(count: number) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world);
  const db = await world.db();
  const [[server], [schedule]] = [await world.rows('servers'), await world.rows('schedules')];
  const guilds = Array.from({ length: count }, () => world.discord.addGuild());
  const servers = guilds.map(({ id }) => ({ ...server, guild_id: id }));
  const schedules = guilds.map(({ id, general }) => ({ ...schedule, guild_id: id, channel_id: general.id }));
  await db.insertInto('servers').values(servers).execute();
  await db.insertInto('schedules').values(schedules).execute();
  await world.stop();
  return { world, guilds };
}

test('the posts that wait out a global 429 do not leave in a burst that brings more', { timeout: 60_000 }, async () => {
  const { world, guilds } = await crowd(300);
  const { rest } = world.discord;
  rest.inject({ on: /^POST \/channels/, status: 429, retryAfter: 4, headers: { 'x-ratelimit-global': 'true' } });
  await world.jump(HOUR - 5 * MINUTE);
  await world.spawn().ready();
  await world.pass(5 * MINUTE);
  await until(() => guilds.every(({ general }) => general.messages.length === 1), 40 * SECOND);
  expect(rest.requests.filter(({ status }) => status === 429).length).toBeLessThan(60);
});

test('a quiz does not wait behind all the late posts of other servers', { timeout: 60_000 }, async () => {
  const { world } = await crowd(900);
  const { rest } = world.discord;
  await world.jump(2 * HOUR);
  await world.spawn().ready();
  await until(() => rest.count > 600, 30 * SECOND);
  const channel = world.discord.addGuild().general;
  await world.member('host', { channel }).run('/quiz start');
  const before = rest.count;
  await until(() => quizRounds(channel)[0]);
  expect(rest.count - before).toBeLessThan(280);
});
