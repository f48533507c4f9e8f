import { isPostgres } from './address.js';
import type { Storage } from './storage.js';

export type { Storage };

/**
 * Opens a database, creating and migrating it as needed. Only the engine in use is loaded.
 * `backupDays` is how long SQLite's automatic backups are kept. With 0, none are made.
 * It throws a HostError for what only the host can fix, and a plain Error for what may pass. Neither holds a password.
 */
export async function openStorage(url: string, backupDays = 0): Promise<Storage> {
  if (isPostgres(url)) return (await import('./postgres/open.js')).openPostgres(url);
  return (await import('./sqlite/open.js')).openSqlite(url, backupDays);
}
