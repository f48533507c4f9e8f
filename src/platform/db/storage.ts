import type { Db } from './schema.js';

/** An open database, with what the bot needs of it besides queries. `db.destroy()` closes it. */
export interface Storage {
  db: Db;
  /** For the log: a SQLite file's whole path, or a PostgreSQL host, port and database. Never a password. */
  name: string;
  /** Whether opening it made its tables. */
  isNew: boolean;
  /** A sentence for the host, if opening it changed its format. */
  migration: string | undefined;
  /** Rejects, with the cause and the fix, if the database cannot be trusted with an answer. */
  check(): Promise<void>;
  /** Takes what has been deleted out of the database's files too. If another program is in the way, it does so later. */
  scrub(): Promise<void>;
  /** Resolves with the backup's path, if one was due and so was made. */
  backUpDaily(now: number): Promise<string | undefined>;
}
