import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, deadlineOf, postedDates, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };
const NINE = '2027-01-04T09:00+09:00';
const POST = /^POST \/channels\/\d+\/messages$/;
const status = async (world, channel?) => textOf(await world.organiser(channel).run('/setup status'));
const isRecorded = async (world) => (await world.rows('challenges'))[0]?.message_id;

test.each([2 * SECOND, HOUR, 20 * HOUR])(
  'a post stored but answered with 500 is found %i ms later, in a busy channel',
  async (later) => {
    const world = await startWorld(BEFORE);
    await setUpDaily(world);
    await world.pass('2027-01-04T08:59+09:00');
    for (let count = 0; count < 230; count++) world.discord.storeMessage(world.channel.id, { content: 'chat' });
    world.discord.rest.inject({ on: POST, afterStoring: true, status: 500 });
    await world.pass(NINE);
    await world.jump(later);
    expect(dailyPosts(world.channel).map(({ id }) => id)).toEqual([await isRecorded(world)]);
  },
);

test('a post that may be out is not sent again while the history cannot be read', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.discord.rest.inject({ on: POST, afterStoring: true, status: 500 });
  await world.pass(NINE);
  world.channel.botPermissions &= ~Permission.ReadMessageHistory;
  await world.jump(HOUR);
  expect(await status(world)).toContain('Read Message History');
  world.channel.botPermissions = ALL_PERMISSIONS;
  await world.pass(HOUR);
  expect(dailyPosts(world.channel).map(({ id }) => id)).toEqual([await isRecorded(world)]);
});

test('set-up names what is missing, retries back off, and the post comes once when it is allowed', async () => {
  const world = await startWorld(BEFORE);
  const channel = world.discord.addChannel(world.guild, {
    botPermissions: ALL_PERMISSIONS & ~Permission.ViewChannel & ~Permission.SendMessages & ~Permission.EmbedLinks,
  });
  const reply = await world.organiser().run(`/setup daily channel:${channel.id} ${SEOUL_AT_NINE}`);
  expect(textOf(reply)).toContain('the bot is missing: **View Channel**, **Send Messages**.');
  await world.pass(NINE);
  for (let minute = 0; minute < 60; minute++) await world.pass(MINUTE + SECOND);
  expect(world.discord.rest.matching(POST)).toHaveLength(8);
  expect(await status(world)).toMatch(/not allowed to post.*2027-01-04 is not out yet/s);

  channel.botPermissions = ALL_PERMISSIONS;
  await world.pass('2027-01-04T22:00+09:00');
  await world.pass(HOUR);
  expect(dailyPosts(channel).map(deadlineOf)).toEqual([Date.parse('2027-01-06T09:00+09:00')]);
  expect(await status(world)).toContain('A post has gone out since');
});

test('a post that cannot go out on its day is dropped, and so is one that waits when a pause begins', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.channel.botPermissions = 0n;
  await world.pass(NINE);
  await world.pass(DAY);
  await world.organiser().run('/setup pause');
  world.channel.botPermissions = ALL_PERMISSIONS;
  await world.pass(HOUR);
  expect(postedDates(world.channel)).toEqual([]);
  expect(await world.rows('outbox')).toEqual([]);
});

test('a deleted channel stops only its own server, whose status says why', async () => {
  const world = await startWorld(BEFORE);
  const other = world.discord.addGuild().general;
  const lobby = world.discord.addChannel(world.guild);
  await setUpDaily(world);
  await setUpDaily(world, SEOUL_AT_NINE, other);
  world.discord.channels.delete(world.channel.id);
  await world.pass(NINE);
  await world.pass(DAY);
  expect(postedDates(other)).toEqual(['2027-01-04', '2027-01-05']);
  expect(world.discord.rest.matching(POST)).toHaveLength(3);
  expect(await status(world, lobby)).toMatch(/The channel was deleted.*Next run\*\*\nStopped/s);

  expect(textOf(await world.organiser(lobby).run('/setup pause until:2027-02-01'))).toContain('Stopped');
  await setUpDaily(world, SEOUL_AT_NINE, lobby);
  await world.organiser(lobby).run('/setup post');
  await world.bot.settle();
  expect(postedDates(lobby)).toEqual(['2027-01-05']);
});

test('when only the thread fails, only the thread is tried again', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world, `${SEOUL_AT_NINE} thread:true`);
  world.discord.rest.inject({ on: /threads$/, status: 403, code: 50013 });
  world.discord.rest.inject({ on: /threads$/, status: 502, afterStoring: true });
  await world.pass(NINE);
  expect(await status(world)).toContain('Create Public Threads');
  await world.pass(2 * MINUTE);
  await world.pass(2 * MINUTE);
  expect(dailyPosts(world.channel)).toMatchObject([{ thread: { name: 'Daily challenge 2027-01-04' } }]);
  expect(world.discord.rest.matching(POST)).toHaveLength(1);
  expect(await status(world)).toContain('Last error**\nNone');
});

test('the role is pinged once, and nothing else ever pings', async () => {
  const world = await startWorld(BEFORE);
  const role = world.discord.newId();
  expect(textOf(await setUpDaily(world, `${SEOUL_AT_NINE} role:${world.guild.id}`))).toContain(
    'does not ping everyone',
  );
  await setUpDaily(world, `${SEOUL_AT_NINE} role:${role}`);
  await world.pass(NINE);
  const member = world.member('@everyone');
  await member.press(await answer(world, member, dailyPosts(world.channel)[0]), 'Share my result');
  await member.run('/leaderboard');
  const sent = world.discord.rest
    .matching(/^POST/)
    .map(({ body }) => body.data ?? body)
    .filter((body) => !body.custom_id);
  const pinging = sent.filter(({ allowed_mentions }) => JSON.stringify(allowed_mentions) !== '{"parse":[]}');
  expect(pinging).toMatchObject([{ allowed_mentions: { parse: [], roles: [role] } }]);
  expect(pinging[0].content).toBe(`The daily challenge of 2027-01-04 is out. <@&${role}>`);
});

test('a post that Cloudflare turned away is sent again, though the history cannot be read', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.channel.botPermissions &= ~Permission.ReadMessageHistory;
  world.discord.rest.inject({ on: POST, status: 403, html: true });
  await world.pass(NINE);
  await world.pass(HOUR);
  expect(postedDates(world.channel)).toEqual(['2027-01-04']);
});

test('a press confirms a post that the bot may not look for', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.channel.botPermissions &= ~Permission.ReadMessageHistory;
  world.discord.rest.inject({ on: POST, afterStoring: true, status: 500 });
  await world.pass(NINE);
  await world.jump(HOUR);
  const member = world.member('a');
  await answer(world, member, dailyPosts(world.channel)[0]);
  expect(textOf(await member.run('/daily'))).toContain('3 points · streak 1');
  expect(await status(world)).toMatch(/Last post\*\*\n\[2027-01-04.*A post has gone out since/s);
  expect(await world.rows('outbox')).toEqual([]);
});

test('doubt about a channel that is now closed does not hold up the post in a new one', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.discord.rest.inject({ on: POST, status: 502 });
  await world.pass(NINE);
  world.channel.botPermissions = 0n;
  const next = world.discord.addChannel(world.guild);
  await setUpDaily(world, SEOUL_AT_NINE, next);
  await world.bot.settle();
  expect(postedDates(next)).toEqual(['2027-01-04']);
});

test('a server that erases its data and starts again at once gets a new post', async () => {
  const world = await startWorld(BEFORE);
  const organiser = world.organiser();
  for (const erases of [true, false]) {
    await setUpDaily(world);
    await organiser.run('/setup post');
    await world.bot.settle();
    if (erases) await organiser.press(await organiser.run('/setup erase'), 0);
  }
  expect(textOf(await answer(world, organiser, dailyPosts(world.channel)[1]))).toContain('3 points');
});

test('/setup post in the same instant as the scheduled post makes one post and no error', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  for (let day = 0; day < 10; day++) {
    world.discord.offset += day === 0 ? HOUR : DAY;
    await Promise.all([world.organiser().run('/setup post'), world.bot.settle()]);
    await world.bot.settle();
  }
  expect(new Set(postedDates(world.channel)).size).toBe(dailyPosts(world.channel).length);
  expect([dailyPosts(world.channel).length, world.logs.filter(({ level }) => level >= 50)]).toEqual([10, []]);
});

test('short outages add up', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  await world.pass(NINE);
  const minutesDown = async () => Math.floor((await world.rows('challenges'))[0].down_ms / MINUTE);
  for (let count = 0; count < 10; count++) await world.jump(30 * SECOND);
  expect(await minutesDown()).toBe(5);
});
