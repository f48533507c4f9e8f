import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { HostError } from '../../host-error.js';
import { createDriver } from '../driver.js';
import { describeMigration, migrate } from '../migrate.js';
import type { Tables } from '../schema.js';
import type { Storage } from '../storage.js';
import { backUpBeforeMigration, backUpDaily } from './automatic-backups.js';
import { connect, requireBinary } from './connect.js';
import { ENDINGS, ensureFile, keepPrivate } from './disk.js';
import { patiently, SqliteEngine } from './engine.js';
import { explainOpenFailure } from './errors.js';
import { isForeign } from './upkeep.js';
import { lockUse } from './use-lock.js';

async function prepare(
  file: Sqlite.Database,
  useLock: Sqlite.Database | undefined,
  backupDays: number,
): Promise<Omit<Storage, 'name'>> {
  if (await patiently(() => isForeign(file))) {
    throw new HostError(`${file.name} is another program’s database. Set DATABASE_URL to a file of the bot’s own.`);
  }
  if (!file.memory) for (const ending of ENDINGS) keepPrivate(file.name + ending);
  // Secure delete overwrites what a member has erased.
  for (const pragma of ['synchronous = full', 'foreign_keys = on', 'secure_delete = on']) {
    await patiently(() => file.pragma(pragma));
  }
  const engine = new SqliteEngine(file, useLock);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => createDriver(engine),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  let backup: string | undefined;
  const found = await migrate(db, {
    beforeChange(format) {
      if (backupDays > 0) backup = backUpBeforeMigration(file.name, format);
    },
  }).catch((error) => {
    // The failed migration changed nothing, so delete its backup. Otherwise repeated restarts would fill the disk.
    if (backup) rmSync(backup);
    throw error;
  });
  // This writes to the file, so it comes after the migration: a database that is refused must be left untouched.
  if (!file.memory) await engine.takeOverSyncs();
  return {
    db,
    isNew: found === 0,
    migration: describeMigration(found, backup),
    async check() {
      await engine.tryWriting();
      await db.selectFrom('schema_version').selectAll().execute();
    },
    scrub: () => engine.emptyWal(),
    async backUpDaily(now) {
      if (backupDays === 0) return undefined;
      // A copy of a harmed database must not take a good backup's place.
      await engine.verify();
      return backUpDaily(file.name, now, backupDays);
    },
  };
}

export async function openSqlite(path: string, backupDays: number): Promise<Storage> {
  requireBinary();
  const isInMemory = path === ':memory:';
  const name = isInMemory ? path : resolve(path);
  let useLock: Sqlite.Database | undefined;
  let file: Sqlite.Database | undefined;
  try {
    const realPath = isInMemory ? name : ensureFile(name);
    if (!isInMemory) useLock = await patiently(() => lockUse(realPath, 'shared'));
    file = connect(realPath, { timeout: 0 });
    return { name, ...(await prepare(file, useLock, backupDays)) };
  } catch (error) {
    file?.close();
    useLock?.close();
    throw explainOpenFailure(name, error);
  }
}
