import { readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConfig, parseStorage } from '../../../src/config.js';
import { openStorage } from '../../../src/platform/db/open.js';
import { POSTGRES } from '../../support/database.js';
import { emptyWorld } from '../../support/world.js';

test.each([
  ['"postgres://bot:hunter2@db/keypad"', 'has quotes around it'],
  ["'data/keypad.db'", 'has quotes around it'],
  ['“postgres://bot:hunter2@db/keypad”', 'has quotes around it'],
  ['host=db user=bot password=hunter2', 'must be a file path'],
  ['Server=db;Password=hunter2', 'must be a file path'],
  ['bot:hunter2@db/keypad', 'must be a file path'],
  ['b:hunter2@db/keypad', 'must be a file path'],
  ['//bot:hunter2@db/keypad', 'must be a file path'],
  ['bot@db/keypad', 'must be a file path'],
  ['127.0.0.1:5432/keypad', 'must be a file path'],
  ['postgres:/bot:hunter2@db/keypad', 'must be a file path'],
  ['postgresql+psycopg://bot:hunter2@db/keypad', 'must be a file path'],
  ["psql 'postgres://bot:hunter2@db/keypad'", 'has quotes around it'],
  ['<your database>', 'must be a file path'],
  ['jdbc:postgresql://db/keypad?password=hunter2', 'is a JDBC address'],
  ['sqlite:///data/keypad.db', 'with no sqlite: or file:'],
  ['DATABASE_URL=postgres://bot:hunter2@db/keypad', 'only once'],
  ['data/keypad.db # the default', 'has a comment after it'],
  ['~/keypad.db', 'Write the whole path'],
  ['$HOME/keypad.db', 'not filled in'],
  ['%APPDATA%\\keypad.db', 'not filled in'],
  [`postgres://bot:$\{PASSWORD}@db/keypad`, 'not filled in'],
  ['data/', 'names a folder'],
  ['postgres://bot:hunter2#1@db/keypad', 'write # as %23'],
  ['postgres://bot:hunter2/1@db/keypad', 'write # as %23'],
  ['postgres://bot:12/hunter2@db/keypad', 'write # as %23'],
  ['postgres://bot:12?hunter2@db/keypad', 'write # as %23'],
  ['postgres://bot:a@hunter2/b@db/keypad', 'write # as %23'],
  ['postgres://bot@db/keypad&password=hunter2', 'with no ? before it'],
  ['postgres://db/keypad;user=bot;password=hunter2', 'with no ? before it'],
  ['postgres://db/keypad password=hunter2?sslmode=require', 'with no ? before it'],
  ['postgres://bot:hunter2/keypad', 'cannot be read as postgres://'],
])('DATABASE_URL=%s is refused with its fix, and not repeated', (DATABASE_URL, fix) => {
  expect(() => parseStorage({ DATABASE_URL })).toThrow(fix);
  expect(() => parseStorage({ DATABASE_URL })).not.toThrow('hunter2');
});

test.each([
  'keypad',
  '../my bot (2)/키패드.sqlite',
  '/home/me@school/keypad.db',
  'C:\\Users\\MINSU~1\\keypad.db',
  'D:/keypad.db',
  'postgresql://bot:p%23ss@[::1]:6432/keypad?sslmode=verify-full',
  'postgres://bot:p@$s@db/keypad',
  'postgres://bot:cGFzcw==@db/keypad?sslmode=require',
  'postgres://db/keypad?user=bot@server',
  'postgres://bot@/keypad?host=/run/postgresql',
])('DATABASE_URL=%s is taken as it is', (DATABASE_URL) => {
  expect(parseStorage({ DATABASE_URL }).DATABASE_URL).toBe(DATABASE_URL);
});

test('no command makes a file of a quoted address, or prints its password', async () => {
  const world = await emptyWorld({ postgres: false });
  const quoted = '"postgres://bot:hunter2@127.0.0.1:1/keypad"';
  for (const [DATABASE_URL, args] of [
    [quoted, ['start']],
    [quoted, ['backup', 'copy.db']],
    [quoted, ['copy-to', 'postgres://127.0.0.1:1/keypad']],
    ['keypad.db', ['copy-to', quoted]],
    ['keypad.db', [quoted]],
  ]) {
    const program = world.spawn({ DATABASE_URL }, args);
    expect(await program.exited).toBe(1);
    expect(program.output).toMatch(/quotes|not a command/);
    expect(program.output).not.toContain('hunter2');
  }
  expect(readdirSync(world.folder)).toEqual([]);
});

test('an open database has a name for the log, and is new only once', async () => {
  const { url } = (await emptyWorld()).database;
  const opened = [await openStorage(url), await openStorage(url)];
  await Promise.all(opened.map(({ db }) => db.destroy()));
  const address = POSTGRES && new URL(url);
  const name = address ? expect.stringContaining(`${address.pathname.slice(1)} at ${address.hostname}:`) : url;
  expect(opened).toMatchObject([
    { name, isNew: true },
    { name, isNew: false },
  ]);
});

test.each([
  ['is missing', undefined, (path) => `There is no ${path}`],
  ['has no token', 'DISCORD_TOKEN=\n', (path) => `${path} was read`],
  ['is UTF-16', Buffer.from('\ufeffDISCORD_TOKEN=a.b.c\r\n', 'utf16le'), (path) => `${path} was read, but`],
])('when .env %s, the error names the file and its encoding', async (_name, content, account) => {
  const world = await emptyWorld({ postgres: false });
  const path = join(realpathSync(world.folder), '.env');
  if (content) writeFileSync(path, content);
  const bot = world.spawn({ DISCORD_TOKEN: '' });
  expect(await bot.exited).toBe(1);
  for (const part of ['DISCORD_TOKEN is not set', account(path), 'UTF-8']) expect(bot.output).toContain(part);
});

test.each(['PRIVACY_URL', 'SUPPORT_URL'])('%s takes only what a link button takes', (name) => {
  const read = (value) => parseConfig({ DISCORD_TOKEN: 'a.b.c', [name]: value })[name];
  expect(read('https://example.com/개인 정보')).toBe('https://example.com/%EA%B0%9C%EC%9D%B8%20%EC%A0%95%EB%B3%B4');
  for (const value of ['example.com', 'mailto:me@example.com', '"https://example.com"', 'https://intranet']) {
    expect(() => read(value)).toThrow(`${name} must be a web address`);
  }
  expect(() => read(`https://example.com/${'가'.repeat(60)}`)).toThrow('512 characters');
});
