import { groupBy } from '../../lists.js';
import { addDays, dateAt, mondayOf } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { postsOn, type Schedule } from '../../records/schedules.js';
import { type PostedDay, postedDays, type Range, wholeWeeks } from './days.js';
import { rulesByWeek, type WeekRules } from './rules.js';

/** What a week asks of every member alike. Its range runs from Monday to Sunday. */
export interface Week extends Range {
  rules: WeekRules;
  days: PostedDay[];
  /** The dates that may still get a post. Paused dates are included, since a pause can be lifted. */
  toCome: string[];
  /** Whether its Sunday is over. */
  isPast: boolean;
  /** Whether it is past and its last answer is judged. From then on only an organiser can change its figures. */
  isSettled: boolean;
}

/** No challenge is open for more than eight days, so these dates hold every week that is not settled. */
export function recentDates({ timezone }: Schedule, now: number): Range {
  const today = dateAt(now, timezone);
  return { from: addDays(today, -14), to: today };
}

async function weekReader(
  db: Db,
  schedule: Schedule,
  range: Range,
  now: number,
): Promise<{ mondays: string[]; weekFrom(monday: string): Week }> {
  const today = dateAt(now, schedule.timezone);
  const rulesIn = await rulesByWeek(db, schedule.guild_id);
  const posted = await postedDays(db, schedule.guild_id, wholeWeeks(range), now);
  const daysByMonday = groupBy(posted, ({ date }) => mondayOf(date));

  function weekFrom(monday: string): Week {
    const days = daysByMonday.get(monday) ?? [];
    const sunday = addDays(monday, 6);
    // A week that has been summarised stays past, even if a change of time zone makes it Sunday again.
    const isPast = sunday < today || (sunday === today && days.some((day) => day.isSummarised));
    const dates = isPast ? [] : Array.from({ length: 7 }, (_, day) => addDays(monday, day));
    const toCome = dates.filter((date) => date >= today && date > (days.at(-1)?.date ?? '') && postsOn(schedule, date));
    const isSettled = isPast && !days.some((day) => day.isOpen || day.awaitsVerdicts);
    return { from: monday, to: sunday, rules: rulesIn(monday), days, toCome, isPast, isSettled };
  }
  return { mondays: [...daysByMonday.keys()], weekFrom };
}

/** The weeks that touch a range and have had a post, oldest first. Each is whole. */
export async function weeksIn(db: Db, schedule: Schedule, range: Range, now: number): Promise<Week[]> {
  const { mondays, weekFrom } = await weekReader(db, schedule, range, now);
  return mondays.map(weekFrom);
}

/** The week in which a date falls, with or without posts. */
export async function weekOf(db: Db, schedule: Schedule, date: string, now: number): Promise<Week> {
  return (await weekReader(db, schedule, { from: date, to: date }, now)).weekFrom(mondayOf(date));
}
