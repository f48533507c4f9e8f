import type Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { HostError, messageOf } from '../host-error.js';
import { isPostgres, POSTGRES_EXAMPLE, whyUnusable } from './address.js';
import { requireSqliteFile } from './backup.js';
import { openStorage } from './open.js';
import type { Db, Tables } from './schema.js';
import { connect } from './sqlite/connect.js';
import { tablesIn } from './sqlite/upkeep.js';

type Table = keyof Tables;

const ROWS_AT_A_TIME = 1000;

/** Any bot that has once started on a database has written these, which does not make it used. */
const BOOKKEEPING: readonly Table[] = ['schema_version', 'heartbeats', 'pace'];

async function copyTable(source: Sqlite.Database, tx: Db, table: Table): Promise<number> {
  if (BOOKKEEPING.includes(table)) await tx.deleteFrom(table).execute();
  await sql`lock table ${sql.table(table)}`.execute(tx);
  if (await tx.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
    throw new HostError(`The PostgreSQL database is not empty: its table ${table} has rows. Nothing was copied.`);
  }
  const page = source.prepare<[number], { rowid: number }>(
    `select rowid as rowid, * from ${table} where rowid > ? order by rowid limit ${ROWS_AT_A_TIME}`,
  );
  let count = 0;
  for (let rows = page.all(0); rows.length > 0; rows = page.all(rows.at(-1)?.rowid ?? 0)) {
    await tx
      .insertInto(table)
      .values(rows.map(({ rowid: _, ...row }) => row))
      .execute();
    count += rows.length;
  }
  return count;
}

/** A command that a person is waiting on does not try again, so a fault that may pass is theirs to see too. */
async function openOnce(url: string, backupDays: number): Promise<Db> {
  try {
    const { db, migration } = await openStorage(url, backupDays);
    if (migration) console.log(migration);
    return db;
  } catch (error) {
    throw new HostError(messageOf(error));
  }
}

/** `keypad-bot copy-to`: all of a SQLite database or nothing, into an empty PostgreSQL one. */
export async function copyToPostgres(url: string, target: string, backupDays: number): Promise<string> {
  if (!isPostgres(target))
    throw new HostError(`copy-to needs an address such as ${POSTGRES_EXAMPLE}, with no quotes in it.`);
  const mistake = whyUnusable(target);
  if (mistake) throw new HostError(`The address to copy to ${mistake}`);
  requireSqliteFile(url, 'Set it to the SQLite file to copy from.');
  // Opening brings both to this release's format.
  await (await openOnce(url, backupDays)).destroy();
  const destination = await openOnce(target, backupDays);
  const source = connect(url);
  try {
    source.exec('begin');
    let rows = 0;
    await destination.transaction().execute(async (tx) => {
      for (const table of tablesIn(source) as Table[]) rows += await copyTable(source, tx, table);
      await sql`set local statement_timeout = 0; analyze`.execute(tx);
    });
    return `Copied ${rows} rows from ${url}. Set DATABASE_URL to the PostgreSQL address, and start the bot.`;
  } catch (error) {
    throw error instanceof HostError ? error : new HostError(`Nothing was copied: ${messageOf(error)}.`);
  } finally {
    source.close();
    await destination.destroy();
  }
}
