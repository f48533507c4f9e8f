import { expect, test } from 'vitest';
import { historyOf } from '../../../src/records/streaks.js';
import { textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { answer, dailyPosts } from '../../support/play.js';
import { groupWorld, jan, say } from './world.js';

const lastPost = (world) => dailyPosts(world.channel).at(-1);
const streakOf = async (member) => Number(/Streak: (\d+)/.exec(await say(member, '/stats'))[1]);

/** A group whose own problem of Monday is open. `guess` gives the reply to the last answer. */
async function problemWorld(key: string, names: string[]) {
  const group = await groupWorld('', names);
  await group.setup(`problem title:Sum answer:${key}`);
  await group.day(4);
  const post = lastPost(group.world);
  async function guess(member, ...answers: string[]) {
    let reply = '';
    for (const typed of answers) reply = textOf(await member.fill(post, 0, typed));
    return reply;
  }
  return { ...group, guess };
}

/** Each member's points, in a test that stays within one week, so that all three boards must agree. */
async function pointsOf(world, members) {
  const totals = await world.rows('totals');
  return members.map(({ id }) => {
    const points = totals.filter(({ user_id }) => user_id === id).map((total) => total.points);
    if (points.length > 0) expect(points).toEqual(Array(3).fill(Math.max(1, points[0])));
    return points[0] ?? 0;
  });
}

test('an unreadable answer and a repeat cost no try, and guesses are stored as typed', async () => {
  const { world, members, guess } = await problemWorld('1024', ['ann']);
  const [ann] = members;
  expect(await guess(ann, '1024 or 2048')).toMatch(/more than one number.*cost no try/);
  expect(await guess(ann, '답:\u00001,000', '1000개')).toContain('2 tries left');
  expect(await guess(ann, '1,024')).toMatch(/^### ✅.*2 points/s);
  expect(await world.rows('results')).toMatchObject([{ guesses: '["답: 1,000","1,024"]', as_typed: 2 }]);
});

test('guesses that were stored without spacing are compared without it, and later ones with it', async () => {
  const { world, setup, members, guess } = await problemWorld('9 9', ['old', 'both', 'new']);
  const [old, both, fresh] = members;
  await guess(old, '312');
  await guess(both, '45');
  await (await world.db()).updateTable('results').set({ as_typed: 0 }).execute();
  expect(await guess(both, '4 5', '312')).toContain('1 try left');
  await guess(fresh, '312');
  await setup('regrade date:today answer:3 12');
  expect(await pointsOf(world, members)).toEqual([3, 0, 0]);
  expect(await say(old, '/daily')).toMatch(/^### ✅/);
});

test('a regrade marks by the first right try, gives unused tries back, and can be reversed', async () => {
  const { world, setup, members, guess } = await problemWorld('1', ['ann', 'bob', 'cat', 'dan']);
  const [ann, bob, cat, dan] = members;
  await guess(ann, '1');
  await guess(bob, '5', '2', '1');
  await guess(cat, '2');
  await guess(dan, '5', '6', '7');
  expect(await setup('regrade date:today answer:2')).toContain('`ann` 3 → 0\n`bob` 1 → 2\n`cat` 0 → 3');
  expect(await pointsOf(world, members)).toEqual([0, 2, 3, 0]);
  expect(await Promise.all(members.map(streakOf))).toEqual([0, 1, 1, 0]);
  expect(textOf(await bob.press(await bob.run('/daily'), 'Share my result'))).toContain('❌✅ 2 points');
  expect(await guess(ann, '2')).toMatch(/^### ✅.*2 points/s);
  expect(await setup('regrade date:today answer:2.0')).toContain('Nobody’s points changed');
  await setup('regrade date:today answer:1');
  expect(await pointsOf(world, members)).toEqual([3, 1, 0, 0]);
});

test('a regrade needs a posted own problem with an answer', async () => {
  const { setup, day } = await groupWorld('', []);
  expect(await setup('cancel')).toContain('posted yet');
  await day(4);
  await setup('problem title:honour');
  await day(5);
  await setup('problem title:typed answer:1');
  await day(6);
  expect(await setup('regrade date:2027-01-03 answer:1')).toContain('No challenge has been posted on 2027-01-03');
  expect(await setup('regrade date:2027-01-04 answer:1')).toContain('one of the bot’s questions');
  expect(await setup('regrade date:2027-01-05 answer:1')).toContain('on members’ honour');
  expect(await setup('regrade date:2027-01-06 answer:\u200b')).toContain('An answer has 1 to');
});

test('a cancelled day gives no points and leaves streaks alone, until it is undone', async () => {
  const { world, setup, members, day } = await groupWorld('', ['early', 'late', 'wrong', 'absent']);
  const [early, late, wrong] = members;
  await day(4, ...members);
  await day(5, early);
  await answer(world, wrong, lastPost(world), false);
  expect(await setup('cancel')).toContain('Cancelled · 2027-01-05');
  expect(await say(late, '/daily')).toContain('Cancelled: no points');
  const verdict = await answer(world, late, lastPost(world));
  expect(textOf(verdict)).toContain('Cancelled: no points');
  expect(textOf(await late.press(verdict, 'Share my result'))).toContain('0 points');
  await day(6);
  expect(await pointsOf(world, members)).toEqual([3, 3, 3, 3]);
  expect(await Promise.all(members.map(streakOf))).toEqual([1, 1, 1, 1]);
  expect(await say(wrong, '/stats')).toMatch(/1\/1 \(100%\).*🚫 cancelled/s);

  const organiser = world.organiser();
  const [again, third] = [await organiser.run('/setup cancel date:tue'), await organiser.run('/setup cancel date:tue')];
  expect(textOf(again)).toContain('Already cancelled');
  await late.press(again, 'Undo');
  expect(await pointsOf(world, members)).toEqual([3, 3, 3, 3]);
  for (const reply of [again, third]) await organiser.press(reply, 'Undo');
  expect(await pointsOf(world, members)).toEqual([6, 6, 3, 3]);
  expect(await Promise.all(members.map(streakOf))).toEqual([2, 2, 0, 0]);
});

test('a regrade of a cancelled day reaches the boards with the undo', async () => {
  const { world, setup, members, guess } = await problemWorld('1', ['ann', 'bob']);
  await guess(members[0], '1');
  await guess(members[1], '2');
  const cancelled = await world.organiser().run('/setup cancel');
  expect(await setup('regrade date:today answer:2')).toContain('only if that is undone');
  expect(await world.rows('totals')).toEqual([]);
  await world.organiser().press(cancelled, 'Undo');
  expect(await pointsOf(world, members)).toEqual([0, 3]);
});

test('until today’s post is out, today means the challenge that is open', async () => {
  const { world, setup, day } = await groupWorld('', []);
  await day(4);
  await world.pass(jan(5, '08:00'));
  expect(await setup('cancel date:today')).toMatch(/Cancelled · 2027-01-04\n.*open now/);
  expect(await setup('cancel date:tomorrow')).toContain('/setup pause');
});

test.each([
  ['cancel', 0],
  ['regrade date:today answer:2', 3],
])('answers that arrive together with /setup %s leave the boards right', async (line, points) => {
  const { world, setup, guess } = await problemWorld(points ? '1' : '2', []);
  const post = lastPost(world);
  const members = Array.from({ length: 24 }, (_, index) => world.member(`m${index}`));
  await guess(members[0], '2');
  const forms = await Promise.all(members.map((member) => member.press(post, 0)));
  await Promise.all(members.flatMap((member, index) => [member.submit(forms[index], '2'), index === 8 && setup(line)]));
  expect(await world.rows('results', { points: 3 })).toHaveLength(members.length);
  expect(await pointsOf(world, members)).toEqual(members.map(() => points));
});

test.each(['en-US', 'ko'])('the longest regrade fits a phone in %s', async (locale) => {
  const names = Array.from({ length: 12 }, (_, index) => `${index}`.padEnd(32, '가'));
  const { world, members, guess } = await problemWorld('1', names);
  for (const member of members) await guess(member, '1');
  await world.pass(jan(5, '08:00'));
  const organiser = Object.assign(world.organiser(), { locale });
  const reply = await organiser.run(`/setup regrade date:today answer:${'나'.repeat(200)}`);
  expect(textOf(reply)).toMatch(/and 4 more|외 4명/);
  expect(heightOf(reply)).toBeLessThanOrEqual(SCREEN);
});

test('a missed optional day breaks no streak, and a solved one extends it', async () => {
  const { world, members, day } = await groupWorld('', ['ann', 'bob']);
  await day(4, ...members);
  await day(5, members[0]);
  await (await world.db()).updateTable('challenges').set({ optional: 1 }).where('date', '=', '2027-01-05').execute();
  await day(6);
  expect(await Promise.all(members.map(streakOf))).toEqual([2, 1]);
});

test('an excuse in another server keeps no streak in this one', async () => {
  const { world, members, day } = await groupWorld('', ['ann']);
  await day(4);
  await day(5);
  const db = await world.db();
  const elsewhere = { guild_id: '1', user_id: members[0].id };
  await db.insertInto('servers').values({ guild_id: '1', bot_id: '1' }).execute();
  await db
    .insertInto('members')
    .values({ ...elsewhere, name: 'ann' })
    .execute();
  await db
    .insertInto('excuses')
    .values({ ...elsewhere, date: '2027-01-04', source: 'pass' })
    .execute();
  const [monday] = await historyOf(db, world.guild.id, members[0].id, world.discord.now());
  expect(monday.outcome).toBe('absent');
});

test('a cancel and its undo say whose fines changed', async () => {
  const { world, members, day } = await groupWorld('fine:1000', ['ann', 'bob']);
  await day(4, members[0]);
  await day(5);
  const reply = await world.organiser().run('/setup cancel date:2027-01-04');
  const cancelled = textOf(reply);
  const restored = textOf(await world.organiser().press(reply, 'Undo'));
  for (const text of [cancelled, restored]) {
    expect(text).toMatch(/1,000.*`bob`/);
    expect(text).not.toContain('`ann`');
  }
  expect(heightOf(reply)).toBeLessThanOrEqual(SCREEN);
});
