import { createReadStream, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { HostError, messageOf } from '../host-error.js';
import { isPostgres } from './address.js';
import { MIGRATIONS } from './migrate.js';
import { BackupFolder } from './sqlite/backup-folder.js';
import { connect, requireBinary } from './sqlite/connect.js';
import {
  DATA_ENDINGS,
  dataSizeOf,
  ENDINGS,
  ensureFile,
  publish,
  removeDatabase,
  sizeOf,
  syncFolderOf,
} from './sqlite/disk.js';
import { codeOf, isDamage } from './sqlite/errors.js';
import { faultAt, isForeign, tablesIn } from './sqlite/upkeep.js';
import { lockUse } from './sqlite/use-lock.js';

/** Copies bytes and does not go through SQLite, which refuses a damaged file, and writes to one that has a -wal file. */
async function copyFiles(from: string, to: string, ownedLike: string): Promise<void> {
  for (const ending of DATA_ENDINGS.filter((ending) => existsSync(from + ending))) {
    const partial = `${to}.partial${ending}`;
    try {
      await writeFile(ensureFile(partial, ownedLike), createReadStream(from + ending));
      publish(partial, to + ending);
    } finally {
      rmSync(partial, { force: true });
    }
  }
}

/** Stricter than `faultAt`, since this file is about to be all that the bot has. */
function faultOfBackup(path: string): string | undefined {
  const fault = faultAt(path);
  if (fault) return fault;
  const file = connect(path);
  try {
    if (!tablesIn(file).includes('servers')) return 'is not a keypad-bot database';
    const pragma = (name: string): unknown => file.pragma(name, { simple: true });
    if (sizeOf(path) % Number(pragma('page_size')) || pragma('integrity_check(1)') !== 'ok') return 'is damaged';
    const format = Number(file.prepare('select version from schema_version').pluck().get());
    if (format > MIGRATIONS.length) {
      return `has format ${format}, from a newer keypad-bot; this one knows up to ${MIGRATIONS.length}`;
    }
    return format > 0 ? undefined : 'is not a keypad-bot database';
  } finally {
    file.close();
  }
}

/**
 * Moves the -wal file's pages into the database, and says whether that worked. It throws SQLITE_BUSY if anything has
 * the database open, such as a release that does not take the lock.
 */
function foldWal(path: string): boolean {
  const file = connect(path, { timeout: 0 });
  try {
    file.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    if (isForeign(file)) throw new Error(`${path} is another program’s database. Check DATABASE_URL`);
    file.pragma('wal_checkpoint(truncate)');
    return true;
  } catch (error) {
    if (!isDamage(error)) throw error;
    return false;
  } finally {
    file.close();
  }
}

/** Returns where the database was kept: as one file if it can be read, and otherwise with its -wal file beside it. */
async function keep(path: string): Promise<string> {
  const folder = new BackupFolder(path);
  folder.create();
  const kept = folder.newPath('replaced');
  let isReadable: boolean;
  try {
    await copyFiles(path, kept, path);
    // SQLite deletes the -wal file of an empty database.
    isReadable = sizeOf(path) > 0 && foldWal(path);
  } catch (error) {
    removeDatabase(kept);
    throw error;
  }
  if (isReadable) foldWal(kept);
  return kept;
}

/** Up to the last step, which is one rename, the old database is in its place and has all that could be read of it. */
async function replace(path: string, source: string): Promise<string | undefined> {
  const staged = `${path}-restoring`;
  try {
    removeDatabase(staged);
    await copyFiles(source, staged, path);
    const fault = faultOfBackup(staged);
    if (fault) throw new Error(`${source} ${fault}`);
    const kept = dataSizeOf(path) > 0 ? await keep(path) : undefined;
    // SQLite would apply an old -wal file to the new database.
    for (const ending of ENDINGS.filter(Boolean)) rmSync(path + ending, { force: true });
    syncFolderOf(path);
    publish(staged, path);
    return kept;
  } finally {
    removeDatabase(staged);
  }
}

/** `keypad-bot restore`: puts a backup in the database's place, and keeps what was there. */
export async function restore(url: string, source: string): Promise<string> {
  if (isPostgres(url)) {
    throw new HostError(
      'DATABASE_URL names a PostgreSQL database. Stop the bot, and restore a pg_dump with pg_restore, or with psql if it is plain SQL.',
    );
  }
  requireBinary();
  const isFirst = !existsSync(url);
  try {
    if (!statSync(source, { throwIfNoEntry: false })?.isFile())
      throw new Error(`there is no file at ${resolve(source)}`);
    const path = ensureFile(resolve(url));
    const lock = lockUse(path, 'alone');
    const kept = await replace(path, realpathSync(source)).finally(() => {
      if (isFirst && sizeOf(path) === 0) rmSync(path);
      lock.close();
    });
    const keptNote = kept ? ` What it replaced is in ${kept}, and expires like the daily backups.` : '';
    return `Restored ${source} to ${path}.${keptNote} You can start the bot.`;
  } catch (error) {
    const cause = codeOf(error).startsWith('SQLITE_BUSY')
      ? `a bot or another program is using ${resolve(url)}. Stop it first`
      : messageOf(error);
    throw new HostError(`Nothing was restored: ${cause}.`);
  }
}
