import { type Expression, type SqlBool, sql } from 'kysely';
import { groupBy } from '../../lists.js';
import type { Db } from '../../platform/db/schema.js';
import { type Range, wholeWeeks } from './days.js';
import type { MemberRecord } from './tally.js';

/** Some members' ids, or a query that gives them. */
export type Members = readonly string[] | Expression<{ user_id: string }>;

function among(members: Members | undefined, column = 'user_id'): Expression<SqlBool> {
  if (!members) return sql`true`;
  return sql`${sql.ref(column)} in ${'length' in members ? sql`(${sql.join(members)})` : members}`;
}

/**
 * Returns a function that says whether a member has a row on a date. Fetching every row would take far longer, so the
 * database joins each date's ids or, for a few `members`, each member's dates. Either way it follows an index.
 */
async function rowsIn(
  db: Db,
  table: 'results' | 'late_answers' | 'excuses',
  guildId: string,
  { from, to }: Range,
  members: Members | undefined,
): Promise<(userId: string, date: string) => boolean> {
  const [key, joined] = members ? (['user_id', 'date'] as const) : (['date', 'user_id'] as const);
  const rows = await db
    .selectFrom(table)
    .select((eb) => [eb.ref(key).as('key'), eb.fn<string>('string_agg', [joined, eb.val(',')]).as('joined')])
    .where('guild_id', '=', guildId)
    .where(among(members))
    .where('date', '>=', from)
    .where('date', '<=', to)
    .groupBy(key)
    .execute();
  const sets = new Map(rows.map((row) => [row.key, new Set(row.joined.split(','))]));
  return (userId, date) => (members ? sets.get(userId)?.has(date) : sets.get(date)?.has(userId)) ?? false;
}

/**
 * What is stored about the server's members over the weeks that touch `range`. Read all members for one week at a
 * time, and many weeks for a few `members` at a time.
 */
export async function recordsIn(db: Db, guildId: string, range: Range, members?: Members): Promise<MemberRecord[]> {
  if (Array.isArray(members) && members.length === 0) return [];
  const dates = wholeWeeks(range);
  const answered = await rowsIn(db, 'results', guildId, dates, members);
  const late = await rowsIn(db, 'late_answers', guildId, dates, members);
  const excused = await rowsIn(db, 'excuses', guildId, dates, members);
  const entries = await db
    .selectFrom('entries')
    .select(['user_id', 'date', 'kind', 'amount'])
    .where('guild_id', '=', guildId)
    .where(among(members))
    .where('date', '>=', dates.from)
    .where('date', '<=', dates.to)
    .execute();
  const rows = await db
    .selectFrom('members')
    .leftJoin('roster', (join) =>
      join.on('roster.guild_id', '=', guildId).onRef('roster.user_id', '=', 'members.user_id'),
    )
    .select(['members.user_id', 'name', 'seat', 'first_date', 'last_date', 'open_date'])
    .where('members.guild_id', '=', guildId)
    .where(among(members, 'members.user_id'))
    .execute();

  const entriesByMember = groupBy(entries, ({ user_id }) => user_id);
  return [...groupBy(rows, ({ user_id }) => user_id)].map(([userId, own]) => ({
    userId,
    name: own[0]?.name ?? '',
    spells: own.filter((row): row is typeof row & { seat: number; first_date: string } => row.seat !== null),
    entries: entriesByMember.get(userId) ?? [],
    answeredOn: (date) => answered(userId, date),
    answeredLate: (date) => late(userId, date),
    isExcusedOn: (date) => excused(userId, date),
  }));
}

/** One member's record. Someone of whom nothing is stored has an empty one. */
export async function recordOf(db: Db, guildId: string, range: Range, userId: string): Promise<MemberRecord> {
  const [record] = await recordsIn(db, guildId, range, [userId]);
  const never = (): boolean => false;
  const empty = { spells: [], entries: [], answeredOn: never, answeredLate: never, isExcusedOn: never };
  return record ?? { userId, name: '', ...empty };
}
