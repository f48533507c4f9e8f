import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backup } from '../../../src/platform/db/backup.js';
import { MIGRATIONS } from '../../../src/platform/db/migrate.js';
import { backUpDaily } from '../../../src/platform/db/sqlite/automatic-backups.js';
import { BackupFolder } from '../../../src/platform/db/sqlite/backup-folder.js';
import { snapshotIfRoom } from '../../../src/platform/db/sqlite/snapshot.js';
import { DAY, HOUR, MINUTE } from '../../../src/platform/time.js';
import { emptyWorld } from '../../support/world.js';
import { afterKill, formatOf, inBackups, onLinux, REPLACED, SAMPLE, SQLITE, serversIn } from './backup-helpers.js';

const backupsOf = (world) => (existsSync(inBackups(world)) ? readdirSync(inBackups(world)).sort() : []);
const daily = (day: number) => `auto-2027-01-${day}-daily-keypad.db`;
async function run(world, args, env = {}) {
  const program = world.spawn(env, args);
  return { code: await program.exited, output: program.output };
}
const refusal = (text) => ({ code: 1, output: expect.stringContaining(text) });

describe('restore', () => {
  test('works with no database yet, and leaves the backup as it was', async () => {
    const world = await emptyWorld(SQLITE);
    const bytes = readFileSync(SAMPLE);
    expect(await run(world, ['restore', SAMPLE], { DATABASE_URL: 'new/keypad.db' })).toMatchObject({ code: 0 });
    expect(readdirSync(join(world.folder, 'new'))).toEqual(['keypad.db', 'keypad.db-lock']);
    for (const path of [SAMPLE, join(world.folder, 'new/keypad.db')])
      expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test('after kill -9 it keeps what it replaces, -wal file included, and that can be restored in turn', async () => {
    const world = await afterKill();
    expect(await run(world, ['restore', SAMPLE])).toEqual({ code: 0, output: expect.stringContaining(REPLACED) });
    expect([formatOf(world.database.url), backupsOf(world)]).toEqual([4, [REPLACED]]);
    expect(await run(world, ['restore', inBackups(world, REPLACED)])).toMatchObject({ code: 0 });
    expect(serversIn(world.database.url)).toEqual([world.guild.id]);
  });

  test.each([
    ['emptied', (path) => truncateSync(path)],
    ['deleted', (path) => rmSync(path)],
    ['written over', (path) => ['', '-wal'].map((ending) => writeFileSync(path + ending, 'x'.repeat(9000)))],
  ])('keeps every byte of a database that was %s', async (_name, harm) => {
    const world = await afterKill();
    harm(world.database.url);
    const wal = readFileSync(`${world.database.url}-wal`);
    expect(await run(world, ['restore', SAMPLE])).toMatchObject({ code: 0 });
    expect(backupsOf(world)).toEqual([REPLACED, `${REPLACED}-wal`]);
    expect(readFileSync(inBackups(world, `${REPLACED}-wal`)).equals(wal)).toBe(true);
    expect(formatOf(world.database.url)).toBe(4);
  });

  test('keeps a database of a newer format', async () => {
    const world = await afterKill();
    new Sqlite(world.database.url).exec('update schema_version set version = 999').close();
    expect(await run(world, ['restore', SAMPLE])).toMatchObject({ code: 0 });
    expect(formatOf(inBackups(world, REPLACED))).toBe(999);
  });

  test.each([
    ['there is no file', (path) => rmSync(path)],
    ['is empty', (path) => truncateSync(path)],
    ['is damaged', (path) => truncateSync(path, 8192)],
    ['is damaged', (path) => truncateSync(path, statSync(path).size - 1)],
    ['is damaged', (path) => writeFileSync(path, 'my notes\n'.repeat(200))],
    ['is not a keypad-bot database', (path) => new Sqlite(path).exec('drop table schema_version').close()],
    ['from a newer keypad-bot', (path) => new Sqlite(path).exec('update schema_version set version = 999').close()],
  ])('changes nothing, and says "%s"', async (fault, harm) => {
    const world = await emptyWorld(SQLITE);
    const file = join(world.folder, 'mine.db');
    for (const path of [file, world.database.url]) copyFileSync(SAMPLE, path);
    harm(file);
    expect(await run(world, ['restore', file])).toEqual(refusal(fault));
    expect(readFileSync(world.database.url).equals(readFileSync(SAMPLE))).toBe(true);
    expect(readdirSync(world.folder).filter((name) => !/mine|lock/.test(name))).toEqual(['keypad.db']);
  });

  test('refuses while a bot runs, even one whose database has been deleted', async () => {
    const world = await emptyWorld(SQLITE);
    await world.spawn().ready();
    expect(await run(world, ['restore', SAMPLE])).toEqual(refusal('Stop it first'));
    rmSync(world.database.url);
    expect(await run(world, ['restore', SAMPLE])).toEqual(refusal('Stop it first'));
  });

  test('refuses while a program that takes no lock, such as an older release, has the database open', async () => {
    const world = await afterKill();
    const older = new Sqlite(world.database.url).exec('select * from servers');
    onTestFinished(() => void older.close());
    expect(await run(world, ['restore', SAMPLE])).toEqual(refusal('Stop it first'));
    expect(backupsOf(world)).toEqual([]);
  });

  test('points to PostgreSQL’s own tools', async () => {
    const env = { DATABASE_URL: 'postgres://127.0.0.1:1/unused' };
    expect(await run(await emptyWorld(SQLITE), ['restore', SAMPLE], env)).toEqual(refusal('pg_restore'));
  });

  test.runIf(process.getuid?.() === 0)('as root, it leaves every file and folder to the bot’s user', async () => {
    const world = await emptyWorld(SQLITE);
    chownSync(world.folder, 1000, 1000);
    const env = { DATABASE_URL: 'new/data/keypad.db' };
    for (const _ of ['onto nothing', 'onto that']) await run(world, ['restore', SAMPLE], env);
    await run(world, ['backup', 'mine/copy.db'], env);
    const owners = readdirSync(world.folder, { recursive: true }).map((name) => statSync(join(world.folder, name)).uid);
    expect(owners).toEqual(Array(8).fill(1000));
  });
});

describe('a migration', () => {
  test('is backed up first and logged, and every file becomes private', async () => {
    const world = await emptyWorld(SQLITE);
    copyFileSync(SAMPLE, world.database.url);
    chmodSync(world.database.url, 0o644);
    const bot = await world.spawn().ready();
    const before = inBackups(world, 'auto-2027-01-10-format4-1-keypad.db');
    expect(bot.said(/^Migrated/)[0].msg).toMatch(new RegExp(`format 4 to ${MIGRATIONS.length}.*${before}`));
    expect(formatOf(before)).toBe(4);
    await run(world, ['backup', 'mine.db']);
    const names = readdirSync(world.folder, { recursive: true });
    expect(names).toEqual(expect.arrayContaining(['keypad.db-wal', 'keypad.db-shm', 'mine.db']));
    expect(names.filter((name) => statSync(join(world.folder, name)).mode & 0o077)).toEqual([]);
  });

  test.each([[['start']], [['copy-to', 'postgres://127.0.0.1:1/unused']]])(
    'by %s waits for its backup',
    async (args) => {
      const world = await emptyWorld(SQLITE);
      copyFileSync(SAMPLE, world.database.url);
      writeFileSync(join(world.folder, 'backups'), '');
      expect(await run(world, args)).toEqual(refusal('was not migrated, because it could not first be backed up'));
      expect(formatOf(world.database.url)).toBe(4);
    },
  );

  test('that fails leaves no copy to pile up at each restart', async () => {
    const world = await emptyWorld(SQLITE);
    copyFileSync(SAMPLE, world.database.url);
    new Sqlite(world.database.url).exec('update schema_version set version = 1').close();
    expect(await run(world, ['start'])).toEqual(refusal('already exists'));
    expect(backupsOf(world)).toEqual([]);
  });
});

describe('daily backups', () => {
  test('come once a day through restarts, and only the bot’s own expire', async () => {
    const world = await emptyWorld(SQLITE);
    const others = ['2020-01-01.db', 'auto-2020-01-01-daily-keypad.db.keep', 'auto-2020-01-01-daily-other.db'];
    mkdirSync(inBackups(world));
    for (const name of [...others, `${daily(10)}.1.partial`, REPLACED]) writeFileSync(inBackups(world, name), '');
    for (const wait of [MINUTE, HOUR, DAY, HOUR, DAY]) {
      await world.start({ BACKUP_DAYS: '2' });
      await world.jump(wait);
      await world.stop();
    }
    expect(world.logs.filter(({ msg }) => msg.startsWith('Backed up'))).toHaveLength(3);
    expect(backupsOf(world)).toEqual([...others, daily(11), daily(12)]);
    expect(formatOf(inBackups(world, daily(12)))).toBe(MIGRATIONS.length);
    expect(await run(world, ['backup', inBackups(world, daily(13))])).toEqual(refusal('Choose another name'));
  });

  test('outlast a wrong clock and a long stop', async () => {
    const world = await emptyWorld(SQLITE);
    await world.start({ BACKUP_DAYS: undefined });
    await world.jump(MINUTE);
    await world.setSkew(3650 * DAY);
    await world.jump(DAY);
    await world.jump('2027-01-31T08:00Z');
    expect(backupsOf(world)).toEqual([daily(10), daily(11), daily(31)]);
  });

  test('a backup that a wrong clock dated years ahead is given today’s date, so that it expires', async () => {
    const world = await emptyWorld(SQLITE);
    mkdirSync(inBackups(world));
    for (const end of ['', '-wal']) writeFileSync(inBackups(world, REPLACED.replace('2027', '2099') + end), '');
    new BackupFolder(world.database.url).prune('2027-01-10', 7);
    expect(backupsOf(world)).toEqual([REPLACED, `${REPLACED}-wal`]);
  });

  test('are not made with BACKUP_DAYS=0', async () => {
    const world = await emptyWorld(SQLITE);
    copyFileSync(SAMPLE, world.database.url);
    await world.start({ BACKUP_DAYS: '0' });
    await world.jump(DAY);
    expect(backupsOf(world)).toEqual([]);
  });

  test.runIf(onLinux)('do not take the last of the disk', async () => {
    const world = await emptyWorld(SQLITE);
    const { bavail, bsize } = statfsSync(world.folder);
    // A sparse file, which takes no room itself.
    copyFileSync(SAMPLE, world.database.url);
    truncateSync(world.database.url, bavail * bsize);
    expect(() => snapshotIfRoom(world.database.url, join(world.folder, 'copy.db'))).toThrow('MB free');
    expect(readdirSync(world.folder)).toEqual(['keypad.db']);
  });

  test('make room when BACKUP_DAYS is lowered, though the new one then fails', async () => {
    const world = await emptyWorld(SQLITE);
    mkdirSync(inBackups(world));
    for (const day of [10, 11, 12]) writeFileSync(inBackups(world, daily(day)), '');
    writeFileSync(world.database.url, '');
    await expect(backUpDaily(world.database.url, Date.parse('2027-01-13'), 2)).rejects.toThrow();
    expect(backupsOf(world)).toEqual([daily(11), daily(12)]);
  });
});

test.runIf(process.getuid)('a user who may not see the database is told so, and not that there is none', async () => {
  const world = await emptyWorld(SQLITE);
  const data = join(world.folder, 'data');
  mkdirSync(data);
  copyFileSync(SAMPLE, join(data, 'keypad.db'));
  chmodSync(data, 0);
  onTestFinished(() => chmodSync(data, 0o700));
  // Root may see everything.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(1000);
  try {
    expect(() => backup(join(data, 'keypad.db'), 'copy.db')).toThrow(/permission denied.*as the user who owns/);
  } finally {
    if (isRoot) process.seteuid(0);
  }
});
