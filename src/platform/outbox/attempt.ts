import { lockServer } from '../db/locks.js';
import type { Db } from '../db/schema.js';
import { buttonIdsOn } from '../interactions/action.js';
import type { Clock } from '../time.js';
import { afterFailure } from './after-failure.js';
import {
  type Channels,
  type Delivery,
  DeliveryError,
  isRefusal,
  type Posted,
  type Sighting,
  type UnsurePost,
} from './channels.js';
import type { Job, Sender } from './jobs.js';

export interface AttemptParts {
  db: Db;
  channels: Channels;
  clock: Clock;
  /** Runs between a post's composing and its sending. */
  beforePost(guildId: string): Promise<void>;
}

function unsureAbout(delivery: Delivery, sentAt: number): string | null {
  if (delivery.type !== 'post') return null;
  const buttonId = delivery.foundBy ?? buttonIdsOn(delivery.message)[0];
  if (!buttonId) throw new Error('A post needs a button to be found by');
  return JSON.stringify({ channelId: delivery.channelId, buttonId, sentAt } satisfies UnsurePost);
}

/**
 * One try at a leased job. Two things keep a post from going out twice:
 * - Before it is sent, its job is marked unsure. If a crash or a failure leaves that mark, the next try first looks
 *   for the post in the channel.
 * - Every try has the same nonce, so Discord drops a repeat that comes too soon for that look to find the first.
 */
export async function attempt(job: Job, sender: Sender, parts: AttemptParts): Promise<DeliveryError | undefined> {
  const { db, channels, clock } = parts;
  const earlier: UnsurePost | undefined = job.unsure ? JSON.parse(job.unsure) : undefined;
  let wasSent = false;

  /** Runs `work` if the job is still there. */
  function withJob<Result>(work: (tx: Db, current: Job) => Promise<Result>): Promise<Result | undefined> {
    return db.transaction().execute(async (tx) => {
      await lockServer(tx, job.guild_id);
      const current = await tx.selectFrom('outbox').selectAll().where('key', '=', job.key).executeTakeFirst();
      return current && work(tx, current);
    });
  }
  const change = (tx: Db, values: Partial<Job>) =>
    tx.updateTable('outbox').set(values).where('key', '=', job.key).execute();
  const remove = (tx: Db) => tx.deleteFrom('outbox').where('key', '=', job.key).execute();

  async function lookForForerunner(): Promise<Sighting> {
    const forerunner = job.late && clock() < job.expires_at ? await sender.forerunnerOf?.(db, job) : undefined;
    return forerunner ? channels.lookFor(forerunner) : 'none';
  }

  async function send(): Promise<Posted | undefined> {
    const forerunner = await lookForForerunner();
    const delivery = await withJob(async (tx, current) => {
      // If `unsure` has changed, another process is sending this job. Should it fail, the job comes due again.
      if (current.unsure !== job.unsure) return undefined;
      const now = clock();
      const composed = now < current.expires_at ? await sender.compose(tx, job, now, forerunner) : undefined;
      await (composed ? change(tx, { unsure: unsureAbout(composed, now) }) : remove(tx));
      return composed;
    });
    if (!delivery) return undefined;
    if (delivery.type === 'post') await parts.beforePost(job.guild_id);
    wasSent = true;
    return channels.deliver(delivery, job.key);
  }

  async function recordFailure(
    tx: Db,
    current: Job,
    { reason, retryAfter, mayHaveWorked }: DeliveryError,
  ): Promise<unknown> {
    const now = clock();
    const channelId = earlier && (await sender.channelOf?.(tx, job));
    const next = afterFailure({
      reason,
      retryAfter,
      mayHaveWorked,
      wasSent,
      isUnsure: current.unsure !== null,
      hasMoved: channelId !== undefined && channelId !== earlier?.channelId,
      isExpired: now >= current.expires_at,
      earlierFailures: job.failures,
    });
    if (next.step === 'startAfresh') return change(tx, { unsure: null, due_at: now });
    const verdict = await sender.failed(tx, job, reason, now);
    if (verdict === 'drop' || next.step === 'giveUp') return remove(tx);
    return change(tx, {
      unsure: next.staysUnsure ? current.unsure : null,
      refused: isRefusal(reason) ? 1 : 0,
      failures: job.failures + 1,
      due_at: now + next.after,
    });
  }

  try {
    const posted = (earlier && (await channels.find(earlier))) ?? (await send());
    if (!posted && !wasSent) return undefined;
    await withJob(async (tx) => {
      await remove(tx);
      if (posted) await sender.sent?.(tx, job, posted, clock());
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof DeliveryError)) throw error;
    await withJob((tx, current) => recordFailure(tx, current, error));
    return error;
  }
}
