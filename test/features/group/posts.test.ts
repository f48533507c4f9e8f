import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backup } from '../../../src/platform/db/backup.js';
import { MINUTE } from '../../../src/platform/time.js';
import { POSTGRES } from '../../support/database.js';
import { pingedBy, reminders, standingsOn, summaries } from '../../support/group.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts } from '../../support/play.js';
import { until } from '../../support/until.js';
import { groupWorld, jan, say } from './world.js';

const POST = /^POST \/channels\/\d+\/messages$/;

test('a reminder pings just the roster members who have neither answered nor been excused, once', async () => {
  const { world, setup, members, day } = await groupWorld('reminder:3 passes:1', [
    'right',
    'wrong',
    'pass',
    'ill',
    'missing',
  ]);
  const [right, wrong, pass, ill, missing] = members;
  await world.member('guest').run('/daily');
  await day(4, right);
  await answer(world, wrong, dailyPosts(world.channel)[0], false);
  await pass.run('/group pass');
  await setup(`excuse member:${ill.id} from:today`);
  await world.pass(jan(5, '05:59'));
  expect(reminders(world.channel)).toEqual([]);
  await world.pass(MINUTE);
  await world.stop();
  await world.start();
  await setup('group reminder:1');
  await world.pass(jan(5, '08:30'));
  expect(reminders(world.channel).map(pingedBy)).toEqual([[missing.id]]);

  const [reminder] = reminders(world.channel);
  expect(textOf(await answer(world, missing, await missing.press(reminder, 0)))).toContain('3 points');
  await day(5);
  expect(textOf(await missing.press(reminder, 0))).toContain('is closed');
});

test('there is no reminder if nobody is missing, or once the challenge has closed, and a late one before that', async () => {
  const { world, members, day } = await groupWorld('reminder:3', ['ann']);
  await day(4, members[0]);
  await world.pass(jan(5, '07:00'));
  await day(5);
  await world.stop();
  await world.jump(jan(6));
  await world.start();
  expect(reminders(world.channel)).toEqual([]);
  await world.stop();
  await world.jump(jan(7, '08:50'));
  await world.start();
  expect(reminders(world.channel).map(textOf)).toEqual([expect.stringContaining('2027-01-06')]);
});

test('a reminder that had to wait leaves out whoever answered meanwhile, and is dropped at the deadline', async () => {
  const { world, members, day } = await groupWorld('reminder:1', ['ann', 'bob']);
  await day(4);
  world.discord.rest.inject({ on: POST, status: 429, retryAfter: 600 });
  await world.pass(jan(5, '08:00'));
  await answer(world, members[0], dailyPosts(world.channel)[0]);
  await world.pass(11 * MINUTE);
  await day(5);
  world.discord.rest.inject({ on: POST, status: 400, code: 200000 });
  await world.pass(jan(6, '08:00'));
  expect(await say(world.organiser(), '/setup status')).toContain('rejected a reminder');
  await day(6);
  expect(reminders(world.channel).map(pingedBy)).toEqual([[members[1].id]]);
});

test('a reminder of more hours than its challenge is open comes halfway', async () => {
  const { world, day } = await groupWorld('reminder:30', ['ann']);
  await day(4);
  await world.pass(jan(4, '20:55'));
  expect(reminders(world.channel)).toHaveLength(0);
  await world.pass(10 * MINUTE);
  expect(reminders(world.channel)).toHaveLength(1);
});

test('a large roster takes several messages, which ping each member once, even if Discord fails after storing one', async () => {
  const { world, members, day } = await groupWorld(
    'reminder:1 passes:1 catchup:true',
    Array.from({ length: 205 }, (_, index) => `m${index}`),
  );
  await day(4, members[7]);
  world.discord.rest.inject({ on: POST, status: 500, afterStoring: true });
  await world.pass(jan(5, '08:00'));
  await world.pass(5 * MINUTE);
  expect(reminders(world.channel)).toHaveLength(4);
  for (const { content } of reminders(world.channel)) {
    expect(content).toMatch(/^⏰ Reminder: answer before the challenge of 2027-01-04 closes\.\n.*<\/group pass:\d+>/s);
    expect(content.replace(/\d{17,}/g, '9'.repeat(20)).length).toBeLessThanOrEqual(2000);
  }
  const missing = members.toSpliced(7, 1).map(({ id }) => id);
  expect(reminders(world.channel).flatMap(pingedBy).sort()).toEqual(missing.sort());
  expect(await world.rows('outbox')).toEqual([]);
}, 60_000);

test('a reminder that outgrows its message while it waits is split, and pings each member once', async () => {
  const names = Array.from({ length: 62 }, (_, index) => `m${index}`);
  const { world, members, day } = await groupWorld('reminder:1', names);
  await day(4);
  const excused = { guild_id: world.guild.id, date: '2027-01-04', source: 'organiser' };
  const db = await world.db();
  await db
    .insertInto('excuses')
    .values(members.slice(5, 7).map(({ id }) => ({ ...excused, user_id: id })))
    .execute();
  world.discord.rest.inject({ on: POST, status: 429, retryAfter: 600 });
  await world.pass(jan(5, '08:00'));
  await db.deleteFrom('excuses').execute();
  await world.pass(11 * MINUTE);
  expect(reminders(world.channel).flatMap(pingedBy).sort()).toEqual(members.map(({ id }) => id).sort());
}, 60_000);

test('the summary comes once, when the week’s last challenge closes, with winners, days and fines, and no ping', async () => {
  const { world, members, day } = await groupWorld('goal:3 fine:1000 passes:1', ['keen', 'wrong', 'away']);
  const [keen, wrong, away] = members;
  const [guest, late] = [world.member('guest'), world.member('late')];
  for (const date of [4, 5, 6, 7]) await day(date, keen, ...(date < 6 ? [guest] : []));
  await away.run('/group pass');
  await day(8);
  await late.run('/group join');
  await world.pass(jan(11, '08:59'));
  await answer(world, wrong, dailyPosts(world.channel).at(-1), false);
  expect(summaries(world.channel)).toEqual([]);
  await day(11);
  await world.stop();
  await world.start();
  await day(12);

  const [summary, ...more] = summaries(world.channel);
  expect([more, pingedBy(summary)]).toEqual([[], []]);
  expect(textOf(summary)).toMatch(/week of 2027-01-04\n.*🥇 `keen` 12 points\n.*🥈 `guest` 6 points\n/);
  expect(textOf(summary)).toContain('Fines: 5,000');
  expect(standingsOn(summary)).toEqual({
    away: '2 days short · fine 2,000',
    wrong: '2 days short · fine 2,000',
    late: '1 day short · fine 1,000',
    keen: 'attended 4 days',
  });
});

test('a day lost to an outage is excused, and a summary that was due during one comes after it', async () => {
  const { world, day } = await groupWorld('', ['ann']);
  await day(7);
  await day(8);
  await world.stop();
  await world.jump(jan(20, '08:00'));
  await world.start();
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: '1 day short' }]);
});

test('there is no summary without a roster or while it is off, and turning either on brings no old one', async () => {
  const { world, setup, day } = await groupWorld('', []);
  await day(8);
  await day(11);
  await world.member('ann').run('/group join');
  await world.pass(MINUTE);
  await setup('group summary:false');
  await day(18);
  await setup('group summary:true');
  await day(19);
  expect(summaries(world.channel)).toEqual([]);
  await day(25);
  expect(summaries(world.channel).map(textOf)).toEqual([expect.stringContaining('week of 2027-01-18')]);
});

test('a week that is cut short by an open-ended pause is summed up when it ends', async () => {
  const { world, setup, day } = await groupWorld('', ['ann']);
  await day(4);
  await setup('pause');
  await day(6);
  await setup('resume');
  await day(7);
  await setup('pause');
  await world.pass(jan(10, '23:59'));
  expect(summaries(world.channel)).toEqual([]);
  await world.pass(2 * MINUTE);
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: '2 days short' }]);
});

test.each([
  ['reminder', reminders, jan(11, '08:00')],
  ['summary', summaries, jan(11, '09:00')],
])('a %s is not doubled by a kill just after Discord has stored it', async (_name, postsIn, dueAt) => {
  const { world, setup, day } = await groupWorld('reminder:1', ['ann']);
  await day(8);
  await setup('pause until:Jan 20');
  await world.stop();
  const bot = await world.spawn().ready();
  world.discord.rest.inject({ on: POST, run: () => bot.kill(), hang: true, afterStoring: true });
  await world.pass(dueAt);
  await bot.exited;
  await world.jump(10 * MINUTE);
  await world.start();
  await until(async () => (await world.rows('outbox')).length === 0);
  expect(postsIn(world.channel)).toHaveLength(1);
});

test.skipIf(POSTGRES)('a restored backup repeats neither a reminder nor a summary', async () => {
  const { world, day } = await groupWorld('reminder:2', ['ann']);
  await day(8);
  const copies = ['a.db', 'b.db'].map((name) => join(world.folder, name));
  for (const copy of copies) backup(world.database.url, copy);
  for (const [copy, time] of [
    [copies[0], '07:00'],
    [copies[1], '09:00'],
  ]) {
    await world.pass(jan(11, time));
    await world.stop();
    await world.jump(30 * MINUTE);
    await world.start({ DATABASE_URL: copy });
  }
  expect([reminders, summaries].map((postsIn) => postsIn(world.channel).length)).toEqual([1, 1]);
});
