import type { Language } from '../../i18n/language.js';
import { sheetText } from '../../i18n/sheet.js';
import { groupBy } from '../../lists.js';
import type { Db } from '../../platform/db/schema.js';
import { datesOf, type PostedDay, type Range } from './days.js';

// The size of an attendance sheet, told without reading anyone's answers.

/** The bytes of a date in the header, with its comma. No cell of a day is longer. */
const WIDEST_DAY = 11;
/** The most bytes that the header or a row has before its days, apart from the member's name. */
const WIDEST_TOTALS = 130;

/**
 * A low estimate of the bytes that the sheet's day columns take: a comma for each cell, and a word for each due day on
 * which a member was not on the roster.
 */
export async function leastSize(
  db: Db,
  guildId: string,
  members: number,
  days: readonly PostedDay[],
  language: Language,
): Promise<number> {
  const spells = await db
    .selectFrom('roster')
    .select(['user_id', 'first_date', 'last_date'])
    .where('guild_id', '=', guildId)
    .execute();
  const due = days.filter((day) => day.isDue).map((day) => day.date);
  let daysOff = groupBy(spells, ({ user_id }) => user_id).size * due.length;
  for (const { first_date, last_date } of spells) {
    const first = due.findIndex((date) => date >= first_date);
    const last = due.findLastIndex((date) => last_date === null || date <= last_date);
    if (first !== -1 && last >= first) daysOff -= last - first + 1;
  }
  return members * days.length + daysOff * Buffer.byteLength(sheetText[language].words.notJoined);
}

/** The latest of these days that fit in `limit` bytes whatever their cells hold, if any do. */
export function rangeThatFits(names: readonly string[], days: readonly PostedDay[], limit: number): Range | undefined {
  const rows = names.length + 1;
  // A name of nothing but quotation marks takes twice its length.
  const room = limit - rows * WIDEST_TOTALS - 2 * Buffer.byteLength(names.join(''));
  const fitting = Math.floor(room / (rows * WIDEST_DAY));
  return fitting > 0 ? datesOf(days.slice(-fitting)) : undefined;
}
