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
import type { Db } from './schema.js';

/** A database's version is the number of these that it has had. Only ever add to the end. */
export const MIGRATIONS: readonly string[] = [
  daily,
  quiz,
  spoilerTime,
  totalsByMember,
  astrayPosts,
  phaseNames,
  course,
  studyGroups,
  groupRecord,
];

/**
 * All in one transaction, so that a failed migration, or a database from a newer release, is left as it was.
 * `lock` must make processes that start together take turns. Resolves with whether the database was new.
 */
export async function migrate(db: Db, lock?: RawBuilder<unknown>, migrations = MIGRATIONS): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    await lock?.execute(tx);
    await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
    const { version = 0 } = (await tx.selectFrom('schema_version').select('version').executeTakeFirst()) ?? {};
    if (version > migrations.length) {
      throw new HostError(
        `The database has format ${version}, from a newer keypad-bot; this one knows up to ${migrations.length}. It was not changed. Update keypad-bot, or restore a backup.`,
      );
    }
    if (version === migrations.length) return false;
    for (const statement of migrations.slice(version).flatMap((migration) => migration.split(';'))) {
      await sql.raw(statement).execute(tx);
    }
    await tx.deleteFrom('schema_version').execute();
    await tx.insertInto('schema_version').values({ version: migrations.length }).execute();
    return version === 0;
  });
}
