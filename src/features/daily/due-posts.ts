import { dateAt } from '../../platform/calendar/dates.js';
import { eachInTurn } from '../../platform/db/batches.js';
import { lockServer } from '../../platform/db/locks.js';
import type { Db } from '../../platform/db/schema.js';
import { inShards, type Outage, type Shards } from '../../platform/db/shards.js';
import { markLate } from '../../platform/outbox/jobs.js';
import { MINUTE, SECOND } from '../../platform/time.js';
import type { Random } from '../../puzzle/random.js';
import { changeSchedule, covers, pausesOf } from '../../records/schedules.js';
import { queueToday } from './scheduler.js';
import { challengePost, postsInDoubt } from './senders.js';
import { nextPostOutside, postTime } from './timetable.js';

/**
 * The most posts to queue in one tick. It is four times what Discord takes in that time, so the outbox never runs dry,
 * and other work still gets its turn.
 */
const PER_TICK = 100;
/** Longer than a job's lease, so a job that is in flight is due within it. */
const SOON = 5 * SECOND;

/**
 * A restart or an upgrade takes less than this. A database that was last in use longer ago may be a restored backup.
 */
const LONGEST_RESTART = 10 * MINUTE;

/**
 * Queues the posts whose time has come. After an outage that is today's alone.
 *
 * A restored backup knows nothing of the posts made after it. A post that may repeat one of those is marked late, and
 * first looks in its channel. That costs requests, so waiting behind other servers' posts does not make a post late.
 */
export class PostQueue {
  private readonly startedShards = new Set<number>();
  /** When this process started, or last emptied the list of due posts. A post due before then is marked late. */
  private caughtUpAt = 0;
  /**
   * When this process started, if its database may be a restored backup. That date's post is marked late whatever its
   * time, since /setup post may have sent it early.
   */
  private restoredAt: number | undefined;

  constructor(
    private readonly db: Db,
    private readonly random: Random,
  ) {}

  /**
   * Notices a database that may be a backup. A shard's first outage starts at the last heartbeat in the database, so a
   * long one means that the database is old.
   */
  noteOutage({ shards, from, to }: Outage): void {
    const isStart = shards.ids.some((id) => !this.startedShards.has(id));
    if (isStart && to - from > LONGEST_RESTART) this.restoredAt = to;
  }

  async tick(shards: Shards, now: number): Promise<void> {
    const { db } = this;
    const ids = shards.ids.filter((id) => !this.startedShards.has(id));
    if (ids.length > 0) {
      await markLate(db, challengePost, { ...shards, ids });
      for (const id of ids) this.startedShards.add(id);
      this.caughtUpAt = now;
    }
    const due = await db
      .selectFrom('schedules')
      .select('guild_id')
      .where('next_at', '<=', now)
      .where(inShards(shards))
      .orderBy('next_at')
      .limit(PER_TICK)
      .execute();
    await eachInTurn(due, ({ guild_id }) => db.transaction().execute((tx) => this.queueIfDue(tx, guild_id, now)));
    if (due.length < PER_TICK) this.caughtUpAt = now;
  }

  private async queueIfDue(tx: Db, guildId: string, now: number): Promise<void> {
    await lockServer(tx, guildId);
    // Today's post waits while an earlier one is being looked for. If that one is found, its lesson is used up, and
    // today's post must take the next.
    const inDoubt = await postsInDoubt(tx, guildId);
    if (inDoubt.some(({ expires_at, due_at }) => expires_at <= now && due_at < now + SOON)) return;
    const claim = tx
      .updateTable('schedules')
      .set({ paused: 0 })
      .where('guild_id', '=', guildId)
      .where('next_at', '<=', now);
    const schedule = await claim.returningAll().executeTakeFirst();
    if (!schedule) return;
    const today = dateAt(now, schedule.timezone);
    const dueAt = postTime(schedule, today) ?? Infinity;
    const pauses = await pausesOf(tx, schedule);
    // Check the pauses again: a post that fell due before an outage may only be reached once a holiday has begun.
    if (dueAt <= now && !pauses.some((pause) => covers(pause, today))) {
      const wasRestoredToday = this.restoredAt !== undefined && dateAt(this.restoredAt, schedule.timezone) === today;
      const isLate = dueAt <= this.caughtUpAt || wasRestoredToday;
      await queueToday(tx, schedule, today, now, isLate, this.random);
    }
    await changeSchedule(tx, guildId, { next_at: nextPostOutside(pauses, schedule, now) });
  }
}
