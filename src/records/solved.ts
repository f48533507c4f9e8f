import type { CourseItem } from '../course/items.js';
import { type Lesson, lessonNamed, lessonsOf } from '../course/lessons.js';
import type { Db } from '../platform/db/schema.js';
import type { Member } from '../platform/interactions/request.js';
import type { ProgramQuestion } from '../questions/program.js';
import type { Challenge } from './challenges.js';
import { saveMembers } from './servers.js';

// The challenges that a member has solved, whether in time or after they had closed.

/** The server and date of each, in every server. */
function solvesOf(db: Db, userId: string) {
  // Both tables are indexed by server first.
  const servers = db.selectFrom('members').select('guild_id').where('user_id', '=', userId);
  const rowsIn = (table: 'results' | 'past_solves') =>
    db.selectFrom(table).select(['guild_id', 'date']).where('guild_id', 'in', servers).where('user_id', '=', userId);
  return rowsIn('results').where('points', '>', 0).union(rowsIn('past_solves')).as('solves');
}

export function notePastSolve(db: Db, member: Member, { guildId, date }: Challenge): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await saveMembers(tx, guildId, [member]);
    await tx
      .insertInto('past_solves')
      .values({ guild_id: guildId, user_id: member.userId, date })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function solvedDates(db: Db, guildId: string, userId: string): Promise<Set<string>> {
  const rows = await db.selectFrom(solvesOf(db, userId)).select('date').where('guild_id', '=', guildId).execute();
  return new Set(rows.map(({ date }) => date));
}

/** The lessons of those challenges. A task that came with no lesson stands for its unit's program. */
export async function solvedLessons(db: Db, userId: string): Promise<Lesson[]> {
  const rows = await db
    .selectFrom(solvesOf(db, userId))
    .innerJoin('challenges', (join) =>
      join.onRef('challenges.guild_id', '=', 'solves.guild_id').onRef('challenges.date', '=', 'solves.date'),
    )
    .select((eb) => ['course_item', eb.case().when('kind', '=', 'program').then(eb.ref('question')).end().as('task')])
    .execute();
  const lessons = rows.flatMap(({ course_item, task }) => {
    const item: CourseItem | null = course_item && JSON.parse(course_item);
    const lesson = item && 'name' in item && lessonNamed(item.name);
    if (lesson || !task) return lesson || [];
    const { unit }: ProgramQuestion = JSON.parse(task);
    return lessonsOf(unit).find(({ kind }) => kind === 'program') ?? [];
  });
  return [...new Set(lessons)];
}
