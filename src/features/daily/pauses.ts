import { dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { reschedule } from '../../platform/outbox/jobs.js';
import { covers, type Holiday, holidaysOf, type Schedule } from '../../records/schedules.js';
import { replan } from './scheduler.js';
import { challengePost } from './senders.js';

// The running pause is kept apart from the holidays, so that ending it leaves the later ones booked.
// Each function that changes something returns the schedule as it then is.

/** As many as one message can list, each with its button. */
export const MOST_HOLIDAYS = 10;

/** The holidays that are running or still to come. */
export async function holidaysAhead(db: Db, { guild_id, timezone }: Schedule, now: number): Promise<Holiday[]> {
  const today = dateAt(now, timezone);
  return (await holidaysOf(db, guild_id)).filter(({ until }) => until === null || until > today);
}

/** Joins the holidays that overlap or touch. */
export function merged(holidays: Holiday[]): Holiday[] {
  const joined: Holiday[] = [];
  for (const holiday of holidays.toSorted((a, b) => a.first_date.localeCompare(b.first_date))) {
    const last = joined.at(-1);
    if (!last || (last.until !== null && last.until < holiday.first_date)) joined.push({ ...holiday });
    else if (last.until !== null && covers(holiday, last.until)) last.until = holiday.until;
  }
  return joined;
}

export async function setHolidays(tx: Db, schedule: Schedule, holidays: Holiday[], now: number): Promise<Schedule> {
  const { guild_id } = schedule;
  await tx.deleteFrom('holidays').where('guild_id', '=', guild_id).execute();
  for (const holiday of holidays)
    await tx
      .insertInto('holidays')
      .values({ guild_id, ...holiday })
      .execute();
  return replan(tx, schedule, now);
}

/** Stores the schedule's pause, or its lack of one, and deletes any holiday that has begun, which it replaces. */
async function replaceRunning(tx: Db, schedule: Schedule, now: number): Promise<Schedule> {
  const today = dateAt(now, schedule.timezone);
  const later = (await holidaysOf(tx, schedule.guild_id)).filter(({ first_date }) => first_date > today);
  return setHolidays(tx, schedule, later, now);
}

/** Stops the posts until the date `until`, on which they start again, or until further notice. */
export async function pause(tx: Db, schedule: Schedule, until: string | null, now: number): Promise<Schedule> {
  await reschedule(tx, challengePost, schedule.guild_id, { due_at: now, expires_at: now });
  return replaceRunning(tx, { ...schedule, paused: 1, paused_until: until, next_at: null }, now);
}

export function resume(tx: Db, schedule: Schedule, now: number): Promise<Schedule> {
  return replaceRunning(tx, { ...schedule, paused: 0 }, now);
}
