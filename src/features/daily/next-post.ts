import { dailyText } from '../../i18n/daily.js';
import { setupText } from '../../i18n/setup.js';
import { addDays, dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { timeAndCountdown } from '../../platform/messages/markdown.js';
import { queueOf } from '../../records/problems.js';
import { isPausedOn, pausesOf, type Schedule } from '../../records/schedules.js';
import { nextPostOutside } from './timetable.js';

/** When the next post will really come. With the kind `own`, a scheduled time that has no problem brings none. */
export async function nextPostAt(db: Db, schedule: Schedule): Promise<number | null> {
  const { guild_id, kind, next_at } = schedule;
  if (kind !== 'own' || next_at === null) return next_at;
  const [first] = (await queueOf(db, guild_id)).map(({ date }) => date ?? '').sort();
  if (first === undefined) return null;
  return nextPostOutside(await pausesOf(db, schedule), schedule, next_at - 1, first && addDays(first, -1));
}

/** When the next post comes, or why none does. `announce` words the time of a schedule that is not paused. */
export async function nextPostText(
  db: Db,
  schedule: Schedule,
  { language, now }: Request,
  announce: (when: string) => string = dailyText[language].nextPost,
): Promise<string> {
  const text = setupText[language];
  if (schedule.error === 'channelGone') return text.stopped;
  const isPaused = await isPausedOn(db, schedule, dateAt(now, schedule.timezone));
  if (schedule.next_at === null) return isPaused ? text.pausedOpenEnded : text.noneBeforeHoliday;
  const next = await nextPostAt(db, schedule);
  if (next === null) return isPaused ? text.pausedWithoutProblem : text.waitsForProblem;
  return (isPaused ? text.pausedUntil : announce)(timeAndCountdown(next));
}
