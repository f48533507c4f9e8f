import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/platform/time.js';
import { isPrivate, textOf } from '../support/member.js';
import {
  answer,
  dailyPosts,
  podiums,
  questionOn,
  quizRounds,
  SEOUL_AT_NINE,
  setUpDaily,
  wrongString,
} from '../support/play.js';
import { until } from '../support/until.js';
import { emptyWorld } from '../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };

async function serversWithDailies(world, count) {
  const channels = [world.channel, ...Array.from({ length: count - 1 }, () => world.discord.addGuild().general)];
  for (const channel of channels) await setUpDaily(world, `${SEOUL_AT_NINE} kind:string`, channel);
  return channels;
}

const postCounts = (channels) => channels.map((channel) => dailyPosts(channel).length);

test('one process takes the recommended number of shards by itself', async () => {
  const world = await emptyWorld(BEFORE);
  world.discord.recommendedShards = 3;
  await world.spawn().ready();
  await until(() => world.discord.gateway.connected.length === 3);
  const channels = await serversWithDailies(world, 3);
  await world.pass(HOUR);
  await until(() => postCounts(channels).join() === '1,1,1');
  expect(world.discord.gateway.identifies.map(({ shard }) => shard.join('/')).sort()).toEqual(['0/3', '1/3', '2/3']);
});

test('processes that start at once migrate once, and each serves only its own shards', async () => {
  const world = await emptyWorld(BEFORE);
  const bots = await Promise.all(
    ['0', '1', '2'].map((SHARD_IDS) => world.spawn({ SHARD_IDS, SHARD_COUNT: 3 }).ready()),
  );
  expect(await world.rows('schema_version')).toHaveLength(1);
  const channels = await serversWithDailies(world, 6);
  await bots[1].kill('SIGTERM');
  await world.pass(HOUR);
  await until(() => postCounts(channels).join() === '1,0,1,1,0,1');
  await world.spawn({ SHARD_COUNT: 2 }).ready();
  await until(() => postCounts(channels).join() === '1,1,1,1,1,1');
});

test('two processes on one shard make one post and one score, and stay under 50 requests a second together', async () => {
  const world = await emptyWorld(BEFORE);
  await Promise.all([world.spawn().ready(), world.spawn().ready()]);
  const channels = await serversWithDailies(world, 160);
  await world.pass(HOUR);
  await until(() => postCounts(channels).every(Boolean));

  const [post] = dailyPosts(world.channel);
  const [a, b] = [...'ab'].map((name) => world.member(name));
  const right = (await questionOn(world, post)).answer;
  expect(textOf(await a.fill(post, 0, wrongString(right)))).toContain('2 tries left');
  expect(textOf(await a.fill(post, 0, right))).toContain('2 points');
  expect(textOf(await answer(world, a, await a.run('/practice')))).toContain('Correct!');
  expect(textOf(await a.run('/quiz start rounds:1 seconds:5'))).toContain('Starting');
  const round = await until(() => quizRounds(world.channel)[0]);
  for (const member of [a, b]) await answer(world, member, round);
  await until(async () => {
    await world.pass(SECOND);
    return podiums(world.channel)[0];
  });

  expect((await world.rows('totals', { period: 'all' })).map(({ board, points }) => board + points).sort()).toEqual([
    'daily2',
    'quiz1',
    'quiz1',
  ]);
  expect(postCounts(channels)).toEqual(Array(160).fill(1));
  expect([quizRounds(world.channel).length, podiums(world.channel).length]).toEqual([1, 1]);
  expect(world.discord.rest.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test('a process that did not send the post still keeps /keypad private on its keys', async () => {
  const world = await emptyWorld(BEFORE);
  const successor = await world.spawn().ready();
  await setUpDaily(world);
  successor.child.kill('SIGSTOP');
  const poster = await world.spawn().ready();
  await world.organiser().run('/setup post');
  const { input } = await questionOn(world, await until(() => dailyPosts(world.channel)[0]));
  await poster.kill('SIGTERM');
  const before = (await world.rows('heartbeats'))[0].seen_at;
  successor.child.kill('SIGCONT');
  await world.jump(5 * SECOND);
  await until(async () => (await world.rows('heartbeats'))[0].seen_at > before + 5 * SECOND);
  const replies = [input.keys, '1'].map((keys) => world.member('a').run(`/keypad numbers:${keys} hand:left`));
  expect((await Promise.all(replies)).map(isPrivate)).toEqual([true, false]);
});
