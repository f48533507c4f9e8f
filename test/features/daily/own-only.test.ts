import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { dailyPosts, postedDates, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

async function ownOnly() {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  const reply = textOf(await setUpDaily(world, `${SEOUL_AT_NINE} kind:own`));
  return { world, reply, setup: async (line) => textOf(await world.organiser().run(`/setup ${line}`)) };
}

test('with an empty queue nothing is posted or promised, and a late problem waits for the next post', async () => {
  const { world, reply, setup } = await ownOnly();
  for (const text of [reply, await setup('status'), await setup('queue')]) expect(text).toContain('queue is empty');
  for (const text of [reply, await setup('status'), await setup('resume')]) expect(text).not.toContain('<t:');
  expect(textOf(await world.member('a').run('/daily'))).not.toContain('Next post');
  expect(await setup('post')).toContain('none is queued for today');
  await world.pass(2 * HOUR);
  await setup('problem title:One');
  await world.pass(HOUR);
  expect(await world.rows('challenges')).toEqual([]);
  for (const _ of [1, 2]) await world.pass(DAY);
  expect(postedDates(world.channel)).toEqual(['2027-01-05']);
});

test('the next post is that of the first problem with a date', async () => {
  const { world, setup } = await ownOnly();
  await setup('problem title:One date:Jan 7');
  const when = `<t:${Date.parse('2027-01-07T09:00+09:00') / 1000}:f>`;
  expect(await setup('status')).toContain(when);
  expect(textOf(await world.member('a').run('/daily'))).toContain(when);
  for (const wait of [HOUR, DAY, DAY, DAY]) await world.pass(wait);
  expect(postedDates(world.channel)).toEqual(['2027-01-07']);
});

test('replies and posts warn while fewer than three problems are left', async () => {
  const { world, setup } = await ownOnly();
  const replies = [];
  for (const title of 'ABCD') replies.push(await setup(`problem title:${title}`));
  expect(replies.map((text) => /Only (\d)/.exec(text)?.[1])).toEqual(['1', '2', undefined, undefined]);
  for (const wait of [HOUR, DAY]) await world.pass(wait);
  const left = dailyPosts(world.channel).map((post) => /left in the queue: (\d)/.exec(textOf(post))?.[1]);
  expect(left).toEqual([undefined, '2']);
  for (const line of ['daily', 'status', 'queue']) expect(await setup(line)).toContain('Only 2 problems');
  expect(await setup('daily kind:course')).not.toContain('⚠️');
});

test('a waiting post is dropped with its problem', async () => {
  const { world, setup } = await ownOnly();
  await setup('problem title:One');
  world.channel.botPermissions = 0n;
  await world.pass(HOUR);
  expect(await setup('status')).toContain('not out yet');
  const organiser = world.organiser();
  await organiser.press(await organiser.run('/setup queue'), 'Remove');
  world.channel.botPermissions = ALL_PERMISSIONS;
  await world.pass(3 * HOUR);
  expect([postedDates(world.channel), await world.rows('outbox')]).toEqual([[], []]);
});

test.each(['en-US', 'ko'])('in %s, the warnings leave the post and the replies on one screen', async (locale) => {
  const { world } = await ownOnly();
  const setup = (line) => world.organiser(world.channel, { locale }).run(`/setup ${line}`);
  await setup(`language language:${locale.slice(0, 2)}`);
  const problem = `problem title:${'가'.repeat(100)} link:https://school.programmers.co.kr/learn answer:1`;
  const messages = [await setup(problem), await setup(problem), await setup('pause from:Feb 1 until:Feb 5')];
  for (const line of ['daily', 'status', 'queue']) messages.push(await setup(line));
  for (const wait of [HOUR, DAY]) await world.pass(wait);
  expect(dailyPosts(world.channel)).toHaveLength(2);
  for (const message of [...messages, ...dailyPosts(world.channel)]) {
    expect(heightOf(message), textOf(message)).toBeLessThanOrEqual(SCREEN);
  }
});
