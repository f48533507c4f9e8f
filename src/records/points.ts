import type { SelectQueryBuilder } from 'kysely';
import { mondayOf } from '../platform/calendar/dates.js';
import { inBatches } from '../platform/db/batches.js';
import type { Board, Db, Tables } from '../platform/db/schema.js';

export const BOARDS = ['daily', 'quiz'] as const satisfies Board[];
export const PERIODS = ['week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The `period` under which a date's points are summed. Weeks start on Monday. */
export function periodKey(period: Period | 'day', date: string): string {
  return { day: `day ${date}`, week: `week ${mondayOf(date)}`, month: `month ${date.slice(0, 7)}`, all: 'all' }[period];
}

export function totalsOf(
  db: Db,
  guildId: string,
  userId: string,
): SelectQueryBuilder<Tables, 'totals', Tables['totals']> {
  return db
    .selectFrom('totals')
    .selectAll()
    .where((eb) => eb.and({ guild_id: guildId, user_id: userId }));
}

export interface Award {
  guildId: string;
  board: Board;
  date: string;
  pointsByUser: readonly (readonly [string, number])[];
}

type Periods = readonly (Period | 'day')[];

interface Total {
  user_id: string;
  points: number;
}

/** Far fewer than would overflow a statement's parameters. */
const MEMBERS_AT_ONCE = 500;

/** A member's rows are always written in the order of `periods`, so that two writers cannot each wait for the other. */
async function sumInto(tx: Db, award: Award, periods: Periods): Promise<Total[]> {
  const { guildId: guild_id, board, date } = award;
  const keys = periods.map((period) => periodKey(period, date));
  const rows = award.pointsByUser.flatMap(([user_id, points]) =>
    keys.map((period) => ({ guild_id, user_id, board, period, points })),
  );
  if (rows.length === 0) return [];
  return tx
    .insertInto('totals')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'user_id', 'board', 'period'])
        .doUpdateSet((eb) => ({ points: eb('totals.points', '+', eb.ref('excluded.points')) })),
    )
    .returning(['user_id', 'points'])
    .execute();
}

/** Returns the new totals. Awards of nothing, or less, are passed over. */
export function addPoints(tx: Db, award: Award, periods: Periods = PERIODS): Promise<Total[]> {
  return sumInto(tx, { ...award, pointsByUser: award.pointsByUser.filter(([, points]) => points > 0) }, periods);
}

/** Adds points or takes them away. A member who is left with none leaves the board. */
export async function changePoints(tx: Db, award: Award): Promise<void> {
  const changes = award.pointsByUser.filter(([, points]) => points !== 0);
  for await (const pointsByUser of inBatches(changes, MEMBERS_AT_ONCE)) {
    await sumInto(tx, { ...award, pointsByUser }, PERIODS);
  }
  for (const period of PERIODS) {
    await tx
      .deleteFrom('totals')
      .where((eb) => eb.and({ guild_id: award.guildId, board: award.board, period: periodKey(period, award.date) }))
      .where('points', '<=', 0)
      .execute();
  }
}
