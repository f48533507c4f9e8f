import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/platform/time.js';
import { sheetOf, standingsOn, summaries } from '../../support/group.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts } from '../../support/play.js';
import { emptyWorld } from '../../support/world.js';
import { groupWorld, jan, say } from './world.js';

// What a week comes to, and that only an organiser can change it once it is settled.

const lastWeek = async (member) => standingsOn(await member.run('/group status week:last'));
const thisWeek = async (member) => standingsOn(await member.run('/group status'));

test('a week keeps the rules of its Sunday night, though its last challenge is still open', async () => {
  const { world, setup, members, day } = await groupWorld('fine:500', ['ann']);
  for (const date of [7, 8]) await day(date);
  await world.pass(jan(10, '23:58'));
  expect(await setup('group fine:1000')).toContain('from the week of 2027-01-04');
  await world.pass(jan(11, '00:01'));
  expect(await setup('group fine:2000')).toContain('from the week of 2027-01-11');
  await setup('group fine:3000 goal:1');
  for (const date of [11, 12, 18]) await day(date);
  await setup('group fine:0 goal:0');

  const posted = [{ ann: '2 days short · fine 2,000' }, { ann: '1 day short · fine 3,000' }];
  expect(summaries(world.channel).map(standingsOn)).toEqual(posted);
  for (const [at, summary] of summaries(world.channel).entries()) {
    const present = await members[0].press(summary, 0);
    expect([standingsOn(present), textOf(present).includes('corrected')]).toEqual([posted[at], false]);
  }
  expect((await sheetOf(world)).ann).toMatchObject({ Short: '3', Fine: '5000' });
});

test('the upgrade gives past weeks the rules that the group had then', async () => {
  const world = await emptyWorld({ at: '2027-01-12T08:00+09:00', postgres: false });
  copyFileSync('test/fixtures/format-8.db', world.database.url);
  const db = await world.db();
  await db.deleteFrom('results').execute();
  await db.updateTable('heartbeats').set({ seen_at: world.discord.now() }).execute();
  await world.start();
  await world.organiser().run('/setup group fine:7000');
  expect((await lastWeek(world.member('guest'))).ann).toBe('2 days short · fine 2,000');
});

test('leaving round each deadline dodges nothing, and whoever left is in the summary', async () => {
  const { world, setup, members } = await groupWorld('fine:1000', ['dodger', 'gone']);
  const [dodger, gone] = members;
  await setup('daily time:23:59');
  await world.pass(jan(4, '23:59'));
  expect(await say(gone, '/group leave')).toContain('2027-01-04 was posted before you left, so it is still due');
  for (const date of [5, 6, 7, 8, 11]) {
    await world.pass(jan(date, '23:57'));
    await dodger.run('/group leave');
    await world.pass(2 * MINUTE);
    await world.pass(2 * MINUTE);
    await dodger.run('/group join');
  }
  const [summary] = summaries(world.channel);
  expect(standingsOn(summary)).toEqual({ dodger: '5 days short · fine 5,000', gone: '1 day short · fine 1,000' });
  expect(textOf(summary)).toContain('Fines: 6,000');
  await dodger.run('/group leave');
  expect(await lastWeek(gone)).toEqual(standingsOn(summary));
});

test('in mid-week, only what can no longer be made up is short', async () => {
  const { world, members, day } = await groupWorld('goal:3 fine:1000', ['ann']);
  const seen = [];
  for (const date of [4, 5, 6, 7, 8]) {
    await day(date);
    seen.push([(await thisWeek(members[0])).ann, (await sheetOf(world)).ann.Fine]);
  }
  const onTrack = ['attended 0 days', '0'];
  const short = [
    ['1 day short · fine 1,000', '1000'],
    ['2 days short · fine 2,000', '2000'],
  ];
  expect(seen).toEqual([onTrack, onTrack, onTrack, ...short]);
});

test('a newcomer’s answer to the open challenge is attendance, and not answering it is no absence', async () => {
  const { world, setup } = await groupWorld('fine:1000', []);
  const [keen, calm] = [world.member('keen'), world.member('calm')];
  await setup('daily time:21:00');
  await world.pass(jan(4, '21:00'));
  await world.pass(jan(5, '10:00'));
  for (const member of [keen, calm]) await member.run('/group join');
  await answer(world, keen, dailyPosts(world.channel)[0]);
  await world.pass(jan(5, '21:00'));
  expect(await thisWeek(keen)).toEqual({ keen: 'attended 1 day', calm: 'attended 0 days' });
  expect((await sheetOf(world)).calm).toMatchObject({ '2027-01-04': 'not joined', Fine: '0' });
});

test('a week whose pause is lifted early is summed up whole', async () => {
  const { world, setup, day } = await groupWorld('fine:1000', ['ann']);
  await day(4);
  await setup('pause until:Jan 20');
  await day(6);
  await setup('resume');
  for (const date of [7, 8, 11]) await day(date);
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: '3 days short · fine 3,000' }]);
});

test('a trial post outside the schedule is never due', async () => {
  const { world, setup, members, day } = await groupWorld('fine:1000 reminder:1', ['ann'], 'days:tue');
  await setup('post');
  await day(5, members[0]);
  await day(12);
  expect(dailyPosts(world.channel)).toHaveLength(3);
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ ann: 'attended 1 day' }]);
});

test('a pass reaches back exactly seven days, until the week is settled', async () => {
  const { world, members, day } = await groupWorld('fine:1000 passes:5', ['ann']);
  const [ann] = members;
  for (const date of [4, 5, 8]) await day(date);
  await world.pass(jan(11, '08:59'));
  expect(await say(ann, '/group pass date:Jan 3')).toContain('too far back');
  expect(await say(ann, '/group pass date:Jan 4')).toContain('You are excused on 2027-01-04');
  await day(11);
  expect(await say(ann, '/group pass date:Jan 5')).toContain('is settled');
  expect(await lastWeek(ann)).toEqual({ ann: '2 days short · fine 2,000' });
});

test('a pass comes back if its day is answered after all', async () => {
  const { members, day } = await groupWorld('passes:1', ['ann']);
  const [ann] = members;
  await ann.run('/group pass date:today');
  await day(4, ann);
  await day(5);
  expect(await say(ann, '/group pass')).toMatch(/excused on 2027-01-05.*2027-01: 0/s);
});

test.each([
  [59, '1 day short · fine 1,000'],
  [61, 'attended 0 days'],
])('after an outage of %i minutes, an absent member has: %s', async (minutes, standing) => {
  const { world, members, day } = await groupWorld('fine:1000', ['ann']);
  await day(4);
  await world.jump(minutes * MINUTE);
  await day(5);
  expect(await thisWeek(members[0])).toEqual({ ann: standing });
});

test('an excuse in a settled week says whose fine changed, and the summary’s button says that it was corrected', async () => {
  const { world, members, day } = await groupWorld('fine:1000', ['ann', 'bob']);
  const [ann] = members;
  for (const date of [7, 8, 11]) await day(date);
  const [summary] = summaries(world.channel);
  const posted = textOf(summary);
  const organiser = world.organiser();
  const reply = await organiser.run(`/setup excuse member:${ann.id} from:Jan 7 to:Jan 8`);
  expect(textOf(reply)).toMatch(/Fines go down by \*\*2,000\*\* for: `[^`]+`\n/);

  const present = await ann.press(summary, 0);
  expect(textOf(present)).toMatch(/Fines: 2,000\n.*corrected/);
  expect(textOf(summaries(world.channel)[0])).toBe(posted);
  expect(textOf(await organiser.press(reply, 'Undo'))).toContain('Fines go up by **2,000**');
});

test('an excuse that includes today covers the challenge that closes tonight, and one for another date does not', async () => {
  const { world, setup, members } = await groupWorld('fine:1000', ['ann', 'bob']);
  const [ann, bob] = members;
  await setup('daily time:21:00');
  await world.pass(jan(4, '21:00'));
  await world.pass(jan(5, '18:30'));
  expect(await setup(`excuse member:${ann.id} from:today`)).toContain('2027-01-04, which is open now');
  await setup(`excuse member:${bob.id} from:tomorrow`);
  await world.pass(jan(5, '21:00'));
  const fines = Object.values(await sheetOf(world)).map((row) => [row['Discord ID'], row.Fine]);
  expect(Object.fromEntries(fines)).toEqual({ [`id ${ann.id}`]: '0', [`id ${bob.id}`]: '1000' });
});

test('an excuse and a pass speak of a streak only if there is one', async () => {
  const { setup, members, day } = await groupWorld('passes:2', ['ann']);
  const [ann] = members;
  await day(4, ann);
  await day(5);
  await day(6);
  expect(await setup(`excuse member:${ann.id} from:today`)).not.toContain('streak');
  expect(await say(ann, '/group pass date:friday')).not.toContain('streak');
  expect(await setup(`excuse member:${ann.id} from:yesterday`)).toContain('The streak stands at 1.');
});

test('a week is summed up though its only member has erased their data', async () => {
  const { world, members, day } = await groupWorld('fine:1000', ['ann']);
  for (const date of [7, 8]) await day(date);
  await members[0].press(await members[0].run('/mydata erase'), 'Erase for good');
  await day(11);
  expect(summaries(world.channel).map(standingsOn)).toEqual([{ 'Erased member': 'fine 1,000' }]);
});

test('leaving or removal in mid-week says so if it brings a fine, and joining again undoes it', async () => {
  const { setup, members, day } = await groupWorld('goal:3 fine:1000', ['ann', 'bob']);
  const [ann, bob] = members;
  for (const date of [4, 5]) await day(date);
  await day(6, ann, bob);
  expect(await say(ann, '/group leave')).toContain('Fines go up by **2,000** for: `ann`');
  expect(await setup(`roster member:${bob.id} action:remove`)).toContain('Fines go up by **2,000** for: `bob`');
  await ann.run('/group join');
  expect(await thisWeek(ann)).toEqual({ ann: 'attended 1 day', bob: '2 days short · fine 2,000' });
});
