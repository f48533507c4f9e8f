import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { addDays, dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Member } from '../../platform/interactions/request.js';
import { DAY } from '../../platform/time.js';
import type { Schedule } from '../../records/schedules.js';
import { saveMembers } from '../../records/servers.js';
import { isWithin, openDates, type Range } from './days.js';

const LONGEST_EXCUSE = 366;

/** Refuses a range that runs backwards, or for too long. */
export function checkRange({ from, to }: Range, language: Language): void {
  const text = groupText[language].excuse;
  if (to < from) throw new Refusal(text.backwards(from, to));
  if (to >= addDays(from, LONGEST_EXCUSE)) throw new Refusal(text.tooLong(from, to, LONGEST_EXCUSE));
}

/** A range that includes today also covers the challenge that is open, which may have been posted on an earlier date. */
export async function withOpenChallenge(db: Db, schedule: Schedule, range: Range, now: number): Promise<Range> {
  if (!isWithin(range, dateAt(now, schedule.timezone))) return range;
  const [oldestOpen] = await openDates(db, schedule.guild_id, now);
  return oldestOpen && oldestOpen < range.from ? { ...range, from: oldestOpen } : range;
}

/** An organiser's excuse. Days that have one already stay as they are. */
export async function excuse(tx: Db, guild_id: string, member: Member, { from, to }: Range): Promise<void> {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  await saveMembers(tx, guild_id, [member]);
  const key = { guild_id, user_id: member.userId, source: 'organiser' } as const;
  await tx
    .insertInto('excuses')
    .values(Array.from({ length }, (_, day) => ({ ...key, date: addDays(from, day) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes back the excuses from one source. A day that also has one from the other stays excused. */
export async function unexcuse(
  db: Db,
  key: { guild_id: string; user_id: string; source: 'organiser' | 'pass' },
  { from, to }: Range,
): Promise<void> {
  await db
    .deleteFrom('excuses')
    .where((eb) => eb.and(key))
    .where('date', '>=', from)
    .where('date', '<=', to)
    .execute();
}
