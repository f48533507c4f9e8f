import type { Db } from '../platform/db/schema.js';
import { SECOND } from '../platform/time.js';
import { keysThatSpoil, type Question } from '../questions/question.js';

/** The guards held in memory are trusted only if a tick refreshed them this recently. */
const FRESH_FOR = 2 * SECOND;
/** Each catch-up reads this far back, for slow transactions and other machines' clocks. */
const OVERLAP = 15 * SECOND;

export interface Guard {
  guildId: string;
  /** Whose guard it is. The same source can move its `until` later on. */
  source: string;
  question: Question;
  until: number;
}

/** Keeps /keypad private on a question's keys. */
export async function guardKeys(tx: Db, { guildId, source, question, until }: Guard, now: number): Promise<void> {
  const timing = { until, guarded_at: now };
  const rows = [...new Set(keysThatSpoil(question))].map((keys) => ({ guild_id: guildId, keys, source, ...timing }));
  if (rows.length === 0) return;
  await tx
    .insertInto('spoilers')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['guild_id', 'keys', 'source']).doUpdateSet(timing))
    .execute();
}

/**
 * Tells whether a public /keypad would give an open question away. The table decides. But hardly any /keypad is on
 * guarded keys, so this also remembers which keys might be, and the rest are answered without the database.
 */
export class Guards {
  private readonly maybeGuardedUntil = new Map<string, number>();
  private caughtUpAt = 0;

  constructor(private readonly db: Db) {}

  /** At each tick, for the guards that other processes have set. */
  async catchUp(now: number): Promise<void> {
    await this.remember('guarded_at', '>', this.caughtUpAt - OVERLAP, now);
    this.caughtUpAt = now;
  }

  /** Before each post, so that its keys are known by the time anyone can read them. */
  catchUpOn(guildId: string, now: number): Promise<void> {
    return this.remember('guild_id', '=', guildId, now);
  }

  async wouldSpoil(guildId: string, input: readonly number[], now: number): Promise<boolean> {
    const keys = input.join('');
    if (now - this.caughtUpAt < FRESH_FOR && !this.maybeGuardedUntil.has(keys)) return false;
    const guards = this.db
      .selectFrom('spoilers')
      .select('until')
      .where((eb) => eb.and({ guild_id: guildId, keys }));
    return (await guards.execute()).some(({ until }) => until > now);
  }

  async prune(now: number): Promise<void> {
    for (const [keys, until] of this.maybeGuardedUntil) if (until < now) this.maybeGuardedUntil.delete(keys);
    await this.db.deleteFrom('spoilers').where('until', '<', now).execute();
  }

  private async remember(
    column: 'guarded_at' | 'guild_id',
    is: '>' | '=',
    value: number | string,
    now: number,
  ): Promise<void> {
    const open = this.db.selectFrom('spoilers').select(['keys', 'until']).where('until', '>', now);
    for (const { keys, until } of await open.where(column, is, value).execute()) {
      this.maybeGuardedUntil.set(keys, Math.max(until, this.maybeGuardedUntil.get(keys) ?? 0));
    }
  }
}
