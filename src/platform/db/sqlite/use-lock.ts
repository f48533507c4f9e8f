import type Sqlite from 'better-sqlite3';
import { connect } from './connect.js';
import { ensureFile } from './disk.js';

/**
 * Bots share this lock, and a restore needs it alone. It is SQLite's lock on an empty file beside the database, so it
 * holds across containers, ends with its process however that dies, and works when the database is damaged or deleted.
 * Throws SQLITE_BUSY if it is taken. Closing the result gives it up.
 */
export function lockUse(path: string, how: 'shared' | 'alone'): Sqlite.Database {
  const lock = connect(ensureFile(`${path}-lock`, path), { timeout: 0 });
  try {
    return lock.exec(
      how === 'shared' ? 'begin; select * from sqlite_schema' : 'pragma journal_mode = memory; begin exclusive',
    );
  } catch (error) {
    lock.close();
    throw error;
  }
}
