import * as z from 'zod';
import { setupText } from '../../i18n/setup.js';
import { addDays } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { action } from '../../platform/interactions/action.js';
import type { Request } from '../../platform/interactions/request.js';
import { button } from '../../platform/messages/components.js';
import { beside, type Part } from '../../platform/messages/message.js';
import type { Schedule } from '../../records/schedules.js';
import { holidaysAhead } from './pauses.js';

/** It names both ends, so that an old button cannot remove a holiday that has grown since. */
export const removeHoliday = action('unbook', z.tuple([z.iso.date(), z.iso.date().optional()]));

/** The booked holidays by their first and last days off, each with a button that removes it. */
export async function holidayParts(db: Db, schedule: Schedule, { language, now }: Request): Promise<Part[]> {
  const text = setupText[language];
  return (await holidaysAhead(db, schedule, now)).map(({ first_date, until }, index) => {
    const last = until && addDays(until, -1);
    const days = last === first_date ? last : last ? text.daysOff(first_date, last) : text.offFrom(first_date);
    const remove = button(removeHoliday.id(first_date, until ?? undefined), text.removeHoliday);
    return beside([index === 0 && `**${text.holidays}**`, days], remove);
  });
}
