import { expect, test } from 'vitest';
import { pingedBy, reminders, sheetOf, standingsOn, summaries } from '../../support/group.js';
import { findButton, isPrivate, textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { answer, dailyPosts, quizRounds } from '../../support/play.js';
import { groupWorld, jan, say } from './world.js';

test('members join by command or by the post’s button, and their days count from then', async () => {
  const { world, members, day } = await groupWorld('fine:500', ['ann']);
  const [late, guest] = [world.member('late'), world.member('guest')];
  await day(4, members[0], guest);
  await day(5);
  const joined = await late.press(dailyPosts(world.channel)[1], 'Join the group');
  expect([isPrivate(joined), textOf(joined)]).toEqual([true, expect.stringMatching(/from 2027-01-05.*Fine: 500/s)]);
  await day(6, late);
  expect(await say(late, '/group join')).toContain('already on the roster, since 2027-01-05');

  const status = await guest.run('/group status');
  expect(standingsOn(status)).toEqual({ ann: '1 day short · fine 500', late: '1 day short · fine 500' });
  expect(textOf(status)).toMatch(/Still missing for 2027-01-06: 1\*\*\n`ann`\n.*✅➖⏳ .*▫️➖✅/s);
});

test('an organiser adds and removes members, but no bot', async () => {
  const { world, setup, day } = await groupWorld('', []);
  const { id } = world.member('any');
  expect(await setup(`roster member:${id} action:add`)).toContain('Roster: 1 member');
  expect(await setup(`roster member:${world.discord.botUser.id} action:add`)).toContain('That is a bot');
  await day(4);
  await day(5);
  expect(await setup(`roster member:${id} action:remove`)).toContain('Roster: 0 members');
  expect(await setup(`roster member:${id} action:remove`)).toContain('is not on the roster');
  await day(6);
  expect((await sheetOf(world))[id]).toMatchObject({ Short: '1', '2027-01-04': '', '2027-01-05': 'not joined' });
});

test('leaving stops pings and later fines, and leaving and joining again escapes no day', async () => {
  const { world, members, day } = await groupWorld('reminder:2', ['gone', 'back', 'later']);
  const [gone, back, later] = members;
  await day(4);
  await world.pass(jan(5, '06:00'));
  for (const member of members) await member.run('/group leave');
  await back.run('/group join');
  await world.pass(jan(5, '07:01'));
  expect(reminders(world.channel).map(pingedBy)).toEqual([[back.id]]);
  await day(5);
  await day(6);
  await later.run('/group join');
  await day(7);
  expect(standingsOn(await gone.run('/group status'))).toEqual({
    back: '3 days short',
    later: '2 days short',
    gone: '1 day short',
  });
  expect(await say(gone, '/group leave')).toContain('not on the roster');
});

test('on Monday morning, both weeks’ status say who is missing from the challenge that is still open', async () => {
  const { world, members, day } = await groupWorld('', ['ann', 'bob']);
  await day(8, members[0]);
  await world.pass(jan(11, '08:00'));
  for (const week of ['this', 'last']) {
    expect(await say(members[0], `/group status week:${week}`)).toContain('for 2027-01-08: 1**\n`bob`\n');
  }
});

test('a large roster’s status and summary fit a phone in both languages, and their pages reach everyone', async () => {
  const names = Array.from({ length: 41 }, (_, index) => `${index}번 아주 긴 이름을 가진 멤버`);
  const { world, members, day } = await groupWorld('fine:10000', names, 'days:daily');
  for (let date = 4; date <= 10; date++) await day(date, ...members.slice(date, date + 7));
  for (const locale of ['en-US', 'ko']) {
    const status = await world.member('a', { locale }).run('/group status');
    expect(heightOf(status)).toBeLessThanOrEqual(SCREEN);
  }
  await day(11);
  const [summary] = summaries(world.channel);
  expect(heightOf(summary)).toBeLessThanOrEqual(SCREEN);
  const page = await members[40].press(summary, 0);
  expect(heightOf(page)).toBeLessThanOrEqual(SCREEN);
  const seen = Object.keys(standingsOn(page));
  expect(seen[0]).toMatch(/^40번/);
  while (!findButton(page, '▶').disabled) seen.push(...Object.keys(standingsOn(await members[40].press(page, '▶'))));
  expect([seen.length, new Set(seen).size]).toEqual([41, 41]);
});

test('the status names all forty who are missing, on one screen', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `member ${index}`);
  const { members, day } = await groupWorld('fine:1000', names);
  await day(4);
  const status = await members[0].run('/group status');
  expect(names.filter((name) => !textOf(status).includes(`\`${name}\``))).toEqual([]);
  expect(heightOf(status)).toBeLessThanOrEqual(SCREEN);
});

test('the sheet has every roster member, words for excused and not joined, and the totals before the days', async () => {
  const { world, setup, members, day } = await groupWorld('goal:2 fine:1000', ['ann', 'silent']);
  const [ann, silent] = members;
  const [guest, late] = [world.member('guest'), world.member('late')];
  await day(4, ann);
  await answer(world, guest, dailyPosts(world.channel)[0], false);
  await day(5);
  await late.run('/group join');
  await setup('group passes:1');
  await ann.run('/group pass');
  for (const players of [[ann, guest], [ann]]) {
    await ann.run('/quiz start rounds:1 pace:host');
    await world.bot.settle();
    for (const player of players) await answer(world, player, quizRounds(world.channel).at(-1));
    await ann.run('/quiz stop');
    await world.bot.settle();
  }
  for (const date of [6, 11, 12]) await day(date);

  const lines = (await world.organiser().run('/setup export')).files[0].data.toString().trim().split('\r\n');
  expect(lines.map((line) => line.replaceAll('"', '').replace(/id \d+,/, ''))).toEqual([
    'Member,Discord ID,Solved,Points,Attended,Short,Fine,Paid,Owed,Quizzes played,2027-01-04,2027-01-05,2027-01-06,2027-01-11,2027-01-12',
    'ann,1,3,1,0,0,0,0,1,3,excused,,,',
    'guest,0,0,1,0,0,0,0,1,0,,,,',
    'late,0,0,0,2,2000,0,2000,0,not joined,,,,',
    'silent,0,0,0,2,2000,0,2000,0,,,,,',
  ]);
  expect(lines[4]).toContain(silent.id);
});

test('changing one rule keeps the others, and 0 turns it off', async () => {
  const { world, setup } = await groupWorld('goal:3 passes:2 fine:1000 reminder:4 summary:false', ['ann']);
  expect(await setup('group fine:0')).toContain('Fine: none');
  expect(await world.rows('study_groups')).toMatchObject([{ goal: 3, passes: 2, fine: 0, reminder: 4, summary: 0 }]);
});

test('a roster that is read in batches has each member once, in the status, the summary and the sheet', async () => {
  const { world, members, day } = await groupWorld('fine:10', ['ann']);
  const db = await world.db();
  // Ids of different lengths sort otherwise as text than as numbers.
  const crowd = Array.from({ length: 1100 }, (_, at) => ({ guild_id: world.guild.id, user_id: String(at + 1) }));
  const named = crowd.map((member) => ({ ...member, name: `m${member.user_id}` }));
  const seated = crowd.map((member, at) => ({ ...member, seat: 10 + at, first_date: '2027-01-04' }));
  await db.insertInto('members').values(named).execute();
  await db.insertInto('roster').values(seated).execute();
  await day(4, members[0]);
  await day(11);

  const rows = Object.values(await sheetOf(world, 'from:2027-01-04 to:2027-01-10'));
  expect(rows.filter(({ Fine }) => Fine === '10')).toHaveLength(1100);
  expect(textOf(await members[0].run('/group status week:last'))).toContain('Fines: 11,000');
  expect(textOf(summaries(world.channel)[0])).toMatch(/and 1,091 more.*Fines: 11,000/s);
});
