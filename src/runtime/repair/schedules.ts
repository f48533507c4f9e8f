import { nextUnposted } from '../../features/daily/scheduler.js';
import { nextPostOutside, type Timetable } from '../../features/daily/timetable.js';
import { dateAt, momentOf } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { inShards } from '../../platform/db/shards.js';
import { groupBy } from '../../platform/lists.js';
import { HOUR } from '../../platform/time.js';
import { lastPosted } from '../../shared/challenges.js';
import { changeSchedule, scheduleOf } from '../../shared/schedules.js';
import { mendEach, type Scope } from './scope.js';

/** Two posts are at least this far apart, so a next post that is nearer cannot have skipped one. */
const SHORTEST_DAY = 22 * HOUR;

/** Works out a running schedule's next post afresh. Today's is due at once if it was missed. */
export async function restartSchedule(tx: Db, guildId: string, now: number): Promise<void> {
  const schedule = await scheduleOf(tx, guildId);
  if (!schedule || schedule.paused || schedule.error === 'channelGone') return;
  const midnight = momentOf(dateAt(now, schedule.timezone), 0, schedule.timezone);
  // A server with no post yet may have been set up after today's time.
  const from = (await lastPosted(tx, guildId)) ? midnight - 1 : now;
  await changeSchedule(tx, guildId, { next_at: await nextUnposted(tx, schedule, from) });
}

/** Restarts the schedules that would skip a post for no reason. A pause of any length is a reason. */
export async function repairSchedules({ db, shards, now }: Scope): Promise<number> {
  const distant = await db
    .selectFrom('schedules')
    .select(['guild_id', 'minute', 'timezone', 'days', 'next_at'])
    .select((eb) =>
      eb
        .selectFrom('challenges')
        .select(({ fn }) => fn.max('date').as('date'))
        .whereRef('challenges.guild_id', '=', 'schedules.guild_id')
        .as('lastDate'),
    )
    .where((eb) =>
      eb.or([
        eb('next_at', '>', now + SHORTEST_DAY),
        // A fast clock can reach a holiday that has no end.
        eb('next_at', 'is', null).and('error', 'is', null),
      ]),
    )
    .where('paused', '=', 0)
    .where(inShards(shards))
    .execute();

  const booked = await db.selectFrom('holidays').selectAll().where(inShards(shards)).execute();
  const holidays = groupBy(booked, ({ guild_id }) => guild_id);

  // Zone arithmetic is slow, and most servers share their timetable with others.
  const known = new Map<string, number>();
  const expected = (guildId: string, { minute, timezone, days }: Timetable, lastDate: string): number => {
    const pauses = holidays.get(guildId) ?? [];
    const key = JSON.stringify([minute, timezone, days, lastDate, pauses]);
    const next = known.get(key) ?? nextPostOutside(pauses, { minute, timezone, days }, now, lastDate) ?? Infinity;
    known.set(key, next);
    return next;
  };
  const skipping = distant.filter((row) => (row.next_at ?? Infinity) > expected(row.guild_id, row, row.lastDate ?? ''));
  return mendEach(db, skipping, (tx, { guild_id }) => restartSchedule(tx, guild_id, now).then(() => true));
}
