import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { addPoints } from '../../../src/records/points.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, dailyPosts, quizRounds, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

/** Members with these points on 2027-01-04, in a server that has no daily challenge. */
async function scored(points: number[]) {
  const world = await startWorld({ at: '2027-01-04T10:00Z' });
  await world.organiser().run('/setup language language:en');
  const [db, guildId] = [await world.db(), world.guild.id];
  const members = points.map((_, index) => world.member(`member${index}`));
  const rows = members.map(({ id, user }) => ({ guild_id: guildId, user_id: id, name: user.username }));
  await db.insertInto('members').values(rows).execute();
  const pointsByUser = members.map(({ id }, index) => [id, points[index]]);
  await addPoints(db, { guildId, board: 'daily', date: '2027-01-04', pointsByUser });
  return { world, members };
}

test.each([
  ['all differ', Array.from({ length: 21 }, (_, index) => 50 - index)],
  ['are tied across both page breaks', [9, 9, 9, ...Array(18).fill(5)]],
])(
  '“My page” leads to the member’s own page from either side of a break, when the points %s',
  async (_name, points) => {
    const { members } = await scored(points);
    const pages = [];
    for (const place of [9, 10, 19, 20]) {
      const board = await members[place].run('/leaderboard board:daily');
      pages.push(buttonsOf(board).find(({ custom_id }) => custom_id.endsWith(':own')).custom_id);
    }
    expect(pages).toEqual([0, 1, 1, 2].map((page) => `board:daily:week:${page}:own`));
  },
);

test('without a daily challenge, weeks and months turn at midnight UTC', async () => {
  const { world } = await scored([5]);
  const isListed = async (time, period) => {
    await world.pass(time);
    return textOf(await world.member('visitor').run(`/leaderboard board:daily period:${period}`)).includes('member0');
  };
  expect([await isListed('2027-01-10T23:59Z', 'week'), await isListed('2027-01-11T00:01Z', 'week')]).toEqual([
    true,
    false,
  ]);
  expect([await isListed('2027-01-31T23:59Z', 'month'), await isListed('2027-02-01T00:01Z', 'month')]).toEqual([
    true,
    false,
  ]);
});

test('daily points belong to the challenge’s date, though the answer came in the next week and month', async () => {
  const world = await startWorld({ at: '2027-01-31T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  await world.pass('2027-02-01T08:00+09:00');
  await answer(world, world.member('a'), dailyPosts(world.channel)[0]);
  const periods = (await world.rows('totals')).map(({ period }) => period);
  expect(periods.sort()).toEqual(['all', 'month 2027-01', 'week 2027-01-25']);
});

test('accuracy adds up answered challenges and ranked quizzes, and leaves out a day with no answer', async () => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  const [member, rival] = ['a', 'b'].map((name) => world.member(name));
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  await answer(world, member, dailyPosts(world.channel)[0]);
  await world.pass(DAY);
  await world.pass(DAY);
  await answer(world, member, dailyPosts(world.channel)[2], false);
  for (const rightly of [true, true, false]) {
    await member.run('/quiz start kind:slip');
    await world.bot.settle();
    for (const player of [member, rival]) await answer(world, player, quizRounds(world.channel).at(-1), rightly);
    await member.run('/quiz stop');
  }
  expect(textOf(await member.run('/stats'))).toMatch(/\b3\/5\b.*\b60%/);
});

test('the calendar goes back five weeks at most', async () => {
  const world = await startWorld({ at: '2026-12-21T08:00+09:00' });
  const member = world.member('a');
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:slip`);
  await world.pass(HOUR);
  await answer(world, member, dailyPosts(world.channel)[0]);
  await world.pass('2027-02-03T10:00+09:00');
  const mondays = textOf(await member.run('/stats')).match(/\b\d\d-\d\d\b/g);
  expect(mondays).toEqual(['01-04', '01-11', '01-18', '01-25', '02-01']);
});
