import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { dump } from '../../support/database.js';
import { buttonsOf, textOf } from '../../support/member.js';
import {
  answer,
  dailyPosts,
  deleteMessage,
  postedDates,
  SEOUL_AT_NINE,
  setUpDaily,
  solutionsOn,
} from '../../support/play.js';
import { LOOK, NINE, POST, setUp } from './astray-helpers.js';

const pings = (world) => world.discord.rest.matching(POST).filter(({ body }) => body.allowed_mentions.roles).length;

async function postByHand(world, channel?) {
  const reply = await world.organiser(channel).run('/setup post');
  await world.bot.settle();
  return reply;
}

/** Takes a backup, and returns the function that restores it at a given time. */
async function backUp(world) {
  const db = await world.db();
  const tables = await dump(db);
  return async (at: string | number) => {
    await world.stop();
    await db.deleteFrom('servers').execute();
    for (const table of ['servers', 'schedules', 'challenges', 'outbox']) {
      for (const row of tables[table]) await db.insertInto(table).values(row).execute();
    }
    await world.jump(at);
    await world.start();
  };
}

test('/setup post puts a deleted post back as it was, with its answers and a thread, and pings nobody', async () => {
  const world = await setUp('thread:true');
  await world.pass(NINE);
  await world.pass(DAY);
  const [ann, deleted] = [world.member('ann'), dailyPosts(world.channel)[1]];
  await answer(world, ann, deleted);
  deleteMessage(world.channel, deleted);
  await Promise.all([postByHand(world), postByHand(world)]);

  const [, again, ...more] = dailyPosts(world.channel);
  expect(more).toEqual([]);
  expect(textOf(again)).toBe(textOf(deleted).replace(/^<@&\d+>\n/, ''));
  expect(buttonsOf(again).map(({ custom_id }) => custom_id)).toEqual(
    buttonsOf(deleted).map(({ custom_id }) => custom_id),
  );
  expect(solutionsOn(again)).toEqual(['2027-01-04']);
  expect(again.thread.name).toBe('Daily challenge 2027-01-05');
  expect(pings(world)).toBe(2);
  expect(textOf(await answer(world, ann, again, false))).toMatch(/already finished.*3 points/s);
  expect(textOf(await world.organiser().run('/setup status'))).toContain(again.id);

  deleteMessage(world.channel, again);
  await postByHand(world);
  expect(postedDates(world.channel)).toEqual(['2027-01-04', '2027-01-05']);
});

test('/setup post repeats only a post that is gone, even where the history cannot be read', async () => {
  const world = await setUp();
  await world.pass(NINE);
  world.channel.botPermissions &= ~Permission.ReadMessageHistory;
  const before = structuredClone(dailyPosts(world.channel));
  expect(textOf(await postByHand(world))).toContain('already out');
  expect(dailyPosts(world.channel)).toMatchObject([{ id: before[0].id, components: before[0].components }]);
  deleteMessage(world.channel, world.channel.messages[0]);
  await postByHand(world);
  const idsOn = (post) => buttonsOf(post).map(({ custom_id }) => custom_id);
  expect(dailyPosts(world.channel).map(idsOn)).toEqual(before.map(idsOn));
});

test('a post that was deleted with its channel comes back in the new one, once, through a failure', async () => {
  const world = await setUp();
  await world.pass(NINE);
  const next = world.discord.addChannel(world.guild);
  world.discord.channels.delete(world.channel.id);
  await setUpDaily(world, SEOUL_AT_NINE, next);
  world.discord.rest.inject({ on: POST, afterStoring: true, status: 500 });
  await postByHand(world, next);
  await world.pass(HOUR);
  expect(dailyPosts(next).map(({ id }) => id)).toEqual([(await world.rows('challenges'))[0].message_id]);
});

test('yesterday’s deleted post comes back while it is open, and not after', async () => {
  for (const [at, dates] of [
    ['2027-01-05T08:00+09:00', ['2027-01-04', '2027-01-05']],
    ['2027-01-05T10:00+09:00', ['2027-01-05']],
  ]) {
    const world = await setUp();
    await world.pass(NINE);
    deleteMessage(world.channel, dailyPosts(world.channel)[0]);
    await world.organiser().run('/setup pause');
    await world.pass(at);
    await postByHand(world);
    expect(postedDates(world.channel).sort()).toEqual(dates);
  }
});

test.each([10 * SECOND, 5 * HOUR])(
  'a backup restored %i ms after the post gives one that replaces it, with no ping',
  async (later) => {
    const world = await setUp();
    const restore = await backUp(world);
    for (let count = 0; count < 230; count++) world.discord.storeMessage(world.channel.id, { content: 'chat' });
    await world.pass(NINE);
    await restore(later);
    const [first, second, ...more] = dailyPosts(world.channel);
    expect([pings(world), more]).toEqual([1, []]);
    expect(textOf(second)).toMatch(/^This replaces today’s earlier post/);

    const ann = world.member('ann');
    const pressed = await ann.press(first, 0);
    const told = pressed.custom_id ? await ann.submit(pressed, 'L') : pressed;
    expect(textOf(told)).toMatch(new RegExp(`replaces it: https://discord.com/channels/.*/${second.id}$`));
    expect(textOf(await answer(world, ann, second))).toContain('3 points');
    await world.pass(DAY);
    expect(pings(world)).toBe(2);
  },
);

test('after a restore, /setup post finds a post that was made by hand, whose buttons meanwhile point to /daily', async () => {
  const world = await setUp('kind:missing');
  const restore = await backUp(world);
  await postByHand(world);
  await restore(HOUR);
  expect(textOf(await world.member('ann').press(dailyPosts(world.channel)[0], 0))).toContain('use </daily:');
  await postByHand(world);
  expect(textOf(dailyPosts(world.channel)[1])).toMatch(/^This replaces/);
  expect(pings(world)).toBe(1);
});

test('a backup restored before the scheduled time gives no second ping for a post that was made by hand', async () => {
  const world = await setUp();
  const restore = await backUp(world);
  await postByHand(world);
  await restore(HOUR);
  await world.pass(NINE);
  expect(dailyPosts(world.channel).map((post) => textOf(post).slice(0, 3))).toEqual(['<@&', 'Thi']);
  expect(pings(world)).toBe(1);

  const looks = world.discord.rest.matching(LOOK).length;
  await world.pass(DAY);
  expect([pings(world), world.discord.rest.matching(LOOK).length]).toEqual([2, looks]);
});

test('neither a quick restart nor a long outage without one makes the day’s post look in the channel', async () => {
  const world = await setUp();
  await world.stop();
  await world.jump(5 * MINUTE);
  await world.start();
  await world.jump(2 * HOUR);
  await world.pass(NINE);
  expect([pings(world), world.discord.rest.matching(LOOK)]).toEqual([1, []]);
});

test('a backup that was taken while the post waited in the outbox gives no second ping', async () => {
  const world = await setUp();
  world.discord.rest.inject({ on: POST, status: 429, retryAfter: 60 });
  await world.pass(NINE);
  const restore = await backUp(world);
  await world.pass(2 * MINUTE);
  const before = pings(world);
  await restore(HOUR);
  expect(dailyPosts(world.channel).map((post) => textOf(post).slice(0, 3))).toEqual(['<@&', 'Thi']);
  expect(pings(world)).toBe(before);
});

test.each([
  ['cannot be read', (world) => (world.channel.botPermissions &= ~Permission.ReadMessageHistory)],
  [
    'is too long to read',
    (world) => Array.from({ length: 3000 }, () => world.discord.storeMessage(world.channel.id, {})),
  ],
])('where the history %s, a late post pings nobody and says that it replaces any other', async (_title, prepare) => {
  const world = await setUp();
  const restore = await backUp(world);
  prepare(world);
  await world.pass(NINE);
  await restore(HOUR);
  expect(textOf(dailyPosts(world.channel)[1])).toMatch(/^If today’s challenge was already posted/);
  expect(pings(world)).toBe(1);
});

test('a late post waits for its look, and goes out as usual if that finds only other dates', async () => {
  const world = await setUp();
  await world.pass(NINE);
  const restore = await backUp(world);
  world.discord.rest.inject({ on: LOOK, status: 502, times: Infinity });
  await restore(DAY + HOUR);
  expect(postedDates(world.channel)).toEqual(['2027-01-04']);
  world.discord.rest.release();
  await world.pass(MINUTE);
  expect(textOf(dailyPosts(world.channel)[1])).toMatch(/^<@&\d+>\n###/);
  expect(pings(world)).toBe(2);
});
