import type { Selectable } from 'kysely';
import type { Db, Tables } from '../db/schema.js';
import { inShards, type Shards } from '../db/shards.js';
import type { Delivery, DeliveryFailure, Forerunner, Posted, Sighting } from './channels.js';

export type Job = Selectable<Tables['outbox']>;

/** Lower goes first: a group is waiting on a live post, and nobody on a thread or an edit. */
export const PRIORITY = { live: 0, post: 1, followUp: 2 };

export interface JobKind {
  kind: string;
  priority: number;
}

/** Carries out one kind of job. Each method that takes `tx` runs in a transaction that holds the job's server. */
export interface Sender extends JobKind {
  /** Builds the delivery at the moment of sending, so that its deadline is fresh. Nothing means: no longer wanted. */
  compose(tx: Db, job: Job, now: number, forerunner: Sighting): Promise<Delivery | undefined>;
  /** What to look for in the channel before a late job is composed. */
  forerunnerOf?(db: Db, job: Job): Promise<Forerunner | undefined>;
  /** Where a post would go now, if that can change between tries. */
  channelOf?(tx: Db, job: Job): Promise<string | undefined>;
  sent?(tx: Db, job: Job, posted: Posted, now: number): Promise<void>;
  failed(tx: Db, job: Job, reason: DeliveryFailure, now: number): Promise<'retry' | 'drop'>;
}

export interface Order {
  guildId: string;
  /** Tells the sender what to compose. A kind has one job at a time for each server and subject. */
  subject: string;
  now: number;
  /** It is not sent after this. */
  expiresAt: number;
  /** Whether its post may have gone out already without this database knowing. */
  late?: boolean;
}

/** Call it in the transaction that makes the message due, so that both happen or neither. */
export async function enqueue(tx: Db, { kind, priority }: JobKind, order: Order): Promise<void> {
  const { guildId, subject, now, expiresAt, late } = order;
  const timing = { due_at: now, expires_at: expiresAt, ...(late && { late: 1 as const }) };
  await tx
    .insertInto('outbox')
    .values({ key: `${kind}:${guildId}:${subject}`, kind, priority, guild_id: guildId, subject, ...timing })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(timing))
    .execute();
}

/** Moves the times of a server's jobs of one kind. To stop them, expire them: a post that may be out is still found. */
export async function reschedule(
  tx: Db,
  { kind }: JobKind,
  guildId: string,
  change: { due_at: number; expires_at?: number },
): Promise<void> {
  await tx.updateTable('outbox').set(change).where('guild_id', '=', guildId).where('kind', '=', kind).execute();
}

/** For the jobs that a process finds at its start: they may come from a backup, and have been sent since. */
export async function markLate(db: Db, { kind }: JobKind, shards: Shards): Promise<void> {
  await db.updateTable('outbox').set({ late: 1 }).where('kind', '=', kind).where(inShards(shards)).execute();
}

export function waitingJobs(db: Db, { kind }: JobKind, guildId: string, now: number): Promise<Job[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where((eb) => eb.and({ guild_id: guildId, kind }))
    .where('expires_at', '>', now)
    .execute();
}

/** For a post that has turned up by other means. */
export async function cancel(tx: Db, { kind }: JobKind, guildId: string, subject: string): Promise<void> {
  await tx
    .deleteFrom('outbox')
    .where((eb) => eb.and({ guild_id: guildId, kind, subject }))
    .execute();
}
