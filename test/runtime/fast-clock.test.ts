import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyToPostgres } from '../../src/platform/db/copy.js';
import { ONLY_SHARD } from '../../src/platform/db/shards.js';
import { createLogger } from '../../src/platform/log.js';
import { DAY, HOUR, MINUTE } from '../../src/platform/time.js';
import { repairFutureTimes } from '../../src/runtime/repair/future-times.js';
import { historyOf } from '../../src/shared/streaks.js';
import { BUSY_FROM, useEverything } from '../support/busy-server.js';
import { dump, POSTGRES } from '../support/database.js';
import { pingedBy, reminders, standingsOn, summaries } from '../support/group.js';
import { textOf } from '../support/member.js';
import { dailyPosts, postedDates, setUpDaily, solutionsOn } from '../support/play.js';
import { emptyWorld, startWorld } from '../support/world.js';

// The samples were left by a release of format 4 whose clock ran ahead for 3 s at 19:00 on 2027-01-05, Seoul time.
// Its servers, in order, and when they post:
// - busy, 0:30. A quiz was running. Ann solved that day's challenge; she and Bob then solved the one that came early.
// - quiet, 3:00.
// - fresh, 1:00. It had had no post yet. Cho solved the one that came early.
// - paused until 2030. A quiz was started during the 3 s.
// - refusing, 9:00, and removed, 9:00. Discord refused their posts.
// - western, 20:00 in New York.
const SERVERS = ['busy', 'quiet', 'fresh', 'paused', 'refusing', 'removed', 'western'];
const SOON_AFTER = '2027-01-05T19:10+09:00';

async function repair(world, shards = ONLY_SHARD) {
  const lines = [];
  const log = createLogger('info', undefined, { write: (line) => lines.push(JSON.parse(line)) });
  await repairFutureTimes(await world.db(), shards, world.discord.now(), log);
  return lines;
}

async function damagedWorld(sample: string, at = SOON_AFTER) {
  const world = await emptyWorld({ at });
  const file = join(world.folder, 'keypad.db');
  copyFileSync(`test/fixtures/fast-clock/${sample}.db`, file);
  if (POSTGRES) await copyToPostgres(file, world.database.url);
  const channels = {};
  for (const name of SERVERS) {
    const guild = name === 'busy' ? world.guild : world.discord.addGuild();
    const [{ channel_id }] = await world.rows('schedules', { guild_id: guild.id });
    channels[name] = world.discord.addChannel(guild, { id: channel_id });
  }
  const member = async (name, channel) => {
    const person = world.discord.member(name, channel);
    person.user.id = (await world.rows('members', { name }))[0].user_id;
    return person;
  };
  return { world, channels, member };
}

const contents = async (world) => dump(await world.db());

test.each(['year', 'nine-hours'])(
  'the sample "%s" is left with no record of the future, and says so once',
  async (sample) => {
    const { world } = await damagedWorld(sample);
    expect(await repair(world)).toMatchObject([{ level: 40, repaired: { heartbeats: 1, quizzes: 2 } }]);
    const tables = await contents(world);
    const isAhead = ([name, value]) => typeof value === 'number' && name.endsWith('_at') && value > world.discord.now();
    const stillAhead = Object.entries(tables).flatMap(([table, rows]) =>
      rows.flatMap((row) => Object.entries(row).filter(isAhead)).map(([name]) => `${table}.${name}`),
    );
    // An early post's buttons carry its `created_at`, so that stays as its name.
    const named = sample === 'year' ? [] : ['challenges.created_at'];
    expect(new Set(stillAhead)).toEqual(
      new Set([...named, 'challenges.closes_at', 'outbox.expires_at', 'schedules.next_at']),
    );
    expect(tables.quizzes.map(({ phase }) => phase)).toEqual(['ended', 'ended']);
    expect(await repair(world)).toEqual([]);
    expect(await contents(world)).toEqual(tables);
  },
);

test('after a year fast, every server gets its next post on time, and a pause holds', async () => {
  const { world, channels } = await damagedWorld('year');
  await repair(world);
  await world.start();
  expect(Object.values(channels).flatMap(postedDates)).toEqual([]);
  await world.pass('2027-01-06T10:00+09:00');
  expect(Object.values(channels).map((channel) => postedDates(channel).join())).toEqual([
    ...['2027-01-06', '2027-01-06', '2027-01-06', '', '2027-01-06', '2027-01-06'],
    '2027-01-05',
  ]);
});

test('a repair that comes weeks later sends that day’s overdue post, and breaks no streak', async () => {
  const { world, channels } = await damagedWorld('year', '2027-02-10T12:00+09:00');
  await repair(world);
  await world.start();
  expect([channels.busy, channels.fresh].map(postedDates)).toEqual([['2027-02-10'], ['2027-02-10']]);
  const [moved] = await world.rows('challenges', { guild_id: channels.fresh.guildId, date: '2027-01-05' });
  expect(moved).toMatchObject({ closes_at: Date.parse('2027-01-07T01:00+09:00'), down_ms: HOUR });
});

test('points scored a year ahead land on the boards of the day on which their post went out', async () => {
  const { world, channels, member } = await damagedWorld('year');
  await repair(world);
  const pointsOf = async (name, board) => {
    const totals = await world.rows('totals', { user_id: (await member(name)).id, board });
    return Object.fromEntries(totals.map(({ period, points }) => [period, points]));
  };
  const everywhere = (points) => ({ all: points, 'month 2027-01': points, 'week 2027-01-04': points });
  expect(await pointsOf('ann', 'daily')).toEqual(everywhere(6));
  expect(await pointsOf('bob', 'daily')).toEqual(everywhere(3));
  expect(await pointsOf('cho', 'daily')).toEqual(everywhere(3));
  expect(await pointsOf('bob', 'quiz')).toEqual({ ...everywhere(1), 'day 2027-01-05': 1 });
  const results = (await world.rows('results')).map(({ date, points }) => `${date} ${points}`);
  expect(results.sort()).toEqual(['2027-01-05 3', '2027-01-05 3', '2027-01-05 6']);
  await world.start();
  expect(textOf(await (await member('cho', channels.fresh)).run('/daily'))).toMatch(/2027-01-05.*3 points · streak 1/s);
});

test.each(['year', 'nine-hours'])(
  'in the sample "%s", only a challenge whose solution went out is closed',
  async (sample) => {
    const { world, channels } = await damagedWorld(sample);
    await repair(world);
    await world.start();
    const seenIn = (channel) => world.discord.member('dan', channel);
    const history = await historyOf(await world.db(), channels.quiet.guildId, '1', world.discord.now());
    expect(history[0]).toMatchObject({ date: '2027-01-05', outcome: 'outage' });
    for (const channel of [channels.refusing, channels.western]) {
      expect(textOf(await seenIn(channel).run('/daily'))).toContain('Closes');
      const [open] = (await world.rows('challenges', { guild_id: channel.guildId })).filter(
        ({ closes_at }) => closes_at > world.discord.now(),
      );
      expect(open.down_ms).toBeLessThan(11 * MINUTE);
      const guards = await world.rows('spoilers', { guild_id: channel.guildId, until: open.closes_at });
      expect(guards.length).toBeGreaterThan(0);
    }
  },
);

test('a post that came hours early keeps its date, and is not posted again', async () => {
  const { world, channels } = await damagedWorld('nine-hours');
  await repair(world);
  await world.start();
  await world.pass('2027-01-06T10:00+09:00');
  expect(textOf(await world.discord.member('dan', channels.quiet).run('/daily'))).toMatch(/2027-01-06.*Closes/s);
  await world.pass(DAY);
  expect(postedDates(channels.quiet)).toEqual(['2027-01-07']);
  expect(solutionsOn(dailyPosts(channels.quiet)[0])).toEqual(['2027-01-06']);
});

test('an outage after the repair counts', async () => {
  const { world, channels } = await damagedWorld('year');
  await repair(world);
  await world.jump(2 * HOUR);
  await world.start();
  const [open] = await world.rows('challenges', { guild_id: channels.refusing.guildId, date: '2027-01-05' });
  expect(open.down_ms).toBeGreaterThan(2 * HOUR);
});

test('a shard repairs only its own servers, also after the number of shards has changed', async () => {
  const { world, channels } = await damagedWorld('year');
  const nextYears = async () =>
    (await world.rows('challenges', { date: '2028-01-05' })).map(({ guild_id }) => guild_id);
  await repair(world, { count: 2, ids: [0] });
  expect((await nextYears()).sort()).toEqual([channels.quiet.guildId, channels.removed.guildId]);
  await repair(world, { count: 2, ids: [1] });
  expect(await nextYears()).toEqual([]);
});

test('a post that was skipped by a jump over midnight, or queued early and never sent, comes at its own time', async () => {
  const world = await startWorld({ at: '2027-01-04T20:00+09:00' });
  const queued = world.discord.addGuild().general;
  await setUpDaily(world, 'time:21:00 timezone:Asia/Seoul');
  await setUpDaily(world, 'time:1:00 timezone:Asia/Seoul', queued);
  world.discord.rest.inject({ on: /^POST .*messages$/, status: 429, retryAfter: 60 });
  await world.pass(9 * HOUR);
  await world.stop();
  world.discord.offset -= 9 * HOUR;
  await repair(world);
  await world.start();
  expect([world.channel, queued].map(postedDates)).toEqual([[], []]);
  await world.pass(HOUR);
  await world.pass(4 * HOUR);
  expect([world.channel, queued].map(postedDates)).toEqual([['2027-01-04'], ['2027-01-05']]);
});

test('a healthy database is untouched, with long pauses, early posts and long waits in it', async () => {
  const world = await startWorld({ at: BUSY_FROM });
  await useEverything(world);
  const [paused, weekly, early, limited] = Array.from({ length: 4 }, () => world.discord.addGuild().general);
  for (const channel of [paused, early, limited]) await setUpDaily(world, 'time:23:00 timezone:Asia/Seoul', channel);
  await setUpDaily(world, 'time:9:00 timezone:Asia/Seoul days:mon', weekly);
  const far = { paused: 1, next_at: Date.parse('9999-12-31T23:00+09:00') };
  await (await world.db()).updateTable('schedules').set(far).where('guild_id', '=', paused.guildId).execute();
  world.discord.rest.inject({ on: new RegExp(`POST .*${limited.id}`), status: 429, retryAfter: 7200 });
  for (const channel of [early, limited]) await world.organiser(channel).run('/setup post');
  await world.bot.settle();
  await world.stop();
  const before = await contents(world);
  expect(await repair(world)).toEqual([]);
  expect(await contents(world)).toEqual(before);

  await world.start();
  expect(textOf(await world.organiser(paused).run('/setup status'))).toContain('Paused');
  expect(textOf(await world.organiser(paused).run('/setup resume'))).toContain(
    `<t:${Date.parse('2027-01-05T23:00+09:00') / 1000}`,
  );
});

test('a week that a fast clock summed up early is summed up again, and a roster dated ahead counts from today', async () => {
  const world = await startWorld({ at: BUSY_FROM });
  await setUpDaily(world);
  await world.organiser().run('/setup group reminder:2');
  const [ann, bob] = ['ann', 'bob'].map((name) => world.member(name));
  await ann.run('/group join');
  await world.pass(2 * HOUR);
  await world.organiser().run('/setup pause');
  world.discord.rest.inject({ on: /^POST .*messages$/, status: 429, retryAfter: 60 });
  await world.pass(30 * DAY);
  await bob.run('/group join');
  await world.stop();
  world.discord.offset -= 30 * DAY;
  expect(await repair(world)).toMatchObject([{ repaired: { groups: 1 } }]);
  await world.start();
  await world.pass('2027-01-05T07:01+09:00');
  expect([reminders(world.channel).map(pingedBy), summaries(world.channel)]).toEqual([[[ann.id, bob.id]], []]);
  await world.pass('2027-01-11T00:01+09:00');
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: '1 day short', bob: '1 day short' }]);
});
