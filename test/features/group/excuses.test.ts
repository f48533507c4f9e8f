import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/platform/time.js';
import { sheetOf, standingsOn } from '../../support/group.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { answer, dailyPosts } from '../../support/play.js';
import { groupWorld, jan, say } from './world.js';

const streakOf = async (member) => Number(/Streak: (\d+)/.exec(await say(member, '/stats'))[1]);

test('an excuse for past days mends the streak, the status and the sheet, and can be undone', async () => {
  const { world, members, day } = await groupWorld('fine:1000', ['ann']);
  const [ann] = members;
  await day(6, ann);
  for (const date of [7, 8]) await day(date);
  await day(11, ann);
  const seen = async () => [
    await streakOf(ann),
    standingsOn(await ann.run('/group status week:last')).ann,
    Object.values(await sheetOf(world))[0]['2027-01-08'],
  ];
  const before = await seen();
  expect(before).toEqual([1, '2 days short · fine 2,000', '']);

  const organiser = world.organiser();
  organiser.alter = (interaction) => {
    if (interaction.data.resolved) interaction.data.resolved.users[ann.id] = ann.user;
    return interaction;
  };
  const reply = await organiser.run(`/setup excuse member:${ann.id} from:Jan 7 to:last friday`);
  expect(textOf(reply)).toContain('`ann` is excused: 2027-01-07 to 2027-01-08');
  expect(await seen()).toEqual([2, 'attended 1 day', 'excused']);
  expect(await say(ann, '/stats')).toContain('✅🌴🌴');
  await organiser.press(reply, 'Undo');
  expect(await seen()).toEqual(before);
});

test('a date with no year is the nearest, and a range that runs backwards or for years excuses nothing', async () => {
  const { world, setup, members } = await groupWorld('', ['ann']);
  const excuse = (range: string) => setup(`excuse member:${members[0].id} ${range}`);
  expect(await excuse('from:Jan 9 to:Jan 5')).toContain('is before');
  expect(await excuse('from:today to:2028-01-05')).toContain('more than 366 days');
  expect(await world.rows('excuses')).toEqual([]);
  expect(await excuse('from:Dec 30 to:1월 6일')).toContain('2026-12-30 to 2027-01-06');
  expect(await world.rows('excuses')).toHaveLength(8);
  expect(await members[0].suggest('/group pass date:tomorrow')).toMatchObject([{ value: '2027-01-05' }]);
});

test.each([
  // Today is Monday, 4 January.
  ['from:today to:friday', '2027-01-04 to 2027-01-08'],
  ['from:내일 to:일요일', '2027-01-05 to 2027-01-10'],
  ['from:wed to:monday', '2027-01-06 to 2027-01-11'],
  ['from:Dec 28 to:friday', '2026-12-28 to 2027-01-01'],
  ['from:Dec 1 to:Nov 20', '(2026-11-20) is before'],
  ['from:today to:last friday', '(2027-01-01) is before'],
])('a weekday that ends a range is the coming one, if the nearest is before its start: %s', async (range, shown) => {
  const { world, setup, members } = await groupWorld('', ['ann']);
  expect(await setup(`excuse member:${members[0].id} ${range}`)).toContain(shown);
  expect((await world.rows('excuses')).length > 0).toBe(shown.includes(' to '));
});

test('a member has so many passes in each month, and one that would change nothing is not spent', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann']);
  const [ann] = members;
  const pass = (date = '') => say(ann, `/group pass ${date && `date:${date}`}`);
  expect(await pass()).toContain('no passes');
  await setup('group passes:2');
  await day(4, ann);
  await setup(`excuse member:${ann.id} from:Jan 7`);
  for (const date of ['', 'Jan 9', 'Jan 7', 'Jan 1']) expect(await pass(date), date).toContain('need no pass');
  expect(await pass('Dec 20')).toContain('too far back');

  await day(5);
  await world.pass(jan(6, '08:00'));
  expect(await pass()).toMatch(/excused on 2027-01-05.*2027-01: 1/s);
  expect(await pass()).toMatch(/already used.*2027-01: 1/s);
  expect(await pass('Jan 20')).toContain('2027-01: 0');
  expect(await pass('Jan 21')).toContain('no passes left for 2027-01. You used them on 2027-01-05, 2027-01-20');
  expect(await pass('Feb 1')).toContain('2027-02: 1');
  await day(6, ann);
  expect(await streakOf(ann)).toBe(2);
  await setup('pause until:Feb 10');
  expect(await pass('Feb 2')).toContain('need no pass');
});

test('a pass can be taken back until its challenge closes', async () => {
  const { members, day } = await groupWorld('passes:1', ['ann']);
  const [ann] = members;
  await day(4);
  await ann.press(await ann.run('/group pass date:tomorrow'), 'Undo');
  const used = await ann.run('/group pass');
  expect(textOf(used)).toContain('excused on 2027-01-04');
  await day(5);
  expect(textOf(await ann.press(used, 'Undo'))).toContain('that pass is spent');
});

test('a wrong last try ends a streak on an excused day too', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann']);
  await day(4, members[0]);
  await setup(`excuse member:${members[0].id} from:tomorrow`);
  await day(5);
  await answer(world, members[0], dailyPosts(world.channel)[1], false);
  expect(await streakOf(members[0])).toBe(0);
});

test('an organiser’s buttons work for a co-organiser on their own fresh reply, and for no other member', async () => {
  const { world, members } = await groupWorld('', ['ann']);
  const [ann] = members;
  const coOrganiser = world.member('co');
  for (const [line, table] of [
    [`/setup excuse member:${ann.id} from:today`, 'excuses'],
    ['/setup queue', 'problems'],
  ]) {
    if (table === 'problems') await coOrganiser.run('/setup problem title:A+B');
    const old = await coOrganiser.run(line);
    await ann.press(old, 0);
    await ann.forge(await ann.run('/help'), buttonsOf(old)[0].custom_id);
    await world.pass(16 * MINUTE);
    await coOrganiser.press(old, 0);
    expect(await world.rows(table)).toHaveLength(1);
    await coOrganiser.press(await coOrganiser.run(line), 0);
    expect(await world.rows(table)).toEqual([]);
  }
});

test('of two open challenges, a pass is for the one that the next reminder is about', async () => {
  const { world, setup, members, day } = await groupWorld('passes:1', ['ann']);
  await day(4);
  await setup('daily time:1:00');
  await world.pass(jan(5, '02:00'));
  expect(dailyPosts(world.channel)).toHaveLength(2);
  expect(await say(members[0], '/group pass')).toContain('excused on 2027-01-04');
});
