import { addDays, dateAt, momentOf } from '../../platform/calendar/dates.js';
import { HOUR } from '../../platform/time.js';
import { covers, type Holiday, postsOn } from '../../records/schedules.js';

export interface Timetable {
  minute: number;
  timezone: string;
  days: number;
}

const SHORTEST_CHALLENGE = 12 * HOUR;

/** The moment of a date's post, or undefined if its weekday has none. */
export function postTime(timetable: Timetable, date: string): number | undefined {
  return postsOn(timetable, date) ? momentOf(date, timetable.minute, timetable.timezone) : undefined;
}

/** The first scheduled time after `time`, on a date later than `afterDate`. */
export function nextPost(timetable: Timetable, time: number, afterDate = ''): number {
  const today = dateAt(time, timetable.timezone);
  const first = afterDate < today ? today : addDays(afterDate, 1);
  // If today's time has passed and it is the only weekday, the post is seven days on.
  for (let days = 0; days <= 7; days++) {
    const moment = postTime(timetable, addDays(first, days));
    if (moment !== undefined && moment > time) return moment;
  }
  throw new RangeError(`The timetable has no post in the week from ${first}`);
}

/** The same, but outside `pauses`. Null if one with no end comes first. */
export function nextPostOutside(pauses: Holiday[], timetable: Timetable, time: number, afterDate = ''): number | null {
  const next = nextPost(timetable, time, afterDate);
  const pause = pauses.find((each) => covers(each, dateAt(next, timetable.timezone)));
  if (!pause) return next;
  const others = pauses.filter((each) => each !== pause);
  return pause.until === null ? null : nextPostOutside(others, timetable, time, addDays(pause.until, -1));
}

/** The next scheduled time that is at least 12 hours away. */
export function deadlineFor(timetable: Timetable, postedAt: number): number {
  return nextPost(timetable, postedAt + SHORTEST_CHALLENGE - 1);
}
