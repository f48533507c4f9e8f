import type { CourseLanguage } from '../../course/code-languages.js';
import { type LessonItem, lessonItem } from '../../course/items.js';
import { lessonNamed } from '../../course/lessons.js';
import { wasFinished } from '../../course/place.js';
import type { Unit } from '../../course/units.js';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { DAY } from '../../platform/time.js';
import type { Random } from '../../puzzle/random.js';
import { isRight, questionFor } from '../../questions/judge.js';
import { makeQuestion } from '../../questions/make.js';
import { isUsual, type Question } from '../../questions/question.js';
import { solvedLessons } from '../../records/solved.js';
import { mayTryAgain } from '../../views/questions/verdict.js';
import { chooseNext, type Preference } from './choose.js';
import { learn, NEW_PROFILE, type Profile } from './profile.js';
import { afterLesson, lacksOnlyProgram, nextLesson, withSolved } from './progress.js';

const QUESTIONS_KEPT_FOR = 7 * DAY;
const PROFILES_KEPT_FOR = 365 * DAY;

/** Reads a member's profile, making it if need be, and holds its row. */
async function lockProfile(tx: Db, { userId, now }: Request): Promise<Profile> {
  const { profile } = await tx
    .insertInto('learners')
    .values({ user_id: userId, profile: JSON.stringify(NEW_PROFILE), practised_at: now })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ practised_at: now }))
    .returning('profile')
    .executeTakeFirstOrThrow();
  return JSON.parse(profile);
}

/** A member's profile, with the lessons that they have solved as daily challenges. */
export async function profileOf(db: Db, userId: string): Promise<Profile> {
  const row = await db.selectFrom('learners').select('profile').where('user_id', '=', userId).executeTakeFirst();
  return withSolved<Profile>(row ? JSON.parse(row.profile) : NEW_PROFILE, await solvedLessons(db, userId));
}

/** The programming language for this member. One that they have just `picked` is remembered. */
export async function codeLanguageFor(db: Db, request: Request, picked?: CourseLanguage): Promise<CourseLanguage> {
  if (!picked) return (await profileOf(db, request.userId)).codeLanguage ?? 'python';
  await db.transaction().execute(async (tx) => {
    const profile: Profile = { ...(await lockProfile(tx, request)), codeLanguage: picked };
    await tx
      .updateTable('learners')
      .set({ profile: JSON.stringify(profile) })
      .where('user_id', '=', request.userId)
      .execute();
  });
  return picked;
}

export interface Exercise {
  question: Question;
  item: LessonItem | null;
}

interface Asked {
  question: Question;
  /** The name of the lesson that it was asked with. */
  lesson: string | null;
}

export interface Judged extends Asked {
  given: string;
  /** False while it may be tried again. */
  isOver: boolean;
  /** The unit that this answer has mastered, if it has. */
  mastered?: Unit | undefined;
  /** The question's unit, if all of it is passed but its program. */
  toWrite?: Unit | undefined;
}

/** Stores a question under the interaction's id, so that two processes that both get it ask the same one. */
export function ask(db: Db, request: Request, preference: Preference, random: Random): Promise<Exercise> {
  return db.transaction().execute(async (tx) => {
    const stored = await lockProfile(tx, request);
    const profile = withSolved(stored, await solvedLessons(tx, request.userId));
    const next = chooseNext(profile, preference, random);
    const row = await tx
      .insertInto('practice_questions')
      .values({
        id: request.interaction.id,
        user_id: request.userId,
        asked_at: request.now,
        question: JSON.stringify(makeQuestion(next.wanted, random)),
        lesson: next.lesson?.name ?? null,
      })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ user_id: request.userId }))
      .returning(['question', 'lesson'])
      .executeTakeFirstOrThrow();
    const question = questionFor(JSON.parse(row.question), request.userId);
    const lesson = lessonNamed(row.lesson);
    if (!lesson) return { question, item: null };
    // A program, or a missed lesson that comes back, is no news to someone who has finished the course.
    const resumes = wasFinished(stored) && lesson === nextLesson(profile, lesson.unit);
    return { question, item: lessonItem(lesson, resumes) };
  });
}

/** One of the member's questions, as they have it. */
export async function askedOf(db: Db, { userId }: Request, id: string): Promise<Asked | undefined> {
  const row = await db
    .selectFrom('practice_questions')
    .select(['question', 'lesson'])
    .where((eb) => eb.and({ id, user_id: userId }))
    .executeTakeFirst();
  return row && { ...row, question: questionFor(JSON.parse(row.question), userId) };
}

/**
 * Judges the member's own question, by its first answer. One that may be tried again counts for its lesson only once it
 * is solved, or given up.
 */
export function answer(
  db: Db,
  request: Request,
  id: string,
  read: ((question: Question) => string) | 'giveUp',
): Promise<Judged | undefined> {
  return db.transaction().execute(async (tx) => {
    // The profile is held first, as in `ask`, so that the two cannot wait on each other.
    const learner = tx.updateTable('learners').where('user_id', '=', request.userId);
    const held = await learner.set({ user_id: request.userId }).returning('profile').executeTakeFirst();
    const row = await tx
      .selectFrom('practice_questions')
      .selectAll()
      .where((eb) => eb.and({ id, user_id: request.userId }))
      .executeTakeFirst();
    if (!held || !row) return undefined;
    const question = questionFor(JSON.parse(row.question), request.userId);
    const asked = { question, lesson: row.lesson };
    if (row.given !== null && !mayTryAgain(question, row.given)) return { ...asked, given: row.given, isOver: true };
    const given = read === 'giveUp' ? row.given : read(question);
    if (given === null) return undefined;
    await tx.updateTable('practice_questions').set({ given }).where('id', '=', id).execute();

    const wasRight = isRight(question, given);
    const isOver = read === 'giveUp' || !mayTryAgain(question, given);
    const lesson = isOver ? lessonNamed(row.lesson) : undefined;
    const before = withSolved<Profile>(JSON.parse(held.profile), await solvedLessons(tx, request.userId));
    const learned = row.given === null ? learn(before, question, wasRight) : before;
    const profile = lesson ? afterLesson(learned, lesson, wasRight) : learned;
    await learner.set({ profile: JSON.stringify(profile) }).execute();
    const hasMastered = lesson && nextLesson(before, lesson.unit) && !nextLesson(profile, lesson.unit);
    const unit = lesson?.unit ?? (isUsual(question) ? undefined : question.unit);
    const toWrite = unit && lacksOnlyProgram(profile, unit) ? unit : undefined;
    return { ...asked, given, isOver, mastered: hasMastered ? lesson.unit : undefined, toWrite };
  });
}

export async function prunePractice(db: Db, now: number): Promise<void> {
  const old = await db
    .selectFrom('practice_questions')
    .select('id')
    .where('asked_at', '<', now - QUESTIONS_KEPT_FOR)
    .execute();
  for await (const batch of inBatches(old, 200)) {
    await db
      .deleteFrom('practice_questions')
      .where(
        'id',
        'in',
        batch.map(({ id }) => id),
      )
      .execute();
  }
  await db
    .deleteFrom('learners')
    .where('practised_at', '<', now - PROFILES_KEPT_FOR)
    .execute();
}
