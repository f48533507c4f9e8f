import { sql } from 'kysely';
import type { Db } from '../schema.js';
// The course as it was while lessons were stored by number. It must not follow later changes to the course.
import LESSONS from './011-lessons.json' with { type: 'json' };

interface NumberedProfile {
  level: number;
  /** How many of each unit's lessons were passed. A profile from before the course has neither this nor `owed`. */
  passed?: Record<string, number>;
  owed?: number[];
}

const NAMES = LESSONS.map(({ name }) => name);
/** Practice never required a program. */
const PRACTISED = LESSONS.filter(({ kind }) => kind !== 'program');

/** The numbers went on after the last lesson, to count the rounds of review. */
function placeBefore(number: number): string {
  const reviews = Math.max(0, number - 1 - NAMES.length);
  return JSON.stringify({ passed: NAMES.slice(0, number - 1), ahead: NAMES.slice(number - 1), reviews });
}

function itemAt(number: number): string {
  const lesson = LESSONS[number - 1];
  if (!lesson) return JSON.stringify({ review: number - LESSONS.length });
  const { name, unit, title, text } = lesson;
  return JSON.stringify({ name, unit, title, text });
}

function namedProfile(profile: NumberedProfile): object {
  // A member who had got past `easy` before there was a course knows the rule.
  const counts = profile.passed ?? { rule: profile.level >= 5 ? 4 : 0 };
  const passed = Object.entries(counts).flatMap(([unit, count]) =>
    PRACTISED.filter((lesson) => lesson.unit === unit).slice(0, count),
  );
  return {
    programs: [],
    ...profile,
    passed: passed.map(({ name }) => name),
    ahead: PRACTISED.filter((lesson) => !passed.includes(lesson)).map(({ name }) => name),
    owed: (profile.owed ?? []).flatMap((number) => NAMES[number - 1] ?? []),
  };
}

/** Fills the column `to` with what each number in the column `from` stood for, and drops `from`. */
async function convert(
  tx: Db,
  [table, from, to]: [string, string, string],
  meaningOf: (number: number) => string | null,
): Promise<void> {
  const [rows, old] = [sql.table(table), sql.ref(from)];
  const used = await sql<{ number: number }>`select distinct ${old} as number from ${rows} where ${old} > 0`.execute(
    tx,
  );
  const cases = used.rows.map(({ number }) => sql`when ${sql.lit(number)} then ${meaningOf(number)}`);
  if (cases.length > 0) {
    await sql`update ${rows} set ${sql.ref(to)} = case ${old} ${sql.join(cases, sql` `)} end where ${old} > 0`.execute(
      tx,
    );
  }
  await sql`alter table ${rows} drop column ${old}`.execute(tx);
}

export async function lessonNames(tx: Db): Promise<void> {
  await sql`alter table schedules add column place text not null default '{"passed":[],"ahead":[],"reviews":0}'`.execute(
    tx,
  );
  await convert(tx, ['schedules', 'next_lesson', 'place'], placeBefore);

  await sql`alter table challenges add column course_item text`.execute(tx);
  await convert(tx, ['challenges', 'lesson', 'course_item'], itemAt);

  await sql`alter table practice_questions rename column lesson to lesson_number`.execute(tx);
  await sql`alter table practice_questions add column lesson text`.execute(tx);
  await convert(tx, ['practice_questions', 'lesson_number', 'lesson'], (number) => NAMES[number - 1] ?? null);

  const learners = await sql<{ user_id: string; profile: string }>`select user_id, profile from learners`.execute(tx);
  for (const { user_id, profile } of learners.rows) {
    const named = JSON.stringify(namedProfile(JSON.parse(profile)));
    await sql`update learners set profile = ${named} where user_id = ${user_id}`.execute(tx);
  }
}
