import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/platform/time.js';
import { healthy, spawnWithHealth } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const overwrites = (world) => world.discord.rest.matching(/^PUT/);
const placesOf = (world, command) => {
  const { integration_types, contexts } = world.discord.commands.find(({ name }) => name === command);
  return [integration_types, contexts];
};

test.each([false, true])('a second start registers nothing (User Install off: %s)', async (isOff) => {
  const world = await emptyWorld();
  world.discord.isUserInstallOff = isOff;
  await world.start();
  await world.stop();
  await world.start();
  expect(overwrites(world)).toHaveLength(1);
});

test('with User Install off it registers for servers and says so, until that is turned on', async () => {
  const world = await emptyWorld();
  world.discord.isUserInstallOff = true;
  await world.start();
  await world.pass(5 * MINUTE);
  expect(placesOf(world, 'keypad')).toEqual([[0], [0, 1]]);
  expect(placesOf(world, 'setup')).toEqual([[0], [0]]);
  expect(world.logs.filter(({ msg }) => /User Install is off/.test(msg))).toHaveLength(1);
  expect(textOf(await world.member('a').run('/keypad numbers:1,3,4 hand:right'))).toContain('LRL');

  world.discord.isUserInstallOff = false;
  await world.pass(6 * MINUTE);
  expect(placesOf(world, 'keypad')).toEqual([
    [0, 1],
    [0, 1, 2],
  ]);
});

test('an Interactions Endpoint URL is named and fails health, whenever it is set, until it is cleared', async () => {
  const world = await emptyWorld();
  world.discord.endpointUrl = 'https://old-bot.example/interactions';
  const { bot, health } = await spawnWithHealth(world);
  await bot.ready();
  expect(await health()).toMatchObject({ status: 503, gateway: true, commands: false });
  expect(bot.said(/Endpoint URL.*clear that field/)).toMatchObject([{ level: 50, host: 'old-bot.example' }]);

  world.discord.endpointUrl = undefined;
  await world.pass(5 * MINUTE);
  await healthy(health);
  world.discord.endpointUrl = 'https://old-bot.example/interactions';
  await world.pass(5 * MINUTE);
  await until(async () => !(await health()).commands);
  expect([bot.said(/is cleared/).length, overwrites(world).length]).toEqual([1, 1]);
});
