import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { reminders } from '../../support/group.js';
import { dailyPosts, quizRounds, setUpDaily } from '../../support/play.js';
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

test('one server’s many messages do not hold up another’s post, and all go out', { timeout: 60_000 }, async () => {
  const parts = 130;
  const { world, guilds } = await crowd(1);
  await world.start();
  await world.organiser().run('/setup group reminder:1');
  await world.pass(HOUR);
  const db = await world.db();
  const guild_id = world.guild.id;
  for (let part = 0; part < parts; part++) {
    const members = Array.from({ length: 60 }, () => ({ guild_id, user_id: world.discord.newId() }));
    const named = members.map((member) => ({ ...member, name: 'a' }));
    const seated = members.map((member, at) => ({ ...member, seat: 60 * part + at, first_date: '2027-01-04' }));
    await db.insertInto('members').values(named).execute();
    await db.insertInto('roster').values(seated).execute();
  }
  await world.stop();
  await world.jump(23 * HOUR - MINUTE);
  await world.spawn().ready();
  const other = guilds[0].general;

  const { rest } = world.discord;
  rest.latency = 100;
  await world.pass(MINUTE);
  await until(() => reminders(world.channel)[0]);
  await world.organiser(other).run('/setup post');
  const before = reminders(world.channel).length;
  await until(() => dailyPosts(other)[1], 30 * SECOND);
  expect(reminders(world.channel).length - before).toBeLessThan(25);
  rest.latency = 0;
  await until(() => reminders(world.channel).length === parts, 30 * SECOND);
});
