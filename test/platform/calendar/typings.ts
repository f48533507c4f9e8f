import { parseDate } from '../../../src/platform/calendar/parse-date.js';
import { parseTime } from '../../../src/platform/calendar/parse-time.js';

/** A Wednesday. */
export const TODAY = '2027-01-20';
export const NOW = Date.parse(TODAY);
export const timeIn = (typed, zone = 'Asia/Seoul') => parseTime(typed, zone, NOW);
export const dateOn = (typed, side, locale = 'en-US') => parseDate(typed, { today: TODAY, side, locale });
/** Turns { reading: [typed, ...] } into rows of [typed, reading]. */
export const rows = (table) =>
  Object.entries(table).flatMap(([reading, typings]) => typings.map((typed) => [typed, reading]));
