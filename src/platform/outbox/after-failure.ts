import { doubling, MINUTE, SECOND } from '../time.js';
import { type DeliveryFailure, isRefusal } from './channels.js';

export interface Failure {
  reason: DeliveryFailure;
  /** How long Discord asked the bot to wait. */
  retryAfter: number;
  /** Whether Discord may have carried out the failed request all the same. */
  mayHaveWorked: boolean;
  /** True if the delivery itself failed, and false if a look in the channel did, before it. */
  wasSent: boolean;
  /** Whether the job is marked as having a post that may be out. */
  isUnsure: boolean;
  /** Whether posts now go to another channel than that post did. */
  hasMoved: boolean;
  isExpired: boolean;
  earlierFailures: number;
}

export type NextStep =
  /** Forget the post that may be out, and try again at once. This does not count as a failure of the job. */
  { step: 'startAfresh' } | { step: 'giveUp' } | { step: 'retry'; after: number; staysUnsure: boolean };

/** What becomes of a job after a failed try. Its sender may still drop a job that this would retry. */
export function afterFailure(failure: Failure): NextStep {
  const { reason, retryAfter, mayHaveWorked, wasSent, isUnsure, hasMoved, isExpired, earlierFailures } = failure;

  // The look was in a channel that is deleted, or closed to the bot and no longer in use. It will never succeed, and
  // a post in there is of no use to members, so it must not hold up a new one.
  if (!wasSent && (reason === 'channelGone' || (reason === 'forbidden' && hasMoved))) return { step: 'startAfresh' };

  // A post that was refused, rate limited or never reached Discord is surely not out. A failed look, or a post
  // that got no proper answer, leaves the doubt as it was.
  const staysUnsure = isUnsure && (!wasSent || mayHaveWorked);

  // An expired job sends nothing more. It is kept only to find a post that may be out, so that answers to that count,
  // and only while Discord is not refusing the look.
  if (isExpired && (!staysUnsure || isRefusal(reason))) return { step: 'giveUp' };

  // Discord bans an address for too many refusals, so those are retried far more slowly than its own failures.
  const backoff = isRefusal(reason)
    ? doubling(MINUTE, earlierFailures, 15 * MINUTE)
    : doubling(SECOND, earlierFailures, MINUTE);
  return { step: 'retry', after: Math.max(retryAfter, backoff), staysUnsure };
}
