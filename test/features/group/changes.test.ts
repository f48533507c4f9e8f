import { expect, test } from 'vitest';
import { pingedBy, reminders, sheetOf, standingsOn, summaries } from '../../support/group.js';
import { answer, dailyPosts, deadlineOf } from '../../support/play.js';
import { groupWorld, jan, say } from './world.js';

// Weeks in which the roster, the timetable or the clock changes.

test('leaving takes back no answer or excuse, and so brings no fine', async () => {
  const { world, setup, members, day } = await groupWorld('goal:2 fine:1000', ['ann', 'bob', 'cy']);
  const [ann, bob, cy] = members;
  await day(4);
  await day(5, ann, bob, cy);
  await day(6, ann, cy);
  await setup(`excuse member:${bob.id} from:today`);
  for (const member of members) await member.run('/group leave');
  expect(await say(cy, '/group join')).toContain('from 2027-01-04');
  await day(7);
  const rows = Object.values(await sheetOf(world)).map((row) => `${row.Attended} ${row.Fine} ${row['2027-01-07']}`);
  expect(rows.sort()).toEqual(['1 0 not joined', '2 0 ', '2 0 not joined']);
});

test('a challenge that closed before a member joined is not due, though it has that day’s date', async () => {
  const { world, setup } = await groupWorld('fine:1000', []);
  await setup('daily time:21:00');
  await setup('post');
  await world.bot.settle();
  expect(deadlineOf(dailyPosts(world.channel)[0])).toBe(Date.parse(jan(4, '21:00')));
  await world.pass(jan(4, '22:00'));
  const late = world.member('late');
  expect(await say(late, '/group join')).toContain('from 2027-01-05');
  expect((await sheetOf(world)).late).toMatchObject({ '2027-01-04': 'not joined', Fine: '0' });
});

test('a pass comes back if its day goes by with no post', async () => {
  const { setup, members, day } = await groupWorld('passes:1', ['ann']);
  const [ann] = members;
  expect(await say(ann, '/group pass date:Jan 5')).toContain('2027-01: 0');
  await setup('pause until:Jan 6');
  await day(6);
  expect(await say(ann, '/group pass')).toMatch(/excused on 2027-01-06.*2027-01: 0/s);
});

test('over a clock change, the reminder is so many real hours before the deadline', async () => {
  const { world, setup, members } = await groupWorld('reminder:8', ['ann']);
  await setup('daily timezone:America/New_York days:daily');
  await setup('pause until:2027-03-13');
  // Clocks go forward at 2:00 on the 14th, so eight hours before 9:00 is midnight.
  await world.pass('2027-03-13T09:01-05:00');
  await world.pass('2027-03-13T23:59-05:00');
  expect(reminders(world.channel)).toEqual([]);
  await world.pass('2027-03-14T00:01-05:00');
  expect(reminders(world.channel).map(pingedBy)).toEqual([[members[0].id]]);
  await world.pass('2027-03-14T09:01-04:00');
  await answer(world, members[0], dailyPosts(world.channel).at(-1));
  await world.pass('2027-03-15T08:59-04:00');
  expect(summaries(world.channel)).toEqual([]);
  await world.pass('2027-03-15T09:01-04:00');
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: '1 day short' }]);
});
