import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/platform/time.js';
import { ALL_PERMISSIONS } from '../../support/discord.js';
import { textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { dailyPosts, postedDates, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const MONDAY_8AM = { at: '2027-01-04T08:00+09:00' };

const setup = async (world, line: string) => textOf(await world.organiser().run(`/setup ${line}`));
const stored = async (world) => (await world.rows('schedules'))[0];

test('only the first set-up needs a channel, a time and a zone, and it names what is missing', async () => {
  const world = await startWorld(MONDAY_8AM);
  expect(await setup(world, 'daily time:9:00')).toContain('with: `channel`, `timezone`.');
  expect(await world.rows('servers')).toEqual([]);
  await setUpDaily(world);
  expect(await setup(world, 'daily')).toContain('09:00, `Asia/Seoul`');
});

test('each option changes its own setting and no other', async () => {
  const world = await startWorld(MONDAY_8AM);
  const [role, otherRole, channel] = [
    world.discord.newId(),
    world.discord.newId(),
    world.discord.addChannel(world.guild),
  ];
  await setUpDaily(world, `${SEOUL_AT_NINE} days:weekends role:${role} kind:bug difficulty:hard thread:true`);
  await setup(world, 'pause');
  for (const [option, change] of Object.entries({
    'time:22:00': { minute: 22 * 60 },
    'timezone:Tokyo': { timezone: 'Asia/Tokyo' },
    'days:mon': { days: 1 },
    [`channel:${channel.id}`]: { channel_id: channel.id },
    [`role:${otherRole}`]: { role_id: otherRole },
    [`role:${role} clear:role`]: {},
    'time:24:00': {},
    'clear:role': { role_id: null },
    'unit:bfs': { kind: 'course', place: expect.stringContaining('"ahead":["rings"') },
    'kind:slip': { kind: 'slip' },
    'difficulty:easy': { difficulty: 'easy' },
    'thread:false': { thread: 0 },
  })) {
    const before = await stored(world);
    await setup(world, `daily ${option}`);
    expect(await stored(world), option).toEqual({ ...before, ...change });
  }
  expect(await setup(world, 'daily time:8:30')).toContain('Paused.');
});

test('a pause keeps its end through changes of time and days', async () => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world, `${SEOUL_AT_NINE} days:weekdays`);
  await setup(world, 'pause until:2027-01-09');
  await setup(world, 'daily time:22:00');
  expect(await stored(world)).toMatchObject({ paused: 1, next_at: Date.parse('2027-01-11T22:00+09:00') });
  await setup(world, 'daily days:daily');
  await world.pass('2027-01-08T23:00+09:00');
  await world.pass(DAY);
  expect(postedDates(world.channel)).toEqual(['2027-01-09']);
});

test('a pause that an earlier release stored keeps its end too', async () => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world);
  const pause = { paused: 1, next_at: Date.parse('9999-12-31T09:00+09:00') };
  await (await world.db()).updateTable('schedules').set(pause).execute();
  await setup(world, 'daily time:10:00');
  expect(await stored(world)).toMatchObject({ paused: 1, next_at: pause.next_at + HOUR });
});

test('once the channel is deleted, only a new channel starts the posts again', async () => {
  const world = await startWorld(MONDAY_8AM);
  const channel = world.discord.addChannel(world.guild);
  await setUpDaily(world, SEOUL_AT_NINE, channel);
  world.discord.channels.delete(channel.id);
  await world.pass(HOUR);
  expect(await setup(world, 'daily time:10:00')).toContain('the channel is gone');
  await setup(world, `daily channel:${world.channel.id}`);
  await world.pass(DAY);
  expect(postedDates(world.channel)).toEqual(['2027-01-05']);
});

test('a change made from another channel warns of nothing that is missing only there', async () => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world, `${SEOUL_AT_NINE} role:${world.discord.newId()}`);
  const staffRoom = world.discord.addChannel(world.guild, { botPermissions: Permission.ViewChannel });
  expect(textOf(await world.organiser(staffRoom).run('/setup daily time:10:00'))).not.toContain('⚠️');
});

const addThread = (world, details = {}, resolved = {}) =>
  world.discord.addChannel(world.guild, {
    isThread: true,
    resolved: { type: ChannelType.PublicThread, ...resolved },
    ...details,
  });

test('posts can go to a thread or a forum post, and get threads of their own only back in a channel', async () => {
  const world = await startWorld(MONDAY_8AM);
  const [daily] = world.discord.commands.find(({ name }) => name === 'setup').options;
  expect(daily.options[0].channel_types.toSorted((a, b) => a - b)).toEqual([0, 5, 10, 11, 12]);
  await setUpDaily(world, `${SEOUL_AT_NINE} thread:true`);
  const thread = addThread(world, { botPermissions: ALL_PERMISSIONS & ~Permission.SendMessages });
  const reply = await setup(world, `daily channel:${thread.id}`);
  expect(reply.match(/⚠️.*/g)).toEqual([expect.stringContaining('cannot hold threads')]);
  expect(await setup(world, 'status')).toContain('Thread: no');
  await world.pass(HOUR);
  expect([postedDates(thread), world.discord.rest.matching(/threads$/)]).toEqual([['2027-01-04'], []]);

  await setup(world, `daily channel:${world.channel.id}`);
  await world.pass(DAY);
  expect(dailyPosts(world.channel)[0].thread).toBeDefined();
});

test.each([
  [{ botPermissions: ALL_PERMISSIONS & ~Permission.SendMessagesInThreads }, {}, 'Send Messages in Threads'],
  [{}, { thread_metadata: { locked: true } }, 'is locked'],
  [{}, { type: ChannelType.PrivateThread }, '@mention the bot'],
])('set-up says what would keep the bot out of a thread (%#)', async (details, resolved, warning) => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world);
  expect(await setup(world, `daily channel:${addThread(world, details, resolved).id}`)).toContain(warning);
});

test('a second set-up says what changed, from what, and that a server has one schedule', async () => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world);
  const [first, second] = [world.channel.id, world.discord.addChannel(world.guild).id];
  const moved = await setup(world, `daily channel:${second} time:9:00`);
  expect(moved.match(/.*→.*/g)).toEqual([`Channel: <#${first}> → **<#${second}>**`]);
  expect(moved).toContain(`one schedule, so the posts in <#${first}> stop`);
  const later = await setup(world, 'daily time:9pm');
  expect(later).toContain('Time: 09:00 → **21:00**');
  expect(later).not.toContain('one schedule');
  expect(await setup(world, 'daily time:21:00')).toContain('as they were');
});

test.each(['en-US', 'ko'])('in %s, a change of every setting fits a phone', async (locale) => {
  const world = await startWorld(MONDAY_8AM);
  await setUpDaily(world);
  const ids = `channel:${world.discord.addChannel(world.guild).id} role:${world.discord.newId()}`;
  const reply = await world
    .organiser(world.channel, { locale })
    .run(`/setup daily ${ids} time:22:00 timezone:New York days:mon-sat unit:bfs difficulty:hard thread:true`);
  expect(textOf(reply).match(/→/g)).toHaveLength(9);
  expect(heightOf(reply)).toBeLessThanOrEqual(SCREEN);
});
