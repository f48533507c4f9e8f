import { expect, test } from 'vitest';
import { pingedBy, reminders, sheetOf, standingsOn, summaries } from '../../support/group.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, dailyPosts, SEOUL_AT_NINE } from '../../support/play.js';
import { groupWorld, jan, say } from './world.js';

const missedOn = (message) =>
  buttonsOf(message)
    .filter(({ custom_id }) => custom_id.startsWith('catch-up:'))
    .map(({ label }) => label);

test('a missed challenge counts, without points, until the week’s last challenge closes', async () => {
  const { world, members, day } = await groupWorld('fine:1000 catchup:true', ['ann']);
  const [ann] = members;
  for (const date of [6, 7]) await day(date);
  await day(8, ann);
  const status = await ann.run('/group status');
  expect([standingsOn(status), missedOn(status)]).toEqual([{ ann: 'attended 1 day' }, ['Wed', 'Thu']]);

  await world.pass(jan(11, '08:59'));
  const missed = await ann.press(await ann.run('/group status'), 'Wed');
  expect(textOf(missed)).toContain('still counts as attendance');
  expect(textOf(await answer(world, ann, missed))).toContain('counts as attended');
  await day(11);
  expect(textOf(await answer(world, ann, await ann.press(status, 'Thu')))).toContain('Unranked');

  const expected = { ann: '1 day short · fine 1,000' };
  expect(standingsOn(summaries(world.channel)[0])).toEqual(expected);
  expect(standingsOn(await ann.run('/group status week:last'))).toEqual(expected);
  expect((await sheetOf(world)).ann).toMatchObject({ Attended: '2', Points: '3', Fine: '1000' });
  expect(await say(ann, '/stats')).toContain('Streak: 1');
});

test.each(['string', 'program'])('a late answer to a %s question counts even if it cannot be read', async (kind) => {
  const { world, setup, members, day } = await groupWorld('catchup:true', ['ann']);
  const [ann] = members;
  await setup(`daily channel:${world.channel.id} ${SEOUL_AT_NINE} kind:${kind}`);
  for (const date of [4, 5]) await day(date);
  expect(textOf(await ann.fill(await ann.run('/daily date:Jan 4'), 0, '?'))).not.toMatch(/✅|❌/);
  expect(standingsOn(await ann.run('/group status'))).toEqual({ ann: 'attended 1 day' });
});

test('a late answer counts by the rules of its week, which are those of Sunday night', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann']);
  const [ann] = members;
  for (const date of [4, 5]) await day(date);
  expect(textOf(await answer(world, ann, await ann.run('/daily date:Jan 4'), false))).toContain('Unranked');
  expect(standingsOn(await ann.run('/group status'))).toEqual({ ann: '1 day short' });
  await setup('group catchup:true');
  await day(11);
  await setup('group catchup:false');
  expect((await sheetOf(world)).ann).toMatchObject({ Attended: '1', Short: '1' });
});

test('nothing is stored of a late answer from someone who was not on the roster', async () => {
  const { world, day } = await groupWorld('catchup:true', ['ann']);
  for (const date of [4, 5]) await day(date);
  const guest = world.member('guest');
  expect(textOf(await answer(world, guest, await guest.run('/daily date:Jan 4')))).toContain('Unranked');
  expect(await world.rows('late_answers')).toEqual([]);
});

test('the week’s last reminder also calls those who need to catch up, and leads them to their days', async () => {
  const { world, members, day } = await groupWorld(
    'goal:2 catchup:true reminder:2',
    ['behind', 'done'],
    'days:mon,wed,fri',
  );
  const [behind, done] = members;
  await day(4);
  await day(6, done);
  await day(8, behind, done);
  const before = reminders(world.channel).length;
  await world.pass(jan(11, '07:00'));
  const [last, ...more] = reminders(world.channel).slice(before);
  expect([pingedBy(last), more]).toEqual([[behind.id], []]);
  expect(missedOn(await behind.press(last, 'What I missed'))).toEqual(['Mon', 'Wed']);
  expect(textOf(await done.press(last, 'What I missed'))).toContain('no day that you need');
});

test.each([
  ['a holiday', ['pause from:Jan 7 until:Jan 18']],
  ['an empty queue', ['daily kind:own', 'problem title:a', 'problem title:b', 'problem title:c']],
  ['a holiday and a cancelled day', ['pause from:Jan 7 until:Jan 18', 'cancel']],
])('a week that %s cuts short still leads a member to what is missing', async (_name, lines) => {
  const { world, setup, members, day } = await groupWorld('goal:3 catchup:true reminder:2', ['ann']);
  const [ann] = members;
  for (const line of lines.filter((line) => line !== 'cancel')) await setup(line);
  for (const date of [4, 5, 6]) await day(date);
  await ann.press(dailyPosts(world.channel).at(-1), 0);
  if (lines.includes('cancel')) await setup('cancel');
  expect(missedOn(await ann.run('/group status'))).toEqual(['Mon', 'Tue']);
  const before = reminders(world.channel).length;
  await world.pass(jan(7, '07:00'));
  expect(reminders(world.channel).slice(before).map(pingedBy)).toEqual([[ann.id]]);
});
