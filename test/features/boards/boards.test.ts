import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { addPoints } from '../../../src/records/points.js';
import { isPrivate, textOf } from '../../support/member.js';
import { answer, dailyPosts, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

async function boardOf(scores: [string, number][]) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world);
  const db = await world.db();
  const members = scores.map(([name]) => world.member(name));
  await db
    .insertInto('members')
    .values(members.map(({ id, user }) => ({ guild_id: world.guild.id, user_id: id, name: user.username })))
    .execute();
  const pointsByUser = members.map(({ id }, index) => [id, scores[index][1]]);
  await addPoints(db, { guildId: world.guild.id, board: 'daily', date: '2027-01-04', pointsByUser });
  return { world, members };
}

const ranksOn = (message) => [...textOf(message).matchAll(/^`(\d+)\.`/gm)].map(([, rank]) => Number(rank));

test('ties share a rank, and every tied winner is named', async () => {
  const { members } = await boardOf([
    ['a', 10],
    ['b', 10],
    ['c', 8],
  ]);
  expect(textOf(await members[2].run('/leaderboard'))).toContain(
    '`1.` 🥇 `a` 10 points\n`1.` 🥇 `b` 10 points\n`3.` 🥉 `c` 8 points',
  );
});

test('a tie keeps its rank across a page break', async () => {
  const { members } = await boardOf([...Array(11).fill(10), 8].map((points, index) => [`m${index}`, points]));
  const board = await members[0].run('/leaderboard');
  expect(ranksOn(board)).toEqual(Array(10).fill(1));
  const copy = await members[11].press(board, '▶');
  expect([isPrivate(copy), ranksOn(copy)]).toEqual([true, [1, 12]]);
  expect(textOf(copy)).toContain('`m11`: rank 12 of 12');
});

test('with 500 of the longest names, every page fits and shows the asker’s own rank', async () => {
  const { members } = await boardOf(
    Array.from({ length: 500 }, (_, index) => [`${'😀'.repeat(29)}${index}`, 1000 - index]),
  );
  const asker = members[321];
  const board = await asker.run('/leaderboard period:all');
  const seen = [];
  for (let page = 1; page <= 50; page++) {
    seen.push(...ranksOn(board));
    expect(textOf(board)).toContain('rank 322 of 500');
    if (page < 50) await asker.press(board, '▶');
  }
  expect(seen).toEqual(Array.from({ length: 500 }, (_, index) => index + 1));
  expect(ranksOn(await asker.press(board, 'My page'))).toContain(322);
});

test('odd names stay text on the board and in the sheet, with no look-up of who is still there', async () => {
  const names = [
    '__a*b__',
    'x`y`z',
    '[a](https://a.example)',
    '김민수',
    '@everyone',
    '=1+1',
    '+82',
    '-x',
    'a,"b";c',
    '＝SUM(1)',
  ];
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  const members = names.map((name) => world.member(name));
  for (const member of members) await answer(world, member, dailyPosts(world.channel)[0]);
  await world.pass(DAY);
  await answer(world, members[3], dailyPosts(world.channel)[1], false);

  const board = textOf(await world.member('newcomer').run('/leaderboard'));
  for (const name of names) expect(board).toContain(` \`${name.replaceAll('`', 'ˋ')}\` 3 points`);
  expect(board).toContain('`newcomer`: no points yet');

  const { data } = (await world.organiser().run('/setup export')).files[0];
  expect([...data.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [header, ...rows] = parse(data, { bom: true });
  expect(header).toEqual([
    'Member',
    'Discord ID',
    'Solved',
    'Points',
    'Attended',
    'Short',
    'Fine',
    'Paid',
    'Owed',
    'Quizzes played',
    '2027-01-04',
    '2027-01-05',
  ]);
  expect(rows).toContainEqual(['김민수', `id ${members[3].id}`, '1', '3', '2', '0', '0', '0', '0', '0', '3', '0']);
  expect(rows).toContainEqual(["'=1+1", `id ${members[5].id}`, '1', '3', '1', '0', '0', '0', '0', '0', '3', '']);
  expect(rows.map(([name]) => name).sort()).toEqual(
    names.map((name) => (/^[=+@＝-]/.test(name) ? `'${name}` : name)).sort(),
  );
  expect(world.discord.rest.matching(/guilds\/|users\/\d/)).toEqual([]);
});

test('weeks turn at Monday midnight in the server’s zone, and no server sees another’s points', async () => {
  const { world, members } = await boardOf([['a', 5]]);
  const pointsShown = async (options = '') =>
    /`a` (\d+)/.exec(textOf(await members[0].run(`/leaderboard ${options}`)))?.[1];
  await world.pass('2027-01-10T23:59+09:00');
  expect(await pointsShown()).toBe('5');
  await world.pass('2027-01-11T00:01+09:00');
  expect([await pointsShown(), await pointsShown('period:month'), await pointsShown('board:quiz period:all')]).toEqual([
    undefined,
    '5',
    undefined,
  ]);
  expect(textOf(await world.member('b').run(`/stats member:${members[0].id}`))).toContain('Points: 5 daily');

  members[0].channel = world.discord.addGuild().general;
  expect(await pointsShown('period:all')).toBeUndefined();
  expect(textOf(await members[0].run('/stats'))).toContain('Points: 0 daily');
});

test('a board shows the asker’s current name, to others too, and stores nothing of one who only looks', async () => {
  const { world, members } = await boardOf([['before', 5]]);
  Object.assign(members[0].user, { username: 'after', global_name: 'after' });
  for (const asker of [members[0], world.member('onlooker')]) {
    const board = textOf(await asker.run('/leaderboard'));
    expect(board).toContain('`after` 5 points');
    expect(board).not.toContain('before');
  }
  expect(await world.rows('members')).toHaveLength(1);
});

test('the board opens on quizzes until the server has a daily challenge', async () => {
  const world = await startWorld();
  const opened = async (options = '') => textOf(await world.member('a').run(`/leaderboard ${options}`));
  expect(await opened()).toContain('Quiz ·');
  expect(await opened('board:daily')).toContain('Daily challenge ·');
  await setUpDaily(world);
  expect(await opened()).toContain('Daily challenge ·');
});

test('a long name is cut by its width, so Hangul sooner than Latin letters', async () => {
  const { members } = await boardOf([
    ['x'.repeat(26), 2],
    ['가'.repeat(32), 1],
  ]);
  expect(textOf(await members[0].run('/leaderboard'))).toMatch(/`x{26}` 2 points\n.*`가{12}…` 1 point/);
});

test('the calendar starts at the member’s first answer, and tells wrong from absent', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  const member = world.member('a');
  const calendar = async () => textOf(await member.run('/stats')).match(/^`\d\d-\d\d` .*/gm);
  for (let day = 0; day < 8; day++) await world.pass(DAY);
  expect(await calendar()).toBeNull();
  for (const rightly of [true, false, undefined]) {
    if (rightly !== undefined) await answer(world, member, dailyPosts(world.channel).at(-1), rightly);
    await world.pass(DAY);
  }
  expect(await calendar()).toEqual(['`01-11` ▫️✅❌➖⏳']);
  expect(textOf(await member.run('/stats'))).toContain('❌ wrong · ➖ no answer');
});
