import { groupBy } from '../../lists.js';
import { addDays, momentOf, mondayOf } from '../../platform/calendar/dates.js';
import { eachInTurn } from '../../platform/db/batches.js';
import { lockServer } from '../../platform/db/locks.js';
import type { Db } from '../../platform/db/schema.js';
import { inShards, type Outage, type Shards } from '../../platform/db/shards.js';
import { enqueue, markLate } from '../../platform/outbox/jobs.js';
import { DAY, MINUTE } from '../../platform/time.js';
import { type ChallengeRow, challengesOf, updateChallenge } from '../../records/challenges.js';
import { type Schedule, scheduleOf } from '../../records/schedules.js';
import { lastPointsAt } from './days.js';
import { queueReminder, reminderPost, reminderTime } from './reminder.js';
import { rulesOf } from './rules.js';
import { summaryPost } from './summary.js';

const PER_TICK = 100;
/**
 * How many of the latest weeks with posts to check. The group is checked after every post, so no older week can still
 * be waiting for a reminder or a summary.
 */
const WEEKS = 3;
/** What was due this long ago may have been sent from a database that has since been restored, so it is looked for. */
const LATE_AFTER = MINUTE;
const SUMMARY_TRIED_FOR = 3 * DAY;

/** A reminder or a summary that has not been queued yet. */
interface Pending {
  at: number;
  queue(late: boolean): Promise<void>;
}

function reminders(tx: Db, schedule: Schedule, challenges: ChallengeRow[], hours: number, now: number): Pending[] {
  const waiting = challenges.filter(
    (row) => hours > 0 && row.message_id && !row.reminded && now < (row.closes_at ?? 0),
  );
  return waiting.map((row) => ({
    at: reminderTime(row, hours),
    async queue(late) {
      await updateChallenge(tx, row.guild_id, row.date).set({ reminded: 1 }).execute();
      await queueReminder(tx, schedule, row, now, late);
    },
  }));
}

/** When a week is settled. Until its Sunday is over it may get another post, as when a pause is lifted early. */
function settlingTime({ timezone }: Schedule, monday: string, challenges: ChallengeRow[]): number {
  return Math.max(momentOf(addDays(monday, 7), 0, timezone), ...challenges.map(lastPointsAt));
}

function summaries(tx: Db, schedule: Schedule, challenges: ChallengeRow[], isOn: boolean, now: number): Pending[] {
  const { guild_id: guildId } = schedule;
  const weeks = [...groupBy(challenges, ({ date }) => mondayOf(date))].slice(0, WEEKS);
  return weeks.flatMap(([monday, week]) => {
    const last = week.find(({ message_id }) => message_id);
    if (!last || week.some(({ summarised }) => summarised)) return [];
    return {
      at: settlingTime(schedule, monday, week),
      async queue(late) {
        // Mark the week even while summaries are off, so that turning them on later does not post old ones.
        await updateChallenge(tx, guildId, last.date).set({ summarised: 1 }).execute();
        if (!isOn) return;
        await enqueue(tx, summaryPost, { guildId, subject: monday, now, expiresAt: now + SUMMARY_TRIED_FOR, late });
      },
    };
  });
}

/** Queues what is due for one group, and notes when to look at it again. */
async function check(tx: Db, guildId: string, now: number): Promise<void> {
  await lockServer(tx, guildId);
  const schedule = await scheduleOf(tx, guildId);
  const rules = await rulesOf(tx, guildId);
  const recent = await challengesOf(tx, guildId)
    .orderBy('date', 'desc')
    .limit(7 * WEEKS)
    .execute();
  const pending = schedule
    ? [
        ...reminders(tx, schedule, recent, rules.reminder, now),
        ...summaries(tx, schedule, recent, rules.summary === 1, now),
      ]
    : [];
  for (const { at, queue } of pending) if (at <= now) await queue(now - at > LATE_AFTER);
  const later = pending.map(({ at }) => at).filter((at) => at > now);
  const check_at = later.length > 0 ? Math.min(...later) : null;
  await tx.updateTable('study_groups').set({ check_at }).where('guild_id', '=', guildId).execute();
}

/** The step of a tick that queues reminders and summaries. */
export async function queueGroupPosts(db: Db, shards: Shards, now: number): Promise<void> {
  const due = await db
    .selectFrom('study_groups')
    .select('guild_id')
    .where('check_at', '<=', now)
    .where(inShards(shards))
    .orderBy('check_at')
    .limit(PER_TICK)
    .execute();
  await eachInTurn(due, ({ guild_id }) => db.transaction().execute((tx) => check(tx, guild_id, now)));
}

/** Every start ends an outage. Jobs that are found then may come from a backup, and have been sent since. */
export async function recoverGroupPosts(tx: Db, { shards }: Outage): Promise<void> {
  for (const kind of [reminderPost, summaryPost]) await markLate(tx, kind, shards);
}
