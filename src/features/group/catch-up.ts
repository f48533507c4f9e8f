import { calendarText } from '../../i18n/calendar.js';
import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { weekdayOf } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { button, row } from '../../platform/messages/components.js';
import type { Part } from '../../platform/messages/message.js';
import type { Schedule } from '../../records/schedules.js';
import { catchUpOn } from './actions.js';
import type { PostedDay } from './days.js';
import { recordOf } from './records.js';
import { daysToCatchUp, markOf } from './tally.js';
import { recentDates, weekOf, weeksIn } from './weeks.js';

/** Discord takes no more buttons in a row. */
const MOST_OFFERED = 5;

/**
 * What an answer to a closed challenge would do for a member's attendance. Until the week is settled, the answer is
 * kept even if catching up is off, since an organiser may still turn it on for that week.
 */
export async function lateAnswerWould(
  db: Db,
  schedule: Schedule,
  { userId, now }: Request,
  date: string,
): Promise<'count' | 'beKept' | 'doNothing'> {
  const week = await weekOf(db, schedule, date, now);
  const day = week.days.find((posted) => posted.date === date);
  if (!day || week.isSettled) return 'doNothing';
  const member = await recordOf(db, schedule.guild_id, week, userId);
  // Treat a cancelled day as due here, since an organiser can undo the cancelling.
  if (member.answeredOn(date) || markOf(member, { ...day, isDue: true }, week) === 'notJoined') return 'doNothing';
  return week.rules.catchup && day.isDue ? 'count' : 'beKept';
}

/** Notes an answer to a closed challenge, and says whether it counts as attendance. */
export async function noteLateAnswer(db: Db, schedule: Schedule, request: Request, date: string): Promise<boolean> {
  const effect = await lateAnswerWould(db, schedule, request, date);
  if (effect === 'doNothing') return false;
  await db
    .insertInto('late_answers')
    .values({ guild_id: schedule.guild_id, user_id: request.userId, date })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return effect === 'count';
}

/** The days that the member needs to catch up on, oldest first. */
async function missedDays(db: Db, schedule: Schedule, { userId, now }: Request): Promise<PostedDay[]> {
  const recent = recentDates(schedule, now);
  const weeks = (await weeksIn(db, schedule, recent, now)).filter((week) => week.rules.catchup && !week.isSettled);
  if (weeks.length === 0) return [];
  const member = await recordOf(db, schedule.guild_id, recent, userId);
  return weeks.flatMap((week) => daysToCatchUp(member, week));
}

function dayLabel(date: string, language: Language): string {
  return calendarText[language].dayNames[weekdayOf(date)] ?? date;
}

/** A line and a button for each day that the member needs to catch up on. It is empty if there is none. */
export async function catchUpParts(db: Db, schedule: Schedule, request: Request): Promise<Part[]> {
  const { language } = request;
  const days = await missedDays(db, schedule, request);
  if (days.length === 0) return [];
  const buttons = days
    .slice(0, MOST_OFFERED)
    .map(({ date, createdAt }) => button(catchUpOn.id(date, createdAt), dayLabel(date, language)));
  return [groupText[language].catchUp.offer, row(...buttons)];
}
