import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.js';

test.each([
  [{ SHARD_IDS: '0,1' }, 'SHARD_IDS needs SHARD_COUNT'],
  [{ SHARD_IDS: '2', SHARD_COUNT: '2' }, 'each id must be below it'],
  [{ SHARD_IDS: '0-3', SHARD_COUNT: '4' }, 'SHARD_IDS must be shard numbers'],
  [{ SHARD_COUNT: '0' }, 'SHARD_COUNT must be a whole number'],
  [{ HEALTH_PORT: '70000' }, 'HEALTH_PORT must be a whole number'],
  [{ DATABASE_URL: 'mysql://db/keypad' }, 'DATABASE_URL must be a file path'],
  [{ DATABASE_URL: ':memory:' }, 'DATABASE_URL must be a file path'],
  [{ DISCORD_API_URL: '127.0.0.1:8080' }, 'DISCORD_API_URL must be an address'],
])('the settings %j are refused with their fix', (env, message) => {
  expect(() => parseConfig({ DISCORD_TOKEN: 'a.b.c', ...env })).toThrow(message);
});

test('settings are read as people write them', () => {
  const env = {
    DISCORD_TOKEN: ' a.b.c ',
    SHARD_IDS: '0, 1,',
    SHARD_COUNT: '2',
    LOG_LEVEL: 'WARN',
    DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/',
  };
  expect(parseConfig(env)).toEqual({
    BACKUP_DAYS: 7,
    RUN_CODE: 'on',
    DISCORD_TOKEN: 'a.b.c',
    SHARD_IDS: [0, 1],
    SHARD_COUNT: 2,
    LOG_LEVEL: 'warn',
    DISCORD_API_URL: 'http://127.0.0.1:1/api',
    DATABASE_URL: 'data/keypad.db',
  });
});
