import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/platform/time.js';
import { V2 } from '../../support/limits.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, deleteMessage, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { BEFORE, EDIT, expectOneWholePost, NINE, POST, setUp } from './ping-helpers.js';

test('a post without a role is one request', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  await world.pass(NINE);
  expect(world.discord.rest.matching(/\/channels/)).toMatchObject([{ body: { flags: V2 } }]);
});

test.each([500, 403])(
  'while the edit gets %i the ping’s button gives the question, and the thread waits',
  async (status) => {
    const world = await startWorld(BEFORE);
    await setUp(world);
    world.discord.rest.inject({ on: EDIT, status, code: 50001, times: Infinity });
    await world.pass(NINE);
    const [member, [ping]] = [world.member('a'), dailyPosts(world.channel)];
    expect([ping.flags, ping.thread]).toEqual([0, undefined]);
    expect(textOf(await answer(world, member, await member.press(ping, 'Open the challenge')))).toContain('3 points');
    world.discord.rest.release();
    await world.pass(HOUR);
    expectOneWholePost(world);
  },
);

test.each(['', 'answer:3'])('a ping’s button gives an own problem (%s), and its layout follows', async (key) => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  await world.organiser().run(`/setup problem title:A+B link:https://example.org/1000 ${key}`.trim());
  world.discord.rest.inject({ on: EDIT, status: 500, times: Infinity });
  await world.pass(NINE);
  expect(textOf(await world.member('a').press(world.channel.messages[0], 0))).toContain('A+B');
  world.discord.rest.release();
  await world.pass(HOUR);
  expectOneWholePost(world);
  expect(textOf(world.channel.messages[0])).toContain('A+B');
});

test('a ping that only a press confirms gets its layout too', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  world.discord.rest.inject({ on: POST, status: 500, afterStoring: true });
  world.discord.rest.inject({ on: /^GET \/channels/, status: 403, code: 50013, times: Infinity });
  await world.pass(NINE);
  await world.member('a').press(dailyPosts(world.channel)[0], 0);
  await world.bot.settle();
  expectOneWholePost(world);
});

test('a ping that is deleted before its edit is put back whole, with no second ping', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  world.discord.rest.inject({ on: EDIT, run: () => deleteMessage(world.channel, world.channel.messages[0]) });
  await world.pass(NINE);
  await world.organiser().run('/setup post');
  await world.pass(MINUTE);
  expectOneWholePost(world);
});

test('a backup taken while the ping was in doubt finds the post in its layout', async () => {
  const world = await startWorld(BEFORE);
  await setUp(world);
  world.discord.rest.inject({ on: POST, status: 500, afterStoring: true });
  const look = world.discord.rest.inject({ on: /^GET \/channels/, status: 502, times: Infinity });
  await world.pass(NINE);
  const jobs = await world.rows('outbox');
  look.times = 0;
  await world.pass(HOUR);
  await world.stop();
  const db = await world.db();
  await db.updateTable('challenges').set({ channel_id: null, message_id: null }).execute();
  await db.insertInto('outbox').values(jobs).execute();
  await world.jump(DAY / 4);
  await world.start();
  expectOneWholePost(world);
  expect(await world.rows('outbox')).toEqual([]);
});
