import { groupBy } from '../../lists.js';
import { addDays, dateAt } from '../../platform/calendar/dates.js';
import type { Db, Tables } from '../../platform/db/schema.js';
import type { Member, Request } from '../../platform/interactions/request.js';
import type { Schedule } from '../../records/schedules.js';
import { saveMembers } from '../../records/servers.js';
import { correcting } from './corrections.js';
import { datesOf, type PostedDay, postedDays } from './days.js';
import { recordOf, recordsIn } from './records.js';
import { saveRules } from './rules.js';
import { type MemberRecord, presentSpell } from './tally.js';
import { recentDates } from './weeks.js';

// Whoever changes a roster holds its server's row, so that changes take turns.

function latestSpell(db: Db, guild_id: string, user_id: string): Promise<Tables['roster'] | undefined> {
  return db
    .selectFrom('roster')
    .selectAll()
    .where((eb) => eb.and({ guild_id, user_id }))
    .orderBy('seat', 'desc')
    .executeTakeFirst();
}

async function setLastDate(tx: Db, guildId: string, seats: number[], last_date: string | null): Promise<void> {
  await tx
    .updateTable('roster')
    .set({ last_date })
    .where('guild_id', '=', guildId)
    .where('seat', 'in', seats)
    .execute();
}

/** Empty if no challenge has closed yet, which sorts before every date. */
function lastClosedDate(days: readonly PostedDay[]): string {
  return days.findLast((day) => !day.isOpen)?.date ?? '';
}

export async function isOnRoster(db: Db, guildId: string, userId: string): Promise<boolean> {
  return (await latestSpell(db, guildId, userId))?.last_date === null;
}

export async function rosterSize(db: Db, guildId: string): Promise<number> {
  const { size } = await db
    .selectFrom('roster')
    .select(db.fn.countAll<number>().as('size'))
    .where('guild_id', '=', guildId)
    .where('last_date', 'is', null)
    .executeTakeFirstOrThrow();
  return size;
}

/** Puts a member on the roster. Returns the date from which their days count, and whether they were on it already. */
export async function join(
  tx: Db,
  { guild_id, timezone }: Schedule,
  member: Member,
  now: number,
): Promise<{ since: string; wasOn: boolean }> {
  await saveMembers(tx, guild_id, [member]);
  const spell = await latestSpell(tx, guild_id, member.userId);
  if (spell?.last_date === null) return { since: spell.first_date, wasOn: true };
  const days = await postedDays(tx, guild_id, 'latest', now);
  const lastClosed = lastClosedDate(days);
  // If no deadline has passed since the member left, reopen their last stay. Otherwise leaving and rejoining would let
  // them skip a day.
  if (spell && spell.last_date >= lastClosed) {
    await setLastDate(tx, guild_id, [spell.seat], null);
    return { since: spell.first_date, wasOn: false };
  }
  await saveRules(tx, guild_id);
  const { taken } = await tx
    .selectFrom('roster')
    .select(tx.fn.max<number | null>('seat').as('taken'))
    .where('guild_id', '=', guild_id)
    .executeTakeFirstOrThrow();
  const today = dateAt(now, timezone);
  // Start after the last closed challenge. That can be today's, if it was posted early.
  const since = lastClosed < today ? today : addDays(lastClosed, 1);
  const open_date = days.find(({ date }) => date > lastClosed && date < since)?.date ?? null;
  await tx
    .insertInto('roster')
    .values({ guild_id, seat: (taken ?? 0) + 1, user_id: member.userId, first_date: since, last_date: null, open_date })
    .execute();
  return { since, wasOn: false };
}

function hasStillToAnswer(member: MemberRecord, { date, isOpen, isDue }: PostedDay): boolean {
  const isHeldToIt = isOpen && isDue && date >= (presentSpell(member)?.first_date ?? '');
  return isHeldToIt && !member.answeredOn(date) && !member.isExcusedOn(date);
}

/**
 * A member leaves by themselves. Every challenge that is out stays due, or leaving would be a way round its deadline.
 * Returns the dates that they have still to answer, or undefined if they were not on the roster. A fine can rise, since
 * the week's later days can no longer make up for an absence.
 */
export async function leave(
  tx: Db,
  schedule: Schedule,
  request: Request,
): Promise<{ stillDue: string[]; changes: string[] } | undefined> {
  const { userId, now } = request;
  const days = await postedDays(tx, schedule.guild_id, 'latest', now);
  const member = await recordOf(tx, schedule.guild_id, datesOf(days), userId);
  const spell = presentSpell(member);
  if (!spell) return undefined;
  const changes = await correcting(tx, schedule, request, { ...recentDates(schedule, now), userId }, () =>
    setLastDate(tx, schedule.guild_id, [spell.seat], days.at(-1)?.date ?? ''),
  );
  return { stillDue: days.filter((day) => hasStillToAnswer(member, day)).map(({ date }) => date), changes };
}

/**
 * An organiser takes one member off the roster, or with no `userId` everyone. An open challenge is no longer due from
 * them, but one that they have answered or are excused from still counts toward their goal.
 */
export async function remove(
  tx: Db,
  schedule: Schedule,
  request: Request,
  userId?: string,
): Promise<{ removed: MemberRecord[]; changes: string[] }> {
  const { guild_id: guildId } = schedule;
  const days = await postedDays(tx, guildId, 'latest', request.now);
  const lastClosed = lastClosedDate(days);
  const open = days.filter(({ date }) => date > lastClosed);
  const removed = (await recordsIn(tx, guildId, datesOf(open), userId ? [userId] : undefined)).filter(presentSpell);
  const lastDateOf = (member: MemberRecord): string => {
    const unanswered = open.findIndex((day) => hasStillToAnswer(member, day));
    return (unanswered === -1 ? open.at(-1) : open[unanswered - 1])?.date ?? lastClosed;
  };
  const changes = await correcting(
    tx,
    schedule,
    request,
    { ...recentDates(schedule, request.now), userId },
    async () => {
      for (const [lastDate, some] of groupBy(removed, lastDateOf)) {
        const seats = some.flatMap((member) => presentSpell(member)?.seat ?? []);
        await setLastDate(tx, guildId, seats, lastDate);
      }
    },
  );
  return { removed, changes };
}
