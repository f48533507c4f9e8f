import { dailyText } from '../../i18n/daily.js';
import { setupText } from '../../i18n/setup.js';
import { dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { timeAndCountdown } from '../../platform/messages/markdown.js';
import { isPausedOn, type Schedule } from '../../shared/schedules.js';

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
  const next = schedule.next_at;
  return (isPaused ? text.pausedUntil : announce)(timeAndCountdown(next));
}
