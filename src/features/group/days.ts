import { LONGEST_JUDGING } from '../../judge/queue.js';
import { addDays, mondayOf } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { type ChallengeRow, isOpen, postedChallenges } from '../../records/challenges.js';
import { EXCUSED_AFTER } from '../../records/streaks.js';

/** Few challenges are open at once, and they are the latest. */
const LATEST = 7;

/** Both dates are included. */
export interface Range {
  from: string;
  to: string;
}

export const ALL_TIME: Range = { from: '2000-01-01', to: '2999-12-31' };

export function isWithin({ from, to }: Range, date: string): boolean {
  return from <= date && date <= to;
}

/** From the Monday of the range's first week to the Sunday of its last. */
export function wholeWeeks({ from, to }: Range): Range {
  return { from: mondayOf(from), to: addDays(mondayOf(to), 6) };
}

/** When a challenge gives its last points. Code that is sent to a task just in time is judged after the deadline. */
export function lastPointsAt({ kind, closes_at }: Pick<ChallengeRow, 'kind' | 'closes_at'>): number {
  return (closes_at ?? 0) + (kind === 'program' ? LONGEST_JUDGING : 0);
}

export interface PostedDay {
  date: string;
  createdAt: number;
  isOpen: boolean;
  /** Whether it is a task that is open, or whose last verdicts may be still to come. */
  awaitsVerdicts: boolean;
  /** False for a day that was optional or is cancelled. */
  isDue: boolean;
  isCancelled: boolean;
  hadOutage: boolean;
  isSummarised: boolean;
  isCorrected: boolean;
}

/** From the first of these days to the last. With no days, it is a date on which nothing was ever posted. */
export function datesOf(days: readonly PostedDay[]): Range {
  return { from: days[0]?.date ?? ALL_TIME.from, to: days.at(-1)?.date ?? ALL_TIME.from };
}

/** The days on which a challenge went out, oldest first. */
export async function postedDays(db: Db, guildId: string, which: Range | 'latest', now: number): Promise<PostedDay[]> {
  const posted = postedChallenges(db, guildId)
    .clearSelect()
    .select(['date', 'kind', 'created_at', 'closes_at', 'revealed', 'down_ms'])
    .select(['optional', 'cancelled', 'summarised', 'corrected']);
  const query =
    which === 'latest' ? posted.limit(LATEST) : posted.where('date', '>=', which.from).where('date', '<=', which.to);
  return (await query.execute()).reverse().map((row) => ({
    date: row.date,
    createdAt: row.created_at,
    isOpen: isOpen({ closesAt: row.closes_at ?? 0, revealed: row.revealed === 1 }, now),
    awaitsVerdicts: row.kind === 'program' && now < lastPointsAt(row),
    isDue: !row.optional && !row.cancelled,
    isCancelled: row.cancelled === 1,
    hadOutage: row.down_ms >= EXCUSED_AFTER,
    isSummarised: row.summarised === 1,
    isCorrected: row.corrected === 1,
  }));
}

/** The dates of the open challenges that are due, oldest first. After a late post or a change of time there can be two. */
export async function openDates(db: Db, guildId: string, now: number): Promise<string[]> {
  const days = await postedDays(db, guildId, 'latest', now);
  return days.filter((day) => day.isOpen && day.isDue).map((day) => day.date);
}
