import { groupText } from '../../i18n/group.js';
import { addDays, dateAt } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { isPausedOn, postsOn, type Schedule } from '../../records/schedules.js';
import { saveMembers } from '../../records/servers.js';
import { openDates, postedDays } from './days.js';
import { unexcuse } from './excuses.js';
import { recordOf } from './records.js';
import { rulesOf } from './rules.js';
import { hasAttended } from './tally.js';
import { weekOf, weeksIn } from './weeks.js';

const MOST_DAYS_BACK = 7;

/** The oldest open challenge that the member has not answered, which may be an earlier day's. Otherwise today. */
async function defaultDate(db: Db, guildId: string, { userId, now }: Request, today: string): Promise<string> {
  const open = await openDates(db, guildId, now);
  const member = await recordOf(db, guildId, { from: open[0] ?? today, to: open.at(-1) ?? today }, userId);
  return open.find((date) => !member.answeredOn(date)) ?? today;
}

/**
 * The dates of the passes that a member has spent in a month. A pass whose day turned out not to need it is not
 * counted.
 */
async function spentIn(db: Db, schedule: Schedule, { userId, now }: Request, month: string): Promise<string[]> {
  const { guild_id } = schedule;
  const passes = await db
    .selectFrom('excuses')
    .select('date')
    .where((eb) => eb.and({ guild_id, user_id: userId, source: 'pass' }))
    .where('date', 'like', `${month}-%`)
    .orderBy('date')
    .execute();
  const dates = passes.map(({ date }) => date);
  const range = { from: dates[0] ?? `${month}-01`, to: dates.at(-1) ?? `${month}-01` };
  const member = await recordOf(db, guild_id, range, userId);
  const needsPass = new Map(
    (await weeksIn(db, schedule, range, now)).flatMap((week) =>
      week.days.map(({ date, isDue }) => [date, isDue && !hasAttended(member, date, week)]),
    ),
  );
  const today = dateAt(now, schedule.timezone);
  return dates.filter((date) => needsPass.get(date) ?? date >= today);
}

/** Refuses a date on which a pass would change nothing, or would change a settled week. */
async function checkDate(db: Db, schedule: Schedule, request: Request, date: string, today: string): Promise<void> {
  const text = groupText[request.language].pass;
  if (date < addDays(today, -MOST_DAYS_BACK)) throw new Refusal(text.tooOld(date, MOST_DAYS_BACK));
  const week = await weekOf(db, schedule, date, request.now);
  const day = week.days.find((posted) => posted.date === date);
  const isDue = day?.isDue ?? (date >= today && postsOn(schedule, date) && !(await isPausedOn(db, schedule, date)));
  if (!isDue) throw new Refusal(text.notDue(date));
  const member = await recordOf(db, schedule.guild_id, week, request.userId);
  if (hasAttended(member, date, week)) throw new Refusal(text.answered(date));
  if (member.isExcusedOn(date) || (day?.hadOutage && !day.isOpen)) throw new Refusal(text.notNeeded(date));
  if (week.isSettled) throw new Refusal(text.settled(date));
}

/** Spends a pass of the month in which the date falls. A pass that is refused is not spent. */
export async function usePass(
  tx: Db,
  request: Request,
  schedule: Schedule,
  wanted: string | undefined,
): Promise<{ date: string; left: number; isNew: boolean }> {
  const { guild_id } = schedule;
  const text = groupText[request.language].pass;
  const { passes } = await rulesOf(tx, guild_id);
  if (passes === 0) throw new Refusal(text.off);

  const today = dateAt(request.now, schedule.timezone);
  const date = wanted ?? (await defaultDate(tx, guild_id, request, today));
  const month = date.slice(0, 7);
  const spent = await spentIn(tx, schedule, request, month);
  const left = Math.max(0, passes - spent.length);
  if (spent.includes(date)) return { date, left, isNew: false };
  await checkDate(tx, schedule, request, date, today);
  if (left === 0) throw new Refusal(text.noneLeft(month, spent.join(', ')));

  await saveMembers(tx, guild_id, [request]);
  await tx.insertInto('excuses').values({ guild_id, user_id: request.userId, date, source: 'pass' }).execute();
  return { date, left: left - 1, isNew: true };
}

/** Gives a pass back, until its challenge closes. After that it could be spent again once the week had been counted. */
export async function returnPass(db: Db, request: Request, date: string): Promise<void> {
  const guild_id = serverOf(request);
  const range = { from: date, to: date };
  const [day] = await postedDays(db, guild_id, range, request.now);
  if (day && !day.isOpen) throw new Refusal(groupText[request.language].pass.tooLateToUndo(date));
  await unexcuse(db, { guild_id, user_id: request.userId, source: 'pass' }, range);
}
