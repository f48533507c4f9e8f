import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from '../../platform/db/schema.js';

import { totalsOf } from '../../records/points.js';

const IN_A_SERVER = [
  'results',
  'quiz_tallies',
  'quiz_counts',
  'quiz_authors',
  'roster',
  'excuses',
  'late_answers',
  'past_solves',
  'entries',
] as const;

/** Reads a member's rows in one server for the export. A feature supplies this if a plain copy will not do. */
type RowsOf = (db: Db, guildId: string, userId: string) => Promise<object[]>;

/** Every row about one member, in every server. */
export async function dataAbout(
  db: Db,
  userId: string,
  now: number,
  fromFeatures: Record<string, RowsOf>,
): Promise<object> {
  const servers = [];
  for (const member of await db.selectFrom('members').selectAll().where('user_id', '=', userId).execute()) {
    const server: Record<string, unknown> = {
      ...member,
      totals: await totalsOf(db, member.guild_id, userId).execute(),
    };
    for (const [name, rowsOf] of Object.entries(fromFeatures)) server[name] = await rowsOf(db, member.guild_id, userId);
    for (const table of IN_A_SERVER) {
      server[table] = await db
        .selectFrom(table)
        .selectAll()
        .where('guild_id', '=', member.guild_id)
        .where('user_id', '=', userId)
        .execute();
    }
    servers.push(server);
    await nextTurn();
  }
  const hosted = await db.selectFrom('quizzes').selectAll().where('host_id', '=', userId).execute();
  return {
    user_id: userId,
    exported_at: now,
    servers,
    quizzes_hosted: hosted,
    practice: await db.selectFrom('learners').selectAll().where('user_id', '=', userId).executeTakeFirst(),
    practice_questions: await db.selectFrom('practice_questions').selectAll().where('user_id', '=', userId).execute(),
  };
}
