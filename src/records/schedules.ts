import type { Selectable } from 'kysely';
import { type CourseItem, placeAfter, type ServerPlace } from '../course/items.js';
import { dateAt, weekdayOf } from '../platform/calendar/dates.js';
import type { Db, Tables } from '../platform/db/schema.js';
import { wakeGroup } from './group.js';

export type Schedule = Selectable<Tables['schedules']>;

/** The part of a schedule that an organiser chooses. */
export type Settings = Omit<Schedule, 'paused' | 'paused_until' | 'next_at' | 'error' | 'error_at'>;

export function scheduleOf(db: Db, guildId: string): Promise<Schedule | undefined> {
  return db.selectFrom('schedules').selectAll().where('guild_id', '=', guildId).executeTakeFirst();
}

/** Whether a date's weekday is one of those chosen. */
export function postsOn({ days }: Pick<Schedule, 'days'>, date: string): boolean {
  return (days & (1 << weekdayOf(date))) !== 0;
}

/**
 * Whether each post gets a thread. Discord cannot open a thread inside a thread, but the setting stays on, so that it
 * applies again if the posts move to an ordinary channel.
 */
export function opensThreads({ thread, in_thread }: Settings): boolean {
  return thread === 1 && in_thread === 0;
}

export function placeOf({ place }: Pick<Schedule, 'place'>): ServerPlace {
  return JSON.parse(place);
}

/** Moves the course past an item whose post is out. Call it with the server locked. */
export async function passItem(tx: Db, guildId: string, item: CourseItem): Promise<void> {
  const schedule = await scheduleOf(tx, guildId);
  if (!schedule) return;
  const place = JSON.stringify(placeAfter(placeOf(schedule), item));
  await tx.updateTable('schedules').set({ place }).where('guild_id', '=', guildId).execute();
}

export async function changeSchedule(tx: Db, guildId: string, change: Partial<Schedule>): Promise<void> {
  await tx.updateTable('schedules').set(change).where('guild_id', '=', guildId).execute();
  await wakeGroup(tx, guildId);
}

/** A pause from `first_date`. Posts start again on `until`, which is null if it has no end. */
export type Holiday = Omit<Tables['holidays'], 'guild_id'>;

/** The pauses that are booked ahead, earliest first. No two of them touch. */
export function holidaysOf(db: Db, guildId: string): Promise<Holiday[]> {
  return db
    .selectFrom('holidays')
    .select(['first_date', 'until'])
    .where('guild_id', '=', guildId)
    .orderBy('first_date')
    .execute();
}

export function covers({ first_date, until }: Holiday, date: string): boolean {
  return first_date <= date && (until === null || date < until);
}

/** The date on which the running pause ends, or null if it has no end. */
export function endOfPause({ paused_until, next_at, timezone }: Schedule): string | null {
  // A pause from before format 8 has only the time of its first post.
  return paused_until ?? (next_at === null ? null : dateAt(next_at, timezone));
}

/** The running pause, if any, and the holidays. */
export async function pausesOf(db: Db, schedule: Schedule): Promise<Holiday[]> {
  const running = schedule.paused ? [{ first_date: '', until: endOfPause(schedule) }] : [];
  return [...running, ...(await holidaysOf(db, schedule.guild_id))];
}

/** Whether the running pause or a booked holiday holds back the post of a date, which is today or later. */
export async function isPausedOn(db: Db, schedule: Schedule, date: string): Promise<boolean> {
  return (await pausesOf(db, schedule)).some((pause) => covers(pause, date));
}
