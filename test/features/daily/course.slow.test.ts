import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/course/lessons.js';
import { puzzleOf } from '../../../src/course/units.js';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { textOf } from '../../support/member.js';
import { dailyPosts, deleteMessage, questionOn, SEOUL_AT_NINE } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };
const NINE = '2027-01-04T09:00+09:00';
const POST = /^POST \/channels\/\d+\/messages$/;

const run = async (world, command) => textOf(await world.organiser().run(command));
const setUp = (world, more = '') =>
  run(world, `/setup daily channel:${world.channel.id} ${SEOUL_AT_NINE} ${more}`.trim());
const lessonIn = (text) => Number(/Lesson (\d+)\/65/.exec(text)?.[1]) || undefined;
const lessonsOut = (world) => dailyPosts(world.channel).map((post) => lessonIn(textOf(post)));

async function passDays(world, days) {
  for (let day = 0; day < days; day++) await world.pass(DAY);
}

async function withFirstPost(more = '') {
  const world = await startWorld(BEFORE);
  await setUp(world, more);
  await world.pass(NINE);
  return world;
}

test('a new set-up posts the lessons in order, says once that they are done, and goes on', async () => {
  const world = await withFirstPost();
  await passDays(world, LESSONS.length + 2);
  const posts = dailyPosts(world.channel);
  expect(lessonsOut(world)).toEqual([...LESSONS.map(({ number }) => number), undefined, undefined, undefined]);
  for (const [index, { text, kind }] of LESSONS.entries()) {
    expect(textOf(posts[index])).toContain(text.en);
    expect((await questionOn(world, posts[index])).kind).toBe(kind);
  }
  expect(posts.filter((post) => textOf(post).includes('course is done'))).toEqual([posts[LESSONS.length]]);
  expect(await run(world, '/setup status')).toContain('Review, on new inputs');
}, 60_000);

test('setting up again keeps the kind and the place, also across a spell of another kind', async () => {
  const world = await withFirstPost('unit:bfs');
  expect(lessonIn(await setUp(world))).toBe(22);
  await setUp(world, 'kind:slip');
  expect(await setUp(world)).toContain('First slip');
  await world.pass(DAY);
  await setUp(world, 'kind:course');
  await world.pass(DAY);
  expect(lessonsOut(world)).toEqual([21, undefined, 22]);
  expect(await run(world, '/setup status')).toContain('Unit 5: BFS · Lesson 23/65\nWhen a formula fails');
});

test('a unit with another kind is refused, and a unit alone starts the course', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world, 'kind:mixed');
  expect(await setUp(world, 'kind:solve unit:dp')).toContain('cannot go with `kind:solve`');
  expect(await world.rows('schedules')).toMatchObject([
    { kind: 'mixed', place: expect.stringContaining('"passed":[]') },
  ]);
  expect(lessonIn(await setUp(world, 'unit:dp'))).toBe(31);
});

test('days off, a pause, an outage and a refused day skip no lesson', async () => {
  const world = await withFirstPost('days:mon,wed,fri');
  await passDays(world, 2);
  await run(world, '/setup pause');
  await passDays(world, 3);
  await setUp(world, 'days:daily');
  await run(world, '/setup resume');
  await world.pass(DAY);
  await world.jump(3 * DAY);
  world.channel.botPermissions = ALL_PERMISSIONS & ~Permission.SendMessages;
  await passDays(world, 2);
  world.channel.botPermissions = ALL_PERMISSIONS;
  await world.pass(DAY);
  expect(lessonsOut(world)).toEqual([1, 2, 3, 4, 5]);
});

test('a deleted post comes back with its lesson, and does not undo a jump back to it', async () => {
  const world = await withFirstPost();
  await setUp(world, 'unit:rule');
  deleteMessage(world.channel, dailyPosts(world.channel)[0]);
  await run(world, '/setup post');
  await until(() => dailyPosts(world.channel).length === 1);
  await world.pass(DAY);
  expect(lessonsOut(world)).toEqual([1, 1]);
});

test('a jump changes a post that is still waiting', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  world.channel.botPermissions = ALL_PERMISSIONS & ~Permission.SendMessages;
  await world.pass(NINE);
  world.channel.botPermissions = ALL_PERMISSIONS;
  await setUp(world, 'unit:greedy');
  await world.pass(HOUR);
  await world.pass(DAY);
  expect(lessonsOut(world)).toEqual([16, 17]);
});

test('a jump while a post is in flight leaves that post alone, and holds from the next', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  let jumped;
  world.discord.rest.inject({ on: POST, delay: 1000, run: () => (jumped = setUp(world, 'unit:greedy')) });
  await world.pass(NINE);
  await jumped;
  expect((await questionOn(world, dailyPosts(world.channel)[0])).kind).toBe('next');
  await world.pass(DAY);
  expect(lessonsOut(world)).toEqual([1, 16]);
});

test('a lesson that went out as the bot was killed is not repeated when it is back a day later', async () => {
  const world = await emptyWorld(BEFORE);
  const bot = await world.spawn().ready();
  await setUp(world);
  world.discord.rest.inject({ on: POST, afterStoring: true, run: () => bot.kill(), hang: true });
  await world.jump(NINE);
  await bot.exited;
  await world.jump(DAY);
  await world.spawn().ready();
  await until(() => dailyPosts(world.channel).length === 2);
  expect(lessonsOut(world)).toEqual([1, 2]);
});

test('/daily shows the lesson of today’s challenge and of a past one, in the reader’s language', async () => {
  const world = await withFirstPost('unit:greedy');
  await world.pass(DAY);
  expect(textOf(await world.member('a').run('/daily'))).toContain(LESSONS[16].text.en);
  const past = textOf(await world.member('b', { locale: 'ko' }).run('/daily date:어제'));
  expect(past).toContain(LESSONS[15].text.ko);
  expect(past).toContain('4단원 그리디 · 16/65강');
});

test('/help lists the units, and says how to take the course', async () => {
  const member = (await startWorld()).member('a');
  const page = textOf(await member.press(await member.run('/help'), 'Course'));
  expect(page).toMatch(
    /5\. \*\*BFS\*\* · Broken keys[\s\S]*8\. \*\*Review[\s\S]*<\/practice:\d+>[\s\S]*<\/setup daily:\d+>/,
  );
});

test('a member’s input is the same after the bot is killed, and its answer then counts', async () => {
  const world = await emptyWorld(BEFORE);
  const bot = world.spawn();
  await bot.ready();
  await setUp(world, 'kind:program');
  await world.jump(NINE);
  const post = await until(() => dailyPosts(world.channel)[0]);
  const member = world.member('a');
  const inputOn = ({ files }) => String(Buffer.from(files[0].data));
  const task = await member.press(post, 0);
  const input = inputOn(task);
  bot.kill();
  await bot.exited;
  await world.spawn().ready();
  expect(inputOn(await member.press(post, 0))).toBe(input);
  const { unit } = await questionOn(world, post);
  expect(textOf(await member.fill(task, 0, puzzleOf(unit).solve(input.trim().split('\n'))))).toContain('✅');
});
