import type { Db, Tables } from '../platform/db/schema.js';
import type { Request } from '../platform/interactions/request.js';
import { serverOf } from '../platform/interactions/server.js';
import { HOUR } from '../platform/time.js';
import { isOpen } from './challenges.js';

/** If the bot was down for this long during a challenge, members who had tries left keep their streaks. */
export const EXCUSED_AFTER = HOUR;

/** `solved` extends a streak, and `wrong` and `absent` end it. The rest leave it as it is. */
export type Outcome = 'solved' | 'wrong' | 'absent' | 'open' | 'excused' | 'outage' | 'optional' | 'cancelled';

export interface Day {
  date: string;
  kind: Tables['challenges']['kind'];
  outcome: Outcome;
  answered: boolean;
}

/** What became of each posted challenge for one member, oldest first. A day with no post is simply not there. */
export async function historyOf(db: Db, guildId: string, userId: string, now: number): Promise<Day[]> {
  const rows = await db
    .selectFrom('challenges')
    .leftJoin('results', (join) =>
      join
        .on('results.guild_id', '=', guildId)
        .on('results.user_id', '=', userId)
        .onRef('results.date', '=', 'challenges.date'),
    )
    .select([
      'challenges.date',
      'kind',
      'closes_at',
      'revealed',
      'down_ms',
      'optional',
      'cancelled',
      'points',
      'finished',
    ])
    .where('challenges.guild_id', '=', guildId)
    .where('message_id', 'is not', null)
    .orderBy('challenges.date')
    .execute();
  const excuses = await db
    .selectFrom('excuses')
    .select('date')
    .where((eb) => eb.and({ guild_id: guildId, user_id: userId }))
    .execute();
  const excused = new Set(excuses.map(({ date }) => date));
  return rows.map(({ date, kind, closes_at, revealed, down_ms, optional, cancelled, points, finished }) => {
    let outcome: Outcome = points === null ? 'absent' : 'wrong';
    if (cancelled) outcome = 'cancelled';
    // A member who is right or out of tries has their outcome at once. No excuse or outage changes it.
    else if (finished) outcome = points ? 'solved' : 'wrong';
    else if (excused.has(date)) outcome = 'excused';
    else if (isOpen({ closesAt: closes_at ?? 0, revealed: revealed === 1 }, now)) outcome = 'open';
    else if (optional) outcome = 'optional';
    else if (down_ms >= EXCUSED_AFTER) outcome = 'outage';
    return { date, kind, outcome, answered: points !== null };
  });
}

export interface Streak {
  current: number;
  best: number;
}

export function streakOf(history: readonly Day[]): Streak {
  let current = 0;
  let best = 0;
  for (const { outcome } of history) {
    if (outcome === 'solved') current++;
    if (outcome === 'wrong' || outcome === 'absent') current = 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

export async function streakNow(db: Db, request: Request): Promise<Streak> {
  return streakOf(await historyOf(db, serverOf(request), request.userId, request.now));
}
