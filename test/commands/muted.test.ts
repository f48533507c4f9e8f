import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/platform/time.js';
import { isPrivate, textOf } from '../support/member.js';
import { answer, dailyPosts, podiums, setUpDaily } from '../support/play.js';
import { startWorld } from '../support/world.js';

const { SendMessages, SendMessagesInThreads, ManageThreads, Administrator } = Permission;
const inThread = (locked) => (interaction) => ({
  ...interaction,
  channel: { ...interaction.channel, type: ChannelType.PublicThread, thread_metadata: { locked } },
});
const timedOutUntil = (time) => (interaction) => ({
  ...interaction,
  member: { ...interaction.member, communication_disabled_until: time },
});

test.each([
  ['without Send Messages', false, { everyone: SendMessagesInThreads }],
  ['in a thread, with only Send Messages', false, { everyone: SendMessages, alter: inThread(false) }],
  ['in a locked thread', false, { alter: inThread(true) }],
  ['who is timed out', false, { alter: timedOutUntil('2027-01-05T00:00:00+00:00') }],
  ['whose time-out is over', true, { alter: timedOutUntil('2027-01-03T00:00:00+00:00') }],
  ['in a thread of a read-only channel', true, { everyone: SendMessagesInThreads, alter: inThread(false) }],
  ['who is an administrator', true, { everyone: Administrator }],
])('a member %s can post through the bot: %s', async (_who, mayPost, details) => {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world);
  await world.pass(HOUR);
  const host = world.member('host');
  for (const line of ['/quiz start', '/quiz stop']) await host.run(line).then(() => world.bot.settle());

  const member = world.member('a', details);
  const shared = await member.press(await answer(world, member, dailyPosts(world.channel)[0]), 'Share my result');
  expect([isPrivate(shared), textOf(shared).includes('cannot send messages')]).toEqual([!mayPost, !mayPost]);
  const trace = await member.run('/keypad numbers:1,3,4 hand:right');
  expect(textOf(trace)).toContain('LRL');
  expect([trace, await member.run('/leaderboard')].map(isPrivate)).toEqual([!mayPost, !mayPost]);
  await member.press(podiums(world.channel)[0], 'Play again');
  await member.run('/quiz start');
  expect(await world.rows('quizzes')).toHaveLength(mayPost ? 2 : 1);
});

test('a moderator can post in a locked thread, and anyone in a DM', async () => {
  const world = await startWorld();
  const moderator = world.member('a', { permissions: ManageThreads, alter: inThread(true) });
  for (const member of [moderator, world.discord.member('b')])
    expect(isPrivate(await member.run('/keypad numbers:1,3,4 hand:right'))).toBe(false);
});
