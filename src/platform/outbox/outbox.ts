import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { groupBy } from '../../lists.js';
import { inShards, type Shards } from '../db/shards.js';
import type { Logger } from '../log.js';
import { MINUTE, SECOND } from '../time.js';
import { type AttemptParts, attempt } from './attempt.js';
import { isRefusal } from './channels.js';
import { type Job, PRIORITY, type Sender } from './jobs.js';

/**
 * A process takes a job by moving its `due_at` this far ahead, which hides it from other processes, and does so again
 * while it works on it. It is short, so that a killed process's job comes due again within seconds.
 */
const LEASE = 3 * SECOND;

/** How many jobs are worked on at once: a second of Discord's rate, which keeps that rate filled even on a slow disk. */
const LANES = 48;

/** A job that takes longer goes on without its lane, so that a hanging channel holds up nobody else. */
const LANE_TIME = SECOND;

/**
 * Jobs also outlast their lanes when they are only waiting for their turns to send, and a quiz's post has to queue
 * behind them all. So with this many unfinished, only live posts are started.
 */
const MOST_IN_FLIGHT = 2 * LANES;

/**
 * A queue is one server's jobs of one priority, and this many of them are worked on at once. A channel takes its
 * messages one by one, so the parts of a large reminder would otherwise fill every lane just to wait there.
 */
const MOST_OF_A_QUEUE = 4;
const QUEUE = sql<string>`guild_id || ':' || priority`;

/** Discord bans at 10,000 refusals in ten minutes. Past this many, jobs that were refused before have to wait. */
const REFUSAL_BUDGET = 500;

/** Sends the queued posts, edits and threads of this process's shards, each once. */
export class Outbox {
  private readonly inFlight = new Map<string, { queue: string; leasedAt: number; done: Promise<void> }>();
  private busyLanes = 0;
  private leasing: Promise<void> | undefined;
  private shouldLook = false;
  private shards: Shards | undefined;
  private refusals = { count: 0, resetAt: 0 };

  constructor(
    private readonly senders: readonly Sender[],
    private readonly parts: AttemptParts,
    private readonly log: Logger,
  ) {}

  /** Starts on what is due, and returns without waiting for Discord. */
  async tick(shards: Shards): Promise<void> {
    this.shards = shards;
    await this.renewLeases();
    this.fillLanes();
  }

  /** Starts nothing more until the next tick. */
  hold(): void {
    this.shards = undefined;
  }

  /** Resolves when nothing is in flight. */
  async settle(): Promise<void> {
    while (this.leasing || this.inFlight.size > 0) {
      await Promise.allSettled([this.leasing, ...[...this.inFlight.values()].map(({ done }) => done)]);
    }
  }

  private async renewLeases(): Promise<void> {
    const now = this.parts.clock();
    const aging = [...this.inFlight].filter(([, { leasedAt }]) => now - leasedAt > LEASE / 3);
    if (aging.length === 0) return;
    for (const [, lease] of aging) lease.leasedAt = now;
    await this.parts.db
      .updateTable('outbox')
      .set({ due_at: now + LEASE })
      .where(
        'key',
        'in',
        aging.map(([key]) => key),
      )
      .where('due_at', '<', now + LEASE)
      .execute();
  }

  /** Runs `lease`, never twice at once. If it is running, it runs once more afterwards, as more may have come due. */
  private fillLanes(): void {
    this.shouldLook = true;
    const look = async (): Promise<void> => {
      while (this.shouldLook) {
        this.shouldLook = false;
        await this.lease();
      }
    };
    // If the database is failing, the rest of the tick meets that too, and reports it once.
    this.leasing ??= look()
      .catch((error) => this.log.debug({ err: error }, 'Could not lease'))
      .finally(() => {
        this.leasing = undefined;
      });
  }

  private async lease(): Promise<void> {
    // Wait until half the lanes are free, so that one database write leases many jobs.
    if (!this.shards || this.busyLanes > LANES / 2) return;
    const { db, clock } = this.parts;
    const now = clock();
    if (now >= this.refusals.resetAt) this.refusals = { count: 0, resetAt: now + 10 * MINUTE };
    const running = groupBy([...this.inFlight.values()], ({ queue }) => queue);
    const roomIn = (queue: string): number => MOST_OF_A_QUEUE - (running.get(queue)?.length ?? 0);
    const full = [...running.keys()].filter((queue) => roomIn(queue) <= 0);
    const due = await db
      .selectFrom('outbox')
      .select(['key', 'priority', QUEUE.as('queue')])
      .$if(full.length > 0, (query) => query.where(QUEUE, 'not in', full))
      .where('priority', 'in', this.inFlight.size < MOST_IN_FLIGHT ? Object.values(PRIORITY) : [PRIORITY.live])
      .where('due_at', '<=', now)
      .where('refused', '<=', this.refusals.count < REFUSAL_BUDGET ? 1 : 0)
      .where(inShards(this.shards))
      .orderBy('priority')
      .orderBy('due_at')
      .limit(LANES - this.busyLanes)
      .execute();
    const waiting = due.filter(({ key }) => !this.inFlight.has(key));
    // Lease only the most urgent priority. A thread is quicker to prepare than a post, and would otherwise be sent
    // first.
    const urgent = waiting.filter(({ priority }) => priority === waiting[0]?.priority);
    const keys = [...groupBy(urgent, ({ queue }) => queue)]
      .flatMap(([queue, jobs]) => jobs.slice(0, roomIn(queue)))
      .map(({ key }) => key);
    if (keys.length === 0) return;
    // The jobs that have to wait for their queue may have hidden other servers' jobs.
    if (keys.length < urgent.length) this.shouldLook = true;
    const jobs = await db
      .updateTable('outbox')
      .set({ due_at: now + LEASE })
      .where('key', 'in', keys)
      .where('due_at', '<=', now)
      .returningAll()
      .returning(QUEUE.as('queue'))
      .execute();
    for (const { queue, ...job } of jobs) {
      this.inFlight.set(job.key, { queue, leasedAt: now, done: this.run(job) });
      await nextTurn();
    }
  }

  private async run(job: Job): Promise<void> {
    let holdsLane = true;
    const freeLane = (): void => {
      if (holdsLane) this.busyLanes--;
      holdsLane = false;
      this.fillLanes();
    };
    this.busyLanes++;
    const timer = setTimeout(freeLane, LANE_TIME);
    const failure = await this.tryOnce(job).catch((error) =>
      this.log.error({ err: error, job: job.key }, 'A job failed'),
    );
    if (failure) {
      if (isRefusal(failure.reason) || failure.reason === 'rateLimited') this.refusals.count++;
      this.log.warn({ job: job.key, reason: failure.reason }, `Could not deliver: ${failure.message}`);
    }
    clearTimeout(timer);
    this.inFlight.delete(job.key);
    freeLane();
  }

  private async tryOnce(job: Job): ReturnType<typeof attempt> {
    const sender = this.senders.find(({ kind }) => kind === job.kind);
    if (!sender) throw new Error(`No sender for ${job.kind}`);
    return attempt(job, sender, this.parts);
  }
}
