import { holidayParts, removeHoliday } from '../src/features/daily/holiday-list.js';
import { nextPostText } from '../src/features/daily/next-post.js';
import { holidaysAhead, MOST_HOLIDAYS, merged, pause, resume, setHolidays } from '../src/features/daily/pauses.js';
import { withInvite, withLiveSchedule } from '../src/features/daily/required-schedule.js';
import { setupText } from '../src/i18n/setup.js';
import { dateAt } from '../src/platform/calendar/dates.js';
import type { Db } from '../src/platform/db/schema.js';
import { type Handlers, on, type Route } from '../src/platform/interactions/command.js';
import { Refusal } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { type Message, plain } from '../src/platform/messages/message.js';
import type { Schedule } from '../src/records/schedules.js';
import type { subcommands } from './setup-definition.js';
import { forOrganisers } from './setup-guards.js';

async function withHolidays(tx: Db, schedule: Schedule, request: Request, ...lines: string[]): Promise<Message> {
  return plain(withInvite(request, lines.filter(Boolean).join('\n')), ...(await holidayParts(tx, schedule, request)));
}

export const pauseHandlers: Handlers<Pick<typeof subcommands, 'pause' | 'resume'>> = {
  pause: (request, { db }, typed) =>
    withLiveSchedule(db, request, async (tx, before) => {
      const { language, now } = request;
      const text = setupText[language];
      const today = dateAt(now, before.timezone);
      const first_date = (await typed.from?.read(today, request)) ?? today;
      const until = (await typed.until?.read(today, request)) ?? null;
      if (until !== null && until <= first_date) throw new Refusal(text.endsTooSoon(first_date, until));
      if (first_date === today) {
        const schedule = await pause(tx, before, until, now);
        const next = await nextPostText(tx, schedule, request);
        return privateReply(await withHolidays(tx, schedule, request, next, text.pauseNote));
      }
      const holidays = merged([...(await holidaysAhead(tx, before, now)), { first_date, until }]);
      if (holidays.length > MOST_HOLIDAYS) throw new Refusal(text.tooManyHolidays(MOST_HOLIDAYS));
      const schedule = await setHolidays(tx, before, holidays, now);
      const next = await nextPostText(tx, schedule, request);
      return privateReply(await withHolidays(tx, schedule, request, text.booked, next));
    }),

  resume: (request, { db }) =>
    withLiveSchedule(db, request, async (tx, before) => {
      const text = setupText[request.language];
      const schedule = await resume(tx, before, request.now);
      const next = await nextPostText(tx, schedule, request, text.resumed);
      const later = await holidaysAhead(tx, schedule, request.now);
      return privateReply(await withHolidays(tx, schedule, request, next, later.length > 0 ? text.stillBooked : ''));
    }),
};

export const pauseRoutes: Route[] = [
  on(removeHoliday, (request, { db }, [first, until = null]) =>
    withLiveSchedule(db, request, async (tx, before) => {
      const text = setupText[request.language];
      const holidays = await holidaysAhead(tx, before, request.now);
      const kept = holidays.filter((holiday) => holiday.first_date !== first || holiday.until !== until);
      const schedule = await setHolidays(tx, before, kept, request.now);
      const outcome = kept.length < holidays.length ? text.holidayRemoved : text.holidayChanged;
      const next = await nextPostText(tx, schedule, request);
      return ownReply(request, await withHolidays(tx, schedule, request, outcome, next));
    }),
  ),
].map(forOrganisers);
