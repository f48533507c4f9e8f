import { sql } from 'kysely';
import type { Kind } from '../../course/kinds.js';
import { dateAt } from '../../platform/calendar/dates.js';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { addPoints } from '../../records/points.js';
import { zoneOfServer } from '../../records/servers.js';
import { type Quiz, roundsOf } from './state.js';

const MOST_POINTS_A_DAY = 30;

export interface Standing {
  userId: string;
  name: string;
  correct: number;
  /** Milliseconds taken over the right answers. */
  elapsed: number;
  rank: number;
}

/** By the number right. Time only orders those with the same number, and equal times share a rank. */
export async function standings(db: Db, quiz: Quiz, throughRound = quiz.rounds): Promise<Standing[]> {
  const sums = db
    .selectFrom('quiz_answers')
    .select([
      'user_id',
      db.fn.sum<number>('correct').as('correct'),
      sql<number>`cast(sum(elapsed * correct) as bigint)`.as('elapsed'),
    ])
    .where('quiz_id', '=', quiz.id)
    .where('round', '<=', throughRound)
    .groupBy('user_id');
  return db
    .selectFrom(sums.as('sums'))
    .select((eb) => [
      'sums.user_id as userId',
      eb
        .selectFrom('members')
        .select('name')
        .where('guild_id', '=', quiz.guild_id)
        .whereRef('members.user_id', '=', 'sums.user_id')
        .$asScalar()
        .$notNull()
        .as('name'),
      'correct',
      'elapsed',
      sql<number>`rank() over (order by correct desc, elapsed)`.as('rank'),
    ])
    .orderBy('rank')
    .orderBy('userId')
    .execute();
}

export interface Votes {
  round: number;
  choice: number;
  correct: number;
  count: number;
}

export function votesOf(db: Db, quiz: Quiz, round?: number): Promise<Votes[]> {
  const votes = db
    .selectFrom('quiz_answers')
    .select(['round', 'choice', 'correct', db.fn.countAll<number>().as('count')])
    .where('quiz_id', '=', quiz.id)
    .groupBy(['round', 'choice', 'correct']);
  return (round === undefined ? votes : votes.where('round', '=', round)).execute();
}

/** Feeds the boards and stats, once, as the quiz ends. A quiz played alone, or on a member's file, feeds nothing. */
export async function award(tx: Db, quiz: Quiz, now: number): Promise<void> {
  if (quiz.from_file) return;
  const players = (await standings(tx, quiz)).sort((a, b) => (a.userId < b.userId ? -1 : 1));
  if (players.length < 2) return;
  const on = {
    guildId: quiz.guild_id,
    board: 'quiz',
    date: dateAt(now, await zoneOfServer(tx, quiz.guild_id)),
  } as const;
  for await (const batch of inBatches(players, 100)) {
    // The day's total is stored without the daily cap. Comparing it before and after this quiz shows how many of these
    // points fit under the cap.
    const earned = new Map(batch.map(({ userId, correct }) => [userId, correct]));
    const days = await addPoints(tx, { ...on, pointsByUser: [...earned] }, ['day']);
    const pointsByUser = days.map(({ user_id, points }) => {
      const before = points - (earned.get(user_id) ?? 0);
      return [user_id, Math.min(points, MOST_POINTS_A_DAY) - before] as const;
    });
    await addPoints(tx, { ...on, pointsByUser });
    await tx
      .insertInto('quiz_counts')
      .values(batch.map(({ userId }) => ({ guild_id: quiz.guild_id, user_id: userId, date: on.date, played: 1 })))
      .onConflict((conflict) =>
        conflict
          .columns(['guild_id', 'user_id', 'date'])
          .doUpdateSet((eb) => ({ played: eb('quiz_counts.played', '+', 1) })),
      )
      .execute();
  }
  const rounds = await roundsOf(tx, quiz);
  for (const kind of new Set(rounds.map(({ question }) => question.kind).filter((kind) => kind !== 'file'))) {
    await tally(
      tx,
      quiz,
      kind,
      rounds.filter(({ question }) => question.kind === kind).map(({ round }) => round),
    );
  }
}

async function tally(tx: Db, quiz: Quiz, kind: Kind, rounds: number[]): Promise<void> {
  await tx
    .insertInto('quiz_tallies')
    .columns(['guild_id', 'user_id', 'kind', 'answered', 'correct'])
    .expression(
      tx
        .selectFrom('quiz_answers')
        .select((eb) => [
          'guild_id',
          'user_id',
          eb.val(kind).as('kind'),
          eb.fn.countAll().as('answered'),
          eb.fn.sum('correct').as('correct'),
        ])
        .where('quiz_id', '=', quiz.id)
        .where('round', 'in', rounds)
        .groupBy(['guild_id', 'user_id'])
        .orderBy('user_id'),
    )
    .onConflict((conflict) =>
      conflict.columns(['guild_id', 'user_id', 'kind']).doUpdateSet((eb) => ({
        answered: eb('quiz_tallies.answered', '+', eb.ref('excluded.answered')),
        correct: eb('quiz_tallies.correct', '+', eb.ref('excluded.correct')),
      })),
    )
    .execute();
}
