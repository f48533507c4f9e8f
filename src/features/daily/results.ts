import type { Selectable } from 'kysely';
import { type Db, flag, type Tables } from '../../platform/db/schema.js';
import { withShareLock } from '../../platform/db/share-lock.js';
import { stale } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { type Challenge, challengesOf, toChallenge } from '../../records/challenges.js';
import { addPoints } from '../../records/points.js';
import { saveMembers } from '../../records/servers.js';
import { type Assignment, questionAssignment } from './assignment.js';
import { problemAssignment } from './problem-assignment.js';

const FULL_POINTS = 3;

export interface Result {
  guesses: string[];
  points: number;
  finished: boolean;
}

export function assignmentOf({ question }: Pick<Challenge, 'question'>): Assignment {
  return question.kind === 'own' ? problemAssignment(question) : questionAssignment(question);
}

type Stored = Pick<Selectable<Tables['results']>, 'guesses' | 'as_typed' | 'points' | 'finished'>;

const NO_RESULT: Stored = { guesses: '[]', as_typed: 0, points: 0, finished: 0 };

async function storedResult(db: Db, { guildId, date }: Challenge, userId: string): Promise<Stored> {
  const row = await db
    .selectFrom('results')
    .select(['guesses', 'as_typed', 'points', 'finished'])
    .where((eb) => eb.and({ guild_id: guildId, user_id: userId, date }))
    .executeTakeFirst();
  return row ?? NO_RESULT;
}

/**
 * After a regrade an earlier guess can be the right one. The guesses after it are left out of the result, but stay
 * stored in case the key changes again.
 */
function toResult({ guesses, points, finished }: Stored): Result {
  const counted = points > 0 ? Math.max(1, FULL_POINTS + 1 - points) : undefined;
  return { guesses: JSON.parse(guesses).slice(0, counted), points, finished: finished === 1 };
}

export async function resultOf(db: Db, challenge: Challenge, userId: string): Promise<Result> {
  return toResult(await storedResult(db, challenge, userId));
}

/**
 * Scores guesses by how soon the first right one came. The last `asTyped` guesses were stored with their spaces, and
 * the earlier ones without.
 */
export function mark(assignment: Assignment, guesses: string[], asTyped: number): Pick<Stored, 'points' | 'finished'> {
  const right = guesses.findIndex((guess, index) => assignment.isRight(guess, index < guesses.length - asTyped));
  return {
    points: right < 0 ? 0 : FULL_POINTS - right,
    finished: flag(right >= 0 || guesses.length >= assignment.tries),
  };
}

/** Counts a member as having answered, for an answer that cannot be read or has yet to be judged. It uses no try. */
export function recordAttendance(db: Db, request: Request, { guildId, date }: Challenge): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await saveMembers(tx, guildId, [request]);
    const row = await withShareLock(tx, challengesOf(tx, guildId).where('date', '=', date)).executeTakeFirst();
    if (!row) throw stale(request);
    await tx
      .insertInto('results')
      .values({ guild_id: guildId, user_id: request.userId, date, ...NO_RESULT })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Stores a guess. One that was made before costs no try, which also makes a form that arrives twice count once. */
export function recordGuess(db: Db, request: Request, challenge: Challenge, guess: string): Promise<Result> {
  const { guildId, date } = challenge;
  return db.transaction().execute(async (tx) => {
    await saveMembers(tx, guildId, [request]);
    // A cancel or a regrade updates this row first. So either it waits for this guess, or this guess sees its change.
    const row = await withShareLock(tx, challengesOf(tx, guildId).where('date', '=', date)).executeTakeFirst();
    if (!row) throw stale(request);
    const isOwn = row.kind === 'own';
    const assignment = assignmentOf(isOwn ? toChallenge(row) : challenge);
    const before = await storedResult(tx, challenge, request.userId);
    const earlier: string[] = JSON.parse(before.guesses);
    const isRepeat = earlier.some((one, index) =>
      assignment.repeats(guess, one, index < earlier.length - before.as_typed),
    );
    if (before.finished || (isRepeat && !assignment.isRight(guess))) return toResult(before);

    const guesses = [...earlier, guess];
    const as_typed = before.as_typed + Number(isOwn);
    const values = { guesses: JSON.stringify(guesses), as_typed, ...mark(assignment, guesses, as_typed) };
    await tx
      .insertInto('results')
      .values({ guild_id: guildId, user_id: request.userId, date, ...values })
      .onConflict((conflict) => conflict.columns(['guild_id', 'user_id', 'date']).doUpdateSet(values))
      .execute();
    if (!row.cancelled) {
      await addPoints(tx, { guildId, board: 'daily', date, pointsByUser: [[request.userId, values.points]] });
    }
    return toResult(values);
  });
}

export interface Summary {
  answered: number;
  solved: number;
  commonestWrong?: { answer: string; count: number };
}

export async function summarise(db: Db, { guildId, date }: Challenge): Promise<Summary> {
  const groups = await db
    .selectFrom('results')
    .select((eb) => ['guesses', 'points', eb.fn.countAll<number>().as('members')])
    .where((eb) => eb.and({ guild_id: guildId, date }))
    .groupBy(['guesses', 'points'])
    .execute();
  const counts = new Map<string, number>();
  for (const { guesses, points, members } of groups) {
    const wrong: string[] = JSON.parse(guesses).slice(0, points > 0 ? Math.max(0, FULL_POINTS - points) : undefined);
    for (const guess of wrong) counts.set(guess, (counts.get(guess) ?? 0) + members);
  }
  const [wrong] = [...counts].sort((a, b) => b[1] - a[1]);
  return {
    answered: groups.reduce((sum, { members }) => sum + members, 0),
    solved: groups.reduce((sum, { points, members }) => sum + (points > 0 ? members : 0), 0),
    commonestWrong: wrong && { answer: wrong[0], count: wrong[1] },
  };
}
