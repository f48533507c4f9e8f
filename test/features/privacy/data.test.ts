import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/platform/time.js';
import { BUSY_FROM, useEverything } from '../../support/busy-server.js';
import { dump } from '../../support/database.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer, dailyPosts, podiums, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { emptyWorld, startWorld } from '../../support/world.js';

async function busyWorld() {
  const world = await startWorld({ at: BUSY_FROM });
  const members = await useEverything(world);
  const rowsWith = async (text) =>
    Object.values(await dump(await world.db()))
      .flat()
      .filter((row) => JSON.stringify(row).includes(text));
  return { world, members, rowsWith };
}

test('/mydata export holds every stored row about the member, and nothing about another', async () => {
  const { members, rowsWith } = await busyWorld();
  await members[0].run('/quiz stop');
  const reply = await members[0].run('/mydata export');
  const text = reply.files[0].data.toString();
  const exported = [];
  JSON.parse(text, (_name, value) => (exported.push(value) ? value : undefined));
  const stored = await rowsWith(members[0].id);
  expect(stored.length).toBeGreaterThan(15);
  for (const row of stored) expect(exported).toContainEqual(expect.objectContaining(row));
  expect(text).not.toContain(members[1].id);
  expect(isPrivate(reply)).toBe(true);
});

test('/mydata erase deletes all of one member after a confirmation, and their quiz goes on', async () => {
  const { world, members, rowsWith } = await busyWorld();
  const [leaving, staying] = members;
  const others = await rowsWith(staying.id);
  await leaving.press(await leaving.run('/mydata erase'), 'Cancel');
  const asked = await leaving.run('/mydata erase');
  expect(textOf(await staying.press(asked, 'Erase for good'))).toContain('no longer in use');
  expect(await rowsWith(leaving.id)).not.toEqual([]);
  expect(await world.rows('quiz_tokens')).not.toEqual([]);

  expect(textOf(await leaving.press(asked, 'Erase for good'))).toContain('Erased');
  expect([await rowsWith(leaving.id), await rowsWith('민수'), await rowsWith(staying.id)]).toEqual([[], [], others]);
  expect(await world.rows('quiz_tokens')).toEqual([]);
  await world.pass(33 * SECOND);
  await world.pass(15 * SECOND);
  expect(textOf(podiums(world.channel)[1])).toContain('`ann` 1 correct');
});

test('/setup erase deletes one server, for an organiser who confirms in time', async () => {
  const { world, members, rowsWith } = await busyWorld();
  const other = world.discord.addGuild();
  await setUpDaily(world, SEOUL_AT_NINE, other.general);
  const organiser = world.organiser();
  const old = await organiser.run('/setup erase');
  await world.pass(11 * MINUTE);
  expect(textOf(await organiser.press(old, 0))).toContain('no longer in use');
  const demoted = world.organiser();
  const asked = await demoted.run('/setup erase');
  demoted.permissions = 0n;
  expect(textOf(await demoted.press(asked, 0))).toContain('Manage Server');
  expect(await rowsWith(world.guild.id)).not.toEqual([]);

  await organiser.press(await organiser.run('/setup erase'), 0);
  expect([await rowsWith(world.guild.id), await world.rows('quiz_rounds')]).toEqual([[], []]);
  expect(await rowsWith(other.id)).toHaveLength(2);

  const erasedPost = dailyPosts(world.channel).at(-1);
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await organiser.run('/setup post');
  await world.bot.settle();
  expect(textOf(await members[0].press(erasedPost, 0))).toContain('no longer in use');
});

test('quizzes and practice are kept for as long as the privacy page says', async () => {
  const { world } = await busyWorld();
  const counts = async () =>
    Promise.all(
      ['practice_questions', 'quizzes', 'learners', 'quiz_tallies'].map(
        async (table) => (await world.rows(table)).length > 0,
      ),
    );
  await world.organiser().run('/setup pause');
  await world.jump(6 * DAY);
  expect(await counts()).toEqual([true, true, true, true]);
  await world.pass(2 * DAY);
  expect(await counts()).toEqual([false, true, true, true]);
  await world.pass(29 * DAY);
  expect(await counts()).toEqual([false, false, true, true]);
  await world.pass(330 * DAY);
  expect(await counts()).toEqual([false, false, false, true]);
});

async function withStoredServer() {
  const world = await emptyWorld({ at: BUSY_FROM });
  // Enough servers with lower ids that this one is on the listing's second page.
  for (let count = 0; count < 200; count++) world.discord.addGuild();
  const guild = world.discord.addGuild();
  await world.start();
  await setUpDaily(world);
  await setUpDaily(world, SEOUL_AT_NINE, guild.general);
  await world.pass(HOUR);
  await answer(world, world.discord.member('a', guild.general), dailyPosts(guild.general)[0]);
  return { world, guild };
}

test('a server’s data goes 30 days after the bot is removed, unless it is added back', async () => {
  const { world, guild } = await withStoredServer();
  for (const hasBot of [false, true, false]) {
    guild.hasBot = hasBot;
    await world.pass(DAY);
    await world.pass(29 * DAY);
    expect(await world.rows('results')).toHaveLength(1);
  }
  await world.pass(DAY);
  await world.bot.settle();
  expect([await world.rows('results'), await world.rows('servers')]).toMatchObject([
    [],
    [{ guild_id: world.guild.id }],
  ]);
});

test('a server that has removed the bot costs one refused post a day', async () => {
  const { world, guild } = await withStoredServer();
  guild.hasBot = false;
  await world.pass(23 * HOUR);
  for (let hour = 0; hour < 4; hour++) await world.pass(2 * HOUR);
  await world.pass(18 * HOUR);
  const refusals = () => world.discord.rest.requests.filter(({ status }) => status === 403).length;
  const before = refusals();
  for (let hour = 0; hour < 4; hour++) await world.pass(HOUR);
  await world.pass(21 * HOUR);
  expect(refusals() - before).toBe(1);
});

test.each([
  ['an outage of the server', ({ guild }) => Object.assign(guild, { inOutage: true }) && {}],
  [
    'a listing that fails part way',
    ({ world, guild }) => {
      guild.hasBot = false;
      world.discord.rest.inject({ on: /@me\/guilds/ });
      return world.discord.rest.inject({ on: /@me\/guilds/, status: 500, times: Infinity }) && {};
    },
  ],
  ['a change of shards', () => ({ SHARD_COUNT: '2', SHARD_IDS: '0' })],
  [
    'another bot’s token',
    ({ world, guild }) => {
      guild.hasBot = false;
      return Object.assign(world.discord.botUser, { id: '900000000000000002' }) && {};
    },
  ],
])('%s does not start the 30 days', async (_name, change) => {
  const stored = await withStoredServer();
  const { world } = stored;
  await world.stop();
  await world.start(change(stored));
  const listings = world.discord.rest.matching(/@me\/guilds/).length;
  await world.pass(HOUR);
  expect(world.discord.rest.matching(/@me\/guilds/).length).toBeGreaterThan(listings);
  expect(await world.rows('servers')).toMatchObject([{ removed_at: null }, { removed_at: null }]);
});

test('forged, stale and misplaced ids change nothing, reveal nothing and log no error', async () => {
  const { world, members } = await busyWorld();
  const own = [
    await members[0].run('/practice kind:next'),
    await members[0].run('/mydata erase'),
    await world.organiser().run('/setup erase'),
  ];
  const ids = [...world.channel.messages, ...own].flatMap(buttonsOf).map(({ custom_id }) => custom_id);
  const aboutStoredThings = ids.filter((id) => !/^(practice-next|rule|puzzle-rule|more|join)\b/.test(id));
  const [post] = dailyPosts(world.channel).slice(-1);
  const [, date, createdAt] = buttonsOf(post)[0].custom_id.split(':');
  const [quiz] = (await world.rows('quizzes')).filter(({ phase }) => phase === 'open');
  const invented = [
    ...['', 'nonsense', 'daily', 'constructor', 'trace:next:0', 'trace-file', 'open:left:0:', 'board:quiz:day:0:x'],
    ...[
      `past:${date}:${createdAt}`,
      `share:${date}:${createdAt}`,
      `daily:${date}:${createdAt}:9999999999999:7`,
      `daily:${date}:1:9999999999999:0`,
    ],
    ...[
      'quiz-trace:_:1',
      'quiz-trace:_:0',
      'quiz-review:_:0:x',
      'quiz-again:_',
      'quiz:_:1:7',
      'quiz:_:2:0',
      'quiz:_:1:-1',
    ].map((id) => id.replace('_', quiz.id)),
  ];
  const stored = async () => ({ ...(await dump(await world.db())), heartbeats: [], pace: [] });
  const before = await stored();

  const outsider = world.discord.member('outsider', world.discord.addGuild().general, { permissions: 8n });
  const elsewhere = await outsider.run('/help');
  for (const [member, message, customIds] of [
    [outsider, elsewhere, aboutStoredThings],
    [world.member('insider'), post, invented],
  ]) {
    for (const id of customIds)
      expect(textOf(await member.forge(message, id)), id).toMatch(/no longer in use|is closed/);
  }
  expect(await stored()).toEqual(before);
  expect(world.logs.filter(({ level }) => level >= 50)).toEqual([]);
});

test.each(['/mydata export', '/quiz start'])('%s has a rate for each member', async (command) => {
  const world = await startWorld();
  const member = world.member('a');
  const replies = [];
  for (let count = 0; count < 8; count++) replies.push(textOf(await member.run(command)));
  expect(replies[3]).not.toContain('Try again in');
  expect(replies[7]).toMatch(/Try again in \d+ seconds/);
  expect(textOf(await world.member('b').run(command))).not.toContain('Try again in');
  await world.pass(MINUTE);
  expect(textOf(await member.run(command))).not.toContain('Try again in');
});
