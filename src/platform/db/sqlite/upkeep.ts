import { statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { messageOf } from '../../host-error.js';
import { connect } from './connect.js';
import { isDamage } from './errors.js';

// Work on a SQLite file that waits for the disk, and so is never done on the main thread of a running bot.

/** Writers wait during a checkpoint, so it does not wait long for a reader. */
const CHECKPOINT_PATIENCE = 100;

/** In the order of their making, which puts every table after those that it refers to. */
export function tablesIn(file: Sqlite.Database): string[] {
  const query = "select name from sqlite_schema where type = 'table' and name not like 'sqlite%' order by rowid";
  return file.prepare<[], string>(query).pluck().all();
}

export function isForeign(file: Sqlite.Database): boolean {
  const tables = tablesIn(file);
  return tables.length > 0 && !tables.includes('schema_version');
}

/**
 * Says why a file is not a sound keypad-bot database, if it is not, as in "is empty". It reads all of it, on a new
 * connection, which has no cached pages.
 */
export function faultAt(path: string): string | undefined {
  // Opening an empty file would make SQLite delete its -wal file.
  if (statSync(path).size === 0) return 'is empty';
  const file = connect(path);
  try {
    if (!tablesIn(file).includes('schema_version')) return 'is not a keypad-bot database';
    return file.pragma('quick_check(1)', { simple: true }) === 'ok' ? undefined : 'is damaged';
  } catch (error) {
    if (!isDamage(error)) throw error;
    return `is damaged (${messageOf(error)})`;
  } finally {
    file.close();
  }
}

/**
 * The first write to an empty -wal file waits for the disk, whatever the settings. This makes that write, changing
 * nothing, so that no member's write on the main thread has to.
 */
export function startWal(file: Sqlite.Database): void {
  file.pragma(`user_version = ${file.pragma('user_version', { simple: true })}`);
}

/** Moves the -wal file's pages into the main file, and empties it. Says false if another program was in the way. */
export function checkpoint(path: string): boolean {
  const file = connect(path, { timeout: CHECKPOINT_PATIENCE });
  try {
    const wasBlocked = file.pragma('wal_checkpoint(truncate)', { simple: true });
    startWal(file);
    return !wasBlocked;
  } finally {
    file.close();
  }
}
