import { type RawBuilder, sql } from 'kysely';
import { HostError } from '../host-error.js';
import { daily } from './migrations/001-daily.js';
import { quiz } from './migrations/002-quiz.js';
import { spoilerTime } from './migrations/003-spoiler-time.js';
import { totalsByMember } from './migrations/004-totals-by-member.js';
import { astrayPosts } from './migrations/005-astray-posts.js';
import { phaseNames } from './migrations/006-phase-names.js';
import { course } from './migrations/007-course.js';
import { studyGroups } from './migrations/008-study-groups.js';
import { groupRecord } from './migrations/009-group-record.js';
import { erasures } from './migrations/010-erasures.js';
import { lessonNames } from './migrations/011-lesson-names.js';
import { pastSolves } from './migrations/012-past-solves.js';
import { fileQuizzes } from './migrations/013-file-quizzes.js';
import type { Db } from './schema.js';

/** Statements with semicolons between them, or a function for what the two engines' SQL cannot do alike. */
type Migration = string | ((tx: Db) => Promise<void>);

/** A database's version is the number of these that it has had. Only ever add to the end. */
export const MIGRATIONS: readonly Migration[] = [
  daily,
  quiz,
  spoilerTime,
  totalsByMember,
  astrayPosts,
  phaseNames,
  course,
  studyGroups,
  groupRecord,
  erasures,
  lessonNames,
  pastSolves,
  fileQuizzes,
];

interface MigrateOptions {
  /** Must make processes that start together take turns. */
  lock?: RawBuilder<unknown>;
  /** Called with the format of a database that has data and is about to change. If it throws, nothing changes. */
  beforeChange?(format: number): void;
  migrations?: readonly Migration[];
}

/** For the host: what `migrate` did to a database that it found in this format, if it was neither new nor current. */
export function describeMigration(found: number, backup?: string): string | undefined {
  if (found === 0 || found === MIGRATIONS.length) return undefined;
  const backupNote = backup ? `The backup from before it is ${backup}` : 'The bot made no backup first';
  return `Migrated the database from format ${found} to ${MIGRATIONS.length}. ${backupNote}`;
}

/**
 * All in one transaction, so that a failed migration, or a database from a newer release, is left as it was.
 * Resolves with the format that it found, which is 0 for a new database.
 */
export async function migrate(
  db: Db,
  { lock, beforeChange, migrations = MIGRATIONS }: MigrateOptions,
): Promise<number> {
  return db.transaction().execute(async (tx) => {
    await lock?.execute(tx);
    await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
    const { version = 0 } = (await tx.selectFrom('schema_version').select('version').executeTakeFirst()) ?? {};
    if (version > migrations.length) {
      throw new HostError(
        `The database has format ${version}, from a newer keypad-bot; this one knows up to ${migrations.length}. It was not changed. Update keypad-bot, or restore a backup.`,
      );
    }
    if (version === migrations.length) return version;
    if (version > 0) beforeChange?.(version);
    for (const migration of migrations.slice(version)) {
      if (typeof migration === 'function') await migration(tx);
      else for (const statement of migration.split(';')) await sql.raw(statement).execute(tx);
    }
    await tx.deleteFrom('schema_version').execute();
    await tx.insertInto('schema_version').values({ version: migrations.length }).execute();
    return version;
  });
}
