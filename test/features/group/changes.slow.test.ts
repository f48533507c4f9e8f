import { expect, test } from 'vitest';
import { HOUR } from '../../../src/platform/time.js';
import { pingedBy, reminders, standingsOn, summaries } from '../../support/group.js';
import { dailyPosts, deadlineOf, postedDates } from '../../support/play.js';
import { groupWorld, jan } from './world.js';

test.each([
  // The posts of 4 and 5 January are out when the change is made, on Tuesday at 9:01 in Seoul.
  ['days:mon,thu', [4, 5, 7], '2 days short'],
  ['days:sat,sun', [4, 5, 9, 10], '3 days short'],
  ['time:18:00', [4, 5, 6, 7, 8], '4 days short'],
  ['timezone:America/Los_Angeles', [4, 5, 6, 7, 8], '4 days short'],
  ['timezone:Pacific/Kiritimati days:daily', [4, 5, 6, 7, 8, 9, 10], '6 days short'],
])('after %s in mid-week, each post has one reminder, and the week one summary', async (change, dates, standing) => {
  const { world, setup, members, day } = await groupWorld('reminder:7', ['ann']);
  await day(4, members[0]);
  await day(5);
  await setup(`daily ${change}`);
  const thatWeek = () => dailyPosts(world.channel).slice(0, dates.length);
  while (summaries(world.channel).length === 0) await world.pass(5 * HOUR);
  expect(postedDates(world.channel).filter((date) => date < '2027-01-11')).toEqual(
    dates.map((date) => jan(date).slice(0, 10)),
  );
  const waited = world.discord.now() - deadlineOf(thatWeek().at(-1));
  expect([waited >= 0, waited < 6 * HOUR]).toEqual([true, true]);
  expect(reminders(world.channel).flatMap(pingedBy)).toEqual(dates.slice(1).map(() => members[0].id));
  await world.pass(24 * HOUR);
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: standing }]);
});
