import { expect, test } from 'vitest';
import { sheetOf } from '../../support/group.js';
import { answer, quizRounds } from '../../support/play.js';
import { groupWorld } from './world.js';

test('every column of a season covers only its dates, and undated quizzes are in no season', async () => {
  const { world, setup, members, day } = await groupWorld('fine:1000', ['ann', 'bob']);
  const [ann] = members;
  for (const date of [4, 6]) {
    await day(date, ann);
    await setup(`paid member:${ann.id} amount:${date}`);
    await ann.run('/quiz start rounds:1 pace:host');
    await world.bot.settle();
    for (const player of members) await answer(world, player, quizRounds(world.channel).at(-1));
    await ann.run('/quiz stop');
    await day(date + 1);
  }
  const undated = { guild_id: world.guild.id, user_id: ann.id, date: '', played: 10 };
  await (await world.db()).insertInto('quiz_counts').values(undated).execute();
  const figures = async (range) =>
    Object.values((await sheetOf(world, range)).ann)
      .slice(2)
      .join();
  expect(await figures('')).toBe('2,6,2,1,1000,10,990,12,3,,3,');
  expect(await figures('to:2027-01-05')).toBe('1,3,1,1,1000,4,996,1,3,');
  expect(await figures('from:yesterday')).toBe('1,3,1,0,0,6,-6,1,3,');
  for (const [to, date] of Object.entries({ 'Mar 28': '2027-03-28', 'Jan 31': '2027-01-31' })) {
    expect(await setup(`export from:Jan 4 to:${to}`)).toContain(`2027-01-04 to ${date}`);
  }
  expect(await setup('export from:2027-01-06 to:2027-01-05')).toContain('is before');
});

test('a cancelled day gives no points, an optional day no attendance, and a caught-up day shows 0', async () => {
  const { world, members, day } = await groupWorld('catchup:true', ['ann']);
  const [ann] = members;
  await day(4, ann);
  await day(5);
  await day(6, ann);
  await answer(world, ann, await ann.run('/daily date:2027-01-05'));
  const db = await world.db();
  await db.updateTable('challenges').set({ cancelled: 1 }).where('date', '=', '2027-01-04').execute();
  await db.updateTable('challenges').set({ optional: 1 }).where('date', '=', '2027-01-06').execute();
  expect((await sheetOf(world)).ann).toMatchObject({
    Solved: '1',
    Points: '3',
    Attended: '1',
    '2027-01-04': 'cancelled',
    '2027-01-05': '0',
    '2027-01-06': '3',
  });
});
