import type { Db } from '../platform/db/schema.js';
import type { Outage, Shards } from '../platform/db/shards.js';
import { SECOND } from '../platform/time.js';

/** How often the database is told that the bot is up, and so by how much an outage can seem longer than it was. */
const HEARTBEAT = 30 * SECOND;

/** Ticks this far apart mean that interactions in between have expired unanswered. */
const LONGEST_GAP = 4 * SECOND;

/** Notices outages of any cause alike: a stopped or frozen process, a lost gateway, a ban, a failing database. */
export class Uptime {
  private readonly lastUp = new Map<number, number>();
  /** For each shard with an outage that was noticed late, the time at which it really began. */
  private readonly downSince = new Map<number, number>();
  /** The end of each shard's last outage, so that no time is counted twice. */
  private readonly countedUntil = new Map<number, number>();
  private savedAt = 0;

  constructor(
    private readonly db: Db,
    private readonly recover: (tx: Db, outage: Outage) => Promise<void>,
  ) {}

  /** Call it before each tick. With `doubt`, as after a failed tick, the database must prove that it takes writes. */
  async record({ count, ids }: Shards, now: number, doubt: boolean): Promise<void> {
    const lastUp = new Map(this.lastUp);
    const downSince = new Map(this.downSince);
    const isBack = (id: number): boolean => downSince.has(id) || now - (lastUp.get(id) ?? 0) > LONGEST_GAP;
    if (doubt || now - this.savedAt >= HEARTBEAT || ids.some(isBack)) {
      const recovered: number[] = [];
      await this.db.transaction().execute(async (tx) => {
        for (const id of ids) {
          const seenAt = Math.max(await this.beat(tx, count, id, now), lastUp.get(id) ?? 0);
          const from = Math.max(Math.min(seenAt, downSince.get(id) ?? seenAt), this.countedUntil.get(id) ?? 0);
          // A new process counts any time since the last heartbeat as an outage, however short, since it did restart.
          const wasDown = lastUp.has(id) ? now - from > LONGEST_GAP : from > 0 && from < now;
          if (!wasDown) continue;
          await this.recover(tx, { shards: { count, ids: [id] }, from, to: now });
          recovered.push(id);
        }
      });
      this.savedAt = now;
      for (const id of recovered) this.countedUntil.set(id, now);
    }
    for (const id of ids) {
      this.lastUp.set(id, Math.max(now, this.lastUp.get(id) ?? 0));
      if (this.downSince.get(id) === downSince.get(id)) this.downSince.delete(id);
    }
  }

  /** Call it while a tick is still running: members are being answered, so a slow tick is no outage. */
  stillUp(ids: readonly number[], now: number): void {
    for (const id of ids) if (now - (this.lastUp.get(id) ?? 0) <= LONGEST_GAP) this.lastUp.set(id, now);
  }

  /** For an outage that is noticed late. It is counted at the next `record`. */
  backdate(ids: readonly number[], since: number): void {
    for (const id of ids) this.downSince.set(id, Math.min(since, this.downSince.get(id) ?? since));
  }

  /** Saves a heartbeat and returns the one before. After a change of shard count, that is any old shard's last. */
  private async beat(tx: Db, shard_count: number, shard_id: number, now: number): Promise<number> {
    const own = await tx
      .insertInto('heartbeats')
      .values({ shard_count, shard_id, seen_at: 0 })
      .onConflict((conflict) => conflict.columns(['shard_count', 'shard_id']).doUpdateSet({ shard_id }))
      .returning('seen_at')
      .executeTakeFirstOrThrow();
    const others = await tx
      .selectFrom('heartbeats')
      .select(({ fn }) => fn.max('seen_at').as('seen_at'))
      .where('shard_count', '!=', shard_count)
      .executeTakeFirst();
    await tx
      .updateTable('heartbeats')
      .set({ seen_at: Math.max(now, own.seen_at) })
      .where((eb) => eb.and({ shard_count, shard_id }))
      .execute();
    return Math.max(own.seen_at, others?.seen_at ?? 0);
  }
}
