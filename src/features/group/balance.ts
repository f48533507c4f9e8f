import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { byName } from '../../records/names.js';
import type { Schedule } from '../../records/schedules.js';
import { ALL_TIME } from './days.js';
import { recordOf, recordsIn } from './records.js';
import { type MemberRecord, type Standing, standingOf } from './tally.js';
import { type Week, weeksIn } from './weeks.js';

/** How many members to read in one query. A year of records for this many takes only a few milliseconds. */
const AT_A_TIME = 10;

/** A member's figures over all of the group's time, with this week so far. */
export interface Balance extends Pick<MemberRecord, 'userId' | 'name'>, Pick<Standing, 'short' | 'fine' | 'paid'> {}

/** Below 0, it is credit. */
export function owedBy({ fine, paid }: Pick<Standing, 'fine' | 'paid'>): number {
  return fine - paid;
}

export function hasMoney({ fine, paid }: Balance): boolean {
  return fine > 0 || paid > 0;
}

function balanceFrom(member: MemberRecord, weeks: readonly Week[]): Balance {
  const { short, fine, paid } = standingOf(member, weeks, ALL_TIME);
  return { userId: member.userId, name: member.name, short, fine, paid };
}

export async function balanceOf(db: Db, schedule: Schedule, userId: string, now: number): Promise<Balance> {
  const weeks = await weeksIn(db, schedule, ALL_TIME, now);
  return balanceFrom(await recordOf(db, schedule.guild_id, ALL_TIME, userId), weeks);
}

/** Everyone who has had a fine or has paid, on the roster or not. Those who owe most come first. */
export async function allBalances(db: Db, schedule: Schedule, now: number): Promise<Balance[]> {
  const weeks = await weeksIn(db, schedule, ALL_TIME, now);
  const idsIn = (table: 'roster' | 'entries') =>
    db.selectFrom(table).select('user_id').where('guild_id', '=', schedule.guild_id);
  const userIds = (await idsIn('roster').union(idsIn('entries')).execute()).map(({ user_id }) => user_id);
  const balances: Balance[] = [];
  for await (const batch of inBatches(userIds, AT_A_TIME)) {
    const members = await recordsIn(db, schedule.guild_id, ALL_TIME, batch);
    balances.push(...members.map((member) => balanceFrom(member, weeks)));
  }
  return balances.filter(hasMoney).sort((a, b) => owedBy(b) - owedBy(a) || byName(a, b));
}

/** Whether the group has ever had a fine among its rules, or has an entry. */
export async function usesMoney(db: Db, guildId: string): Promise<boolean> {
  const finesIn = (table: 'study_groups' | 'past_rules') =>
    db.selectFrom(table).select('guild_id').where('guild_id', '=', guildId).where('fine', '>', 0);
  const signs = db
    .selectFrom('entries')
    .select('guild_id')
    .where('guild_id', '=', guildId)
    .unionAll(finesIn('study_groups'))
    .unionAll(finesIn('past_rules'));
  return Boolean(await signs.limit(1).executeTakeFirst());
}
