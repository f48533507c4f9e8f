import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/platform/time.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { BEFORE, EDIT, fill, isGone } from './large-server-helpers.js';

test('a large server shows that it is being erased, takes no commands meanwhile, and then says that it is done', async () => {
  const world = await startWorld(BEFORE);
  await fill(world, 1000);
  const organiser = world.organiser();
  await organiser.run('/quiz start');
  await world.bot.settle();
  const asked = await organiser.run('/setup erase');
  const onScreen = structuredClone(asked);
  await organiser.press(asked, 'Erase for good');
  expect([textOf(asked), buttonsOf(asked)]).toEqual([expect.stringMatching(/^Erasing/), []]);
  const [cancel, setUp, suggested] = await Promise.all([
    organiser.press(onScreen, 'Cancel'),
    setUpDaily(world),
    organiser.suggest('/daily date:'),
  ]);
  for (const reply of [cancel, setUp]) expect(textOf(reply)).toContain('is being erased');
  expect(suggested).toEqual([]);

  await world.bot.settle();
  expect([textOf(asked), await isGone(world)]).toEqual([expect.stringMatching(/^Erased/), true]);
  expect(textOf(await organiser.press(onScreen, 'Cancel'))).toContain('already erased');
  expect(world.channel.messages).toHaveLength(1);
});

test.each([
  ['is rate limited', { status: 429, retryAfter: 120 }],
  ['overtakes its reply', { status: 404, code: 10015 }],
])('an edit that %s is tried again, and that does not erase what was set up since', async (_fault, fault) => {
  const world = await startWorld(BEFORE);
  await fill(world, 60);
  const organiser = world.organiser();
  world.discord.rest.inject({ on: EDIT, ...fault });
  const reply = await organiser.press(await organiser.run('/setup erase'), 0);
  await world.bot.settle();
  await setUpDaily(world);
  await world.pass(3 * MINUTE);
  expect(textOf(reply)).toMatch(/^Erased/);
  expect([await world.rows('schedules'), await world.rows('erasures')]).toMatchObject([[{}], []]);
});

test('the token of an edit that keeps failing is given up, and not kept', async () => {
  const world = await startWorld(BEFORE);
  await fill(world, 60);
  const organiser = world.organiser();
  world.discord.rest.inject({ on: EDIT, status: 404, code: 10015, times: Infinity });
  await organiser.press(await organiser.run('/setup erase'), 0);
  for (let count = 0; count < 8; count++) await world.pass(MINUTE);
  expect([world.discord.rest.matching(EDIT).length, await isGone(world)]).toEqual([5, true]);
});

test('a large server is erased 30 days after it removed the bot', async () => {
  const world = await startWorld(BEFORE);
  await fill(world, 120);
  world.guild.hasBot = false;
  for (const days of [2, 31]) await world.pass(days * DAY);
  await world.bot.settle();
  expect(await isGone(world)).toBe(true);
});

test.each(['/setup erase', '/mydata erase'])('Cancel on an earlier %s does not deny the erasure', async (line) => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  const organiser = world.organiser();
  await organiser.run('/practice');
  expect(textOf(await organiser.press(await organiser.run(line), 'Cancel'))).toContain('Nothing was erased');
  const earlier = await organiser.run(line);
  expect(textOf(await organiser.press(await organiser.run(line), 0))).toMatch(/^Erased/);
  expect(textOf(await organiser.press(earlier, 'Cancel'))).toContain('already erased');
});
