import {
  copyFileSync,
  existsSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStorage } from '../../../src/platform/db/open.js';
import { connect } from '../../../src/platform/db/sqlite/connect.js';
import { HostError } from '../../../src/platform/host-error.js';
import { useEverything } from '../../support/busy-server.js';
import { textOf } from '../../support/member.js';
import { dailyPosts, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';
import { elsewhere, isInFiles, opened, SQLITE } from './sqlite-helpers.js';

const scribbleOn = (path: string) =>
  elsewhere("fs.writeSync(fs.openSync(args[0], 'r+'), 'x'.repeat(fs.statSync(args[0]).size - 8192), 8192)", path);

const addServer = (db, id: string) => db.insertInto('servers').values({ guild_id: id, bot_id: '1' }).execute();

const HARM = [
  ['is deleted', (path) => rmSync(path), 'keypad.db was deleted, moved or replaced'],
  ['loses its -wal file', (path) => rmSync(`${path}-wal`), 'keypad.db-wal was deleted, moved or replaced'],
  [
    'is replaced',
    (path) => {
      copyFileSync('test/fixtures/format-4.db', `${path}.new`);
      renameSync(`${path}.new`, path);
    },
    'deleted, moved or replaced',
  ],
  ['is emptied', (path) => truncateSync(path), 'is empty'],
  ['has its -wal file emptied', (path) => truncateSync(`${path}-wal`), 'is damaged'],
  ['is written over', scribbleOn, 'is damaged'],
];

test.each(HARM)('a database that %s fails its check, with the cause and the fix', async (_name, harm, cause) => {
  const path = (await emptyWorld(SQLITE)).database.url;
  const { db, check } = await opened(path);
  await addServer(db, '1');
  await check();
  harm(path);
  await expect(check()).rejects.toThrow(new RegExp(`${cause}.*restore a backup`));
  await expect(addServer(db, '2')).rejects.toThrow(cause);
});

test.each(HARM)('no answer is acknowledged into a database that %s', async (_name, harm) => {
  const world = await emptyWorld(SQLITE);
  await world.spawn().ready();
  await setUpDaily(world, 'time:9:00 timezone:Asia/Seoul kind:slip');
  await world.organiser().run('/setup post');
  const post = await until(() => dailyPosts(world.channel)[0]);
  expect(textOf(await world.member('before').press(post, 0))).not.toContain('Something went wrong');
  harm(world.database.url);
  expect(textOf(await world.member('after').press(post, 0))).toContain('Something went wrong');
  expect(textOf(await world.member('a').run('/keypad numbers:1,3,4 hand:right'))).toContain('LRL');
});

test('another program’s checkpoint is not taken for damage, through a symbolic link either', async () => {
  const world = await emptyWorld(SQLITE);
  const other = await opened(world.database.url);
  const link = join(world.folder, 'link.db');
  symlinkSync(world.database.url, link);
  const own = await opened(link);
  await addServer(own.db, '1');
  await other.scrub();
  await own.check();
  await addServer(own.db, '2');
  expect(await world.rows('servers')).toHaveLength(2);
});

test('a large -wal file is emptied at a quiet moment, and loses nothing', async () => {
  const world = await emptyWorld(SQLITE);
  const { db } = await opened(world.database.url);
  const walSize = () => statSync(`${world.database.url}-wal`).size;
  for (let id = 0; walSize() < 5_000_000; id += 100) {
    await Promise.all(Array.from({ length: 100 }, (_, index) => addServer(db, String(id + index))));
  }
  const before = await db.selectFrom('servers').selectAll().execute();
  await until(() => walSize() < 10_000);
  expect(await world.rows('servers')).toEqual(before);
});

test.each(['/mydata erase', '/setup erase'])(
  'after %s, the name is in none of the database’s files',
  async (command) => {
    const world = await startWorld(SQLITE);
    const [member] = await useEverything(world);
    expect(isInFiles(world.database.url, '민수')).toBe(true);
    const asker = command === '/mydata erase' ? member : world.organiser();
    expect(textOf(await asker.press(await asker.run(command), 0))).toContain('Erased');
    expect(isInFiles(world.database.url, '민수')).toBe(false);
  },
);

const NOT_SOUND = [
  ['is empty', (path) => writeFileSync(path, '')],
  ['is not a keypad-bot database', (path) => new Sqlite(path).exec('create table notes (text)').close()],
  ['is damaged (file is not a database)', (path) => writeFileSync(path, 'my notes\n'.repeat(200))],
  [
    'is damaged',
    (path) => {
      copyFileSync('test/fixtures/format-4.db', path);
      scribbleOn(path);
    },
  ],
];

test.each(NOT_SOUND)('backup and copy-to fail on a file that %s', async (fault, make) => {
  const world = await emptyWorld(SQLITE);
  make(world.database.url);
  for (const args of [
    ['backup', 'copy.db'],
    ['copy-to', 'postgres://127.0.0.1:1/unused'],
  ]) {
    const program = world.spawn({}, args);
    expect(await program.exited).toBe(1);
    expect(program.output).toContain(`Nothing was copied: ${world.database.url} ${fault}`);
  }
  expect(existsSync(join(world.folder, 'copy.db'))).toBe(false);
});

test('another program’s SQLite file is refused, and gets no tables', async () => {
  const path = (await emptyWorld(SQLITE)).database.url;
  const file = new Sqlite(path).exec('create table notes (text)');
  await expect(openStorage(path)).rejects.toThrow(HostError);
  expect(file.prepare('select name from sqlite_schema').pluck().all()).toEqual(['notes']);
  file.close();
});

test('every connection asks macOS for full syncs', () => {
  const file = connect(':memory:');
  expect(['fullfsync', 'checkpoint_fullfsync'].map((name) => file.pragma(name, { simple: true }))).toEqual([1, 1]);
  file.close();
});
