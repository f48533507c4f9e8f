import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { safeLink } from '../../../src/features/group/link.js';
import { MOST_QUEUED } from '../../../src/features/group/queue.js';
import { HOUR } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { standingsOn } from '../../support/group.js';
import { textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { dailyPosts } from '../../support/play.js';
import { groupWorld, say } from './world.js';

const lastPost = (world) => dailyPosts(world.channel).at(-1);
const subjects = (world) =>
  dailyPosts(world.channel).map((post) => /Lesson \d+|(?<=group\n`)[^`]+/.exec(textOf(post))[0]);

test('problems go out on their date or in order, and the course waits', async () => {
  const { world, setup, day } = await groupWorld('', []);
  await setup('daily kind:course');
  await day(4);
  for (const options of ['title:dated date:wed', 'title:first', 'title:second']) await setup(`problem ${options}`);
  expect(await setup('status')).toMatch(/your own problem\*\*\n`first`\n.*Lesson 2\/65/s);
  for (const date of [5, 6, 7, 8]) await day(date);
  expect(subjects(world)).toEqual(['Lesson 1', 'first', 'dated', 'second', 'Lesson 2']);
  expect(await world.rows('problems')).toEqual([]);
});

test('a problem stays queued until its post is out, and a waiting post follows the queue', async () => {
  const { world, setup, day } = await groupWorld('', []);
  await setup('problem title:dated date:today');
  world.channel.botPermissions = ALL_PERMISSIONS & ~PermissionFlagsBits.SendMessages;
  await day(4);
  await day(5);
  await setup('problem title:urgent date:today');
  world.channel.botPermissions = ALL_PERMISSIONS;
  await world.pass(HOUR);
  await day(6);
  expect(subjects(world)).toEqual(['urgent', 'dated']);
});

test('a typed answer is judged without case or spacing, with three tries, and counts like any other day', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann', 'bob']);
  const [ann, bob] = members;
  await day(4, ann);
  expect(await setup('problem title:Which search? answer:Breadth First')).not.toContain('Breadth');
  await day(5);
  const post = lastPost(world);
  expect(JSON.stringify([post, await world.organiser().run('/setup queue')])).not.toMatch(/breadth/i);
  expect(textOf(await ann.fill(post, 0, ' \u200b'))).toContain('cost no try');
  for (const guess of ['depth first', 'DepthFirst'])
    expect(textOf(await ann.fill(post, 0, guess))).toContain('2 tries left');
  const verdict = textOf(await ann.fill(post, 0, ' ｂreadth  FIRST'));
  expect(verdict).toMatch(/^### ✅.*2 points · streak 2/s);
  for (const guess of ['a', 'b']) expect(textOf(await bob.fill(post, 0, guess))).not.toMatch(/breadth|✅/i);
  expect(textOf(await bob.fill(post, 0, 'c'))).toMatch(/^### ❌.*0 points/s);
  expect(await say(ann, '/stats')).toContain('The group’s own: 1/1');
  expect(await say(ann, '/leaderboard')).toContain('`ann` 5 points');

  await day(6);
  expect(standingsOn(await ann.run('/group status'))).toEqual({ ann: 'attended 2 days', bob: '1 day short' });
  expect(textOf(await bob.press(lastPost(world), 'Solution'))).toMatch(
    /Answer: `Breadth First`\n-# 1 of 2 solved it.$/,
  );
  const past = await bob.run('/daily date:2027-01-05');
  expect(textOf(await bob.fill(await bob.fill(past, 0, 'no'), 0, 'breadthfirst'))).toMatch(/^### ✅.*Unranked/s);
});

test('without an answer, “I solved it” counts once, and not after the deadline', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann', 'bob']);
  const [ann, bob] = members;
  await setup('problem title:A+B link:https://example.org/problem/1000');
  await day(4);
  const post = lastPost(world);
  expect(textOf(post)).toContain('[`example.org`](<https://example.org/problem/1000>)');
  for (const _ of [1, 2]) expect(textOf(await ann.press(post, 'I solved it'))).toContain('3 points · streak 1');
  await day(5);
  expect(textOf(await bob.press(post, 'I solved it'))).toContain('is closed');
  expect(textOf(await bob.press(lastPost(world), 'Solution'))).toContain('no answer to show');
  expect(await world.rows('totals', { period: 'all' })).toMatchObject([{ user_id: ann.id, points: 3 }]);
});

test('an organiser’s text stays text, and the longest of it fits a phone', async () => {
  const { world, setup, members, day } = await groupWorld('', ['ann']);
  const title = '`@everyone` **<@1>** [a](https://b.example) </help> '.padEnd(100, '가');
  await setup(
    `problem title:${title} answer:${'나'.repeat(200)} link:https://example.org/a)>@everyone${'x'.repeat(400)}`,
  );
  await day(4);
  const post = lastPost(world);
  expect(textOf(post)).toContain(`\n\`${title.replaceAll('`', 'ˋ')}\`\n`);
  expect(textOf(post)).toMatch(/\(<https:\/\/example.org\/a%29%3E@everyonex+>\)/);
  const shown = [post];
  for (const letter of '다라마') shown.push(await members[0].fill(post, 0, letter.repeat(200)));
  for (const message of shown) expect(heightOf(message)).toBeLessThanOrEqual(SCREEN);
});

test.each([
  'javascript:alert(1)',
  'ftp://example.org',
  'example.org',
  'https://',
  'https://a b',
  'https://discord.com@example.org',
])('%s is no link to post', (typed) => expect(safeLink(typed)).toBeUndefined());

test('a bad link or date is refused with its cause, and queues nothing', async () => {
  const { world, setup, day } = await groupWorld('', []);
  await setup('problem title:taken date:Jan 6');
  await day(4);
  for (const [options, cause] of Object.entries({
    'link:file:///a': 'must start with',
    'date:today': 'out already',
    'date:2027-01-01': 'its day is past',
    'date:Jan 1': '2027-01-01 has just passed',
    'date:12/30': '2026-12-30 has just passed',
    'date:12월 6일': '2026-12-06 has just passed',
    'date:yesterday': 'its day is past',
    'date:saturday': 'No post is scheduled on 2027-01-09',
    'date:wed': 'already has a problem: `taken`',
    'answer:\u200b': 'An answer has 1 to',
  })) {
    expect(await setup(`problem title:x ${options}`)).toContain(cause);
  }
  expect(await world.rows('problems')).toHaveLength(1);
});

test('the queue has a stated limit, pages, and removes the problem beside the button', async () => {
  const { world, setup } = await groupWorld('', []);
  for (let count = 1; count <= MOST_QUEUED; count++)
    await setup(`problem title:${`p${count} `.padEnd(100, '가')} link:https://example.org/${count}`);
  expect(await setup('problem title:more')).toContain(`holds ${MOST_QUEUED} problems`);
  const organiser = world.organiser();
  const queue = await organiser.press(await organiser.run('/setup queue'), '▶');
  expect(heightOf(queue)).toBeLessThanOrEqual(SCREEN);
  const [first, second] = textOf(queue).match(/`p\d+ /g);
  await organiser.press(queue, 0);
  expect(textOf(queue)).toContain(`49 of 50\n${second}`);
  expect(textOf(queue)).not.toContain(first);
});
