import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/platform/log.js';
import { isPrivate, textOf } from '../support/member.js';
import { KEYPAD } from '../support/play.js';
import { until } from '../support/until.js';
import { emptyWorld, startWorld } from '../support/world.js';

test('starts from .env alone, with no intents, logs an invite link and answers', async () => {
  const world = await emptyWorld();
  writeFileSync(
    join(world.folder, '.env'),
    `\ufeffDISCORD_TOKEN = "Bot ${world.discord.token}" # mine\r\nLOG_LEVEL=\r\n`,
  );
  const bot = await world.spawn({ DISCORD_TOKEN: '' }).ready();
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  expect(world.discord.gateway.identifies[0].intents).toBe(0);
  expect(bot.output).toContain(`https://discord.com/oauth2/authorize?client_id=${world.discord.botUser.id}&scope=bot`);
});

test('registers the commands only when they have changed', async () => {
  const world = await startWorld();
  const overwrites = async () => {
    await world.bot.stop();
    await world.start();
    return world.discord.rest.matching(/^PUT/).length;
  };
  expect(await overwrites()).toBe(1);
  world.discord.commands.find(({ name }) => name === 'keypad').options[1].choices[0].name_localizations.ko = '옛 이름';
  expect(await overwrites()).toBe(2);
  world.discord.commands.push({ name: 'retired', description: 'gone' });
  expect(await overwrites()).toBe(3);
});

test.each([
  [{ DISCORD_TOKEN: '' }, /^DISCORD_TOKEN is not set\. Get one at/],
  [{ DISCORD_TOKEN: 'two words' }, /^DISCORD_TOKEN holds characters/],
  [{ DISCORD_TOKEN: 'revoked' }, /^Discord refused DISCORD_TOKEN\. Get one at/],
  [{ LOG_LEVEL: 'loud' }, /^LOG_LEVEL must be one of trace, /],
])('%j gives one plain message and exit code 1', async (env, message) => {
  const bot = (await emptyWorld()).spawn(env);
  expect(await bot.exited).toBe(1);
  expect(bot.plainLines).toEqual([expect.stringMatching(message)]);
});

test('a fatal gateway close ends the process with its fix, at login or later', async () => {
  const world = await emptyWorld();
  const later = await world.spawn().ready();
  world.discord.gateway.drop(4004);
  expect(await later.exited).toBe(1);
  expect(later.output).toMatch(/\nDiscord refused DISCORD_TOKEN.*4004\.\)\n$/);

  world.discord.gateway.closeOnIdentify = 4011;
  const atLogin = world.spawn();
  expect(await atLogin.exited).toBe(1);
  expect(atLogin.plainLines).toEqual([expect.stringMatching(/^Discord now needs more shards/)]);
});

test('outlives a failed handler, an expired interaction and a failed reply, and logs no token', async () => {
  const world = await emptyWorld();
  const bot = await world.spawn({ LOG_LEVEL: 'trace' }).ready();
  const garbled = world.member('a', {
    alter: (interaction) => ({ ...interaction, data: { ...interaction.data, options: [] } }),
  });
  const apology = await garbled.run(KEYPAD);
  expect([isPrivate(apology), textOf(apology)]).toEqual([
    true,
    expect.stringContaining(apology.exchange.interaction.id),
  ]);
  await until(() => bot.output.includes(`"reference":"${apology.exchange.interaction.id}"`));

  for (const fault of [
    { status: 404, code: 10062 },
    { status: 500, times: 4 },
  ]) {
    world.discord.rest.inject({ on: /callback/, ...fault });
    await expect(world.member('b', { patience: 500 }).run(KEYPAD)).rejects.toThrow('No reply');
  }
  await until(() => /had expired.*Could not deliver/s.test(bot.output));
  expect(textOf(await world.member('c').run(KEYPAD))).toContain('LRL');
  expect(bot.output).not.toContain(world.discord.token);
  expect(bot.output).not.toContain('token-of-');
});

test('tokens are cut out of whatever is logged', () => {
  const lines = [];
  const log = createLogger('info', 'bot.secret', { write: (line) => lines.push(line) });
  log.error({ err: new Error('POST /interactions/12/aW50.secret/callback, /webhooks/34/aW50-secret as bot.secret') });
  expect(lines[0]).toContain('/interactions/12/[token]/callback, /webhooks/34/[token] as [token]');
  expect(lines[0]).not.toContain('secret');
});

test('SIGTERM lets a reply in flight finish', async () => {
  const world = await emptyWorld();
  const bot = await world.spawn().ready();
  // The reply gets through only if the bot stays to retry it.
  world.discord.rest.inject({ on: /callback/, run: () => bot.child.kill('SIGTERM'), delay: 400, status: 502 });
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  expect(await bot.exited).toBe(0);
});

test('/help names the application’s owner, or its team’s, unless the host has set links', async () => {
  const world = await emptyWorld();
  const helpWith = async (env = {}) => {
    await world.stop();
    await world.start(env);
    return JSON.stringify(await world.member('a').run('/help'));
  };
  expect(await helpWith()).toContain('discord.com/users/900000000000000002');
  const lead = { user: { id: '900000000000000004', username: 'lead' } };
  world.discord.team = { id: '900000000000000003', owner_user_id: lead.user.id, members: [lead] };
  expect(await helpWith()).toContain(`discord.com/users/${lead.user.id}`);
  const links = { PRIVACY_URL: 'https://example.org/privacy', SUPPORT_URL: 'https://example.org/help' };
  const linked = await helpWith(links);
  for (const url of Object.values(links)) expect(linked).toContain(url);
});
