import type { Parsed } from '../../puzzle/typed-text.js';
import { DAY } from '../time.js';
import { addDays, mondayOf, weekdayOf } from './dates.js';

/** Where to look for a date that is given only in part, such as "Jan 4" or "monday". */
export type Side = 'past' | 'future' | 'nearest';

/** As a day of the month, whichever is its last. */
export const LAST_DAY = -1;

/** As much of a date as was typed, in whatever language. */
export interface SaidDate {
  year?: number | undefined;
  month?: number | undefined;
  day?: number | undefined;
  /** Monday is 0. */
  weekday?: number | undefined;
  /** For a weekday alone: the week that was named, counted from this one. */
  week?: number | undefined;
  /** For a weekday alone, with no week named: "last", "this" or "next" as -1, 0 or 1. */
  step?: number | undefined;
  /** It was a length of time with no direction, such as "2 weeks", and has been counted forward. */
  isLength?: boolean;
}

export type DateProblem =
  | { cause: 'notADate' | 'noSuchDate' | 'whichDay' }
  | { cause: 'wrongWeekday'; date: string }
  | { cause: 'whichOrder' | 'whichWeek' | 'justPassed' | 'notYet'; date: string; other: string };

export type ParsedDate = Parsed<string, DateProblem>;

/** Within this many days on the wrong side of today, a date is more likely a typo than meant for another year. */
const NEAR_MISS_DAYS = 31;

export function saidInFull(date: string): SaidDate {
  const [year, month, day] = date.split('-').map(Number);
  return { year, month, day };
}

function daysBetween(first: string, second: string): number {
  return Math.abs(Date.parse(first) - Date.parse(second)) / DAY;
}

function realDate(year: number, month: number, day: number): string[] {
  if (day === LAST_DAY) return [31, 30, 29, 28].flatMap((last) => realDate(year, month, last)).slice(0, 1);
  const date = [String(year).padStart(4, '0'), ...[month, day].map((part) => String(part).padStart(2, '0'))].join('-');
  return /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) && addDays(date, 0) === date ? [date] : [];
}

/** The dates around today that fit, the nearest first. Of two as near, the later comes first. */
function datesThatFit({ year, month, day = 0 }: SaidDate, today: string): string[] {
  const thisYear = Number(today.slice(0, 4));
  const years = year === undefined ? [thisYear + 1, thisYear, thisYear - 1] : [year];
  const months = month === undefined ? Array.from({ length: 12 }, (_, index) => 12 - index) : [month];
  return years
    .flatMap((eachYear) => months.flatMap((eachMonth) => realDate(eachYear, eachMonth, day)))
    .sort((a, b) => daysBetween(a, today) - daysBetween(b, today));
}

function dateOfWeekday(weekday: number, { week, step }: SaidDate, today: string, side: Side): ParsedDate {
  const inWeek = (weeks: number): string => addDays(mondayOf(today), weeks * 7 + weekday);
  if (week !== undefined) return { value: inWeek(week) };
  const coming = inWeek(inWeek(0) > today ? 0 : 1);
  if (step === -1) return { value: inWeek(inWeek(0) < today ? 0 : -1) };
  if (step === 1 && coming !== inWeek(1)) return { problem: { cause: 'whichWeek', date: coming, other: inWeek(1) } };
  if (step === 1 || side === 'future') return { value: coming };
  if (step === 0) return { value: inWeek(0) };
  const isComing = side === 'nearest' && daysBetween(coming, today) <= 3;
  return { value: isComing ? coming : addDays(coming, -7) };
}

/** Fills in what was left unsaid, with the nearest date on `side` of today. */
export function completeDate(said: SaidDate, today: string, side: Side): ParsedDate {
  const { year, month, day, weekday } = said;
  if (said.isLength && side !== 'future') return { problem: { cause: 'whichDay' } };
  if (day === undefined) {
    const isWeekdayAlone = weekday !== undefined && month === undefined;
    return isWeekdayAlone ? dateOfWeekday(weekday, said, today, side) : { problem: { cause: 'whichDay' } };
  }
  const fitting = datesThatFit(said, today);
  const isOnSide = (date: string): boolean => side === 'nearest' || (side === 'past' ? date <= today : date >= today);
  const [nearest] = fitting;
  if (!nearest) return { problem: { cause: 'noSuchDate' } };
  const date = fitting.find(isOnSide) ?? nearest;
  if (year === undefined && month !== undefined && date !== nearest && daysBetween(nearest, today) <= NEAR_MISS_DAYS) {
    return { problem: { cause: side === 'past' ? 'notYet' : 'justPassed', date: nearest, other: date } };
  }
  if (weekday !== undefined && weekday !== weekdayOf(date)) return { problem: { cause: 'wrongWeekday', date } };
  return { value: date };
}
