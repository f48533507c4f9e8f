import type { Message } from '../messages/message.js';

export interface Posted {
  channelId: string;
  messageId: string;
  /** Set on a post that is in its channel as a classic message. */
  isClassic?: boolean;
}

/** A post must have a button whose id no other post has: that is how it is found again. */
export type Delivery =
  | {
      type: 'post';
      channelId: string;
      message: Message;
      /** The start of a button's id by which to find the post again. Set it if a later edit will change the buttons. */
      foundBy?: string;
      /** A message that pings must be `classic`. */
      pingRole?: string | null;
      /** At most 100. */
      pingUsers?: string[];
      /**
       * Tells apart two posts whose jobs have the same key, such as one date's post before and after a server's
       * erasure.
       */
      edition?: number;
    }
  | ({ type: 'edit'; message: Message } & Posted)
  /** An edit that changes nothing. It fails if the message is gone. */
  | ({ type: 'touch' } & Posted)
  | ({ type: 'thread'; name: string } & Posted)
  /** A private message to the member whose interaction had this token. */
  | { type: 'notice'; applicationId: string; token: string; message: Message }
  /** Replaces the reply to the interaction that had this token. */
  | { type: 'replyEdit'; applicationId: string; token: string; message: Message };

/** Why a delivery failed. */
export type DeliveryFailure = 'channelGone' | 'messageGone' | 'forbidden' | 'rejected' | 'rateLimited' | 'unreachable';

/** Whether Discord said no, as opposed to failing or asking the bot to wait. */
export function isRefusal(reason: DeliveryFailure): boolean {
  return reason !== 'unreachable' && reason !== 'rateLimited';
}

export class DeliveryError extends Error {
  constructor(
    readonly reason: DeliveryFailure,
    message: string,
    readonly retryAfter = 0,
    /** Whether Discord may have carried it out all the same, as after a 5xx or a time-out. */
    readonly mayHaveWorked = false,
  ) {
    super(message);
  }
}

/** A post that may or may not be in its channel. */
export interface UnsurePost {
  channelId: string;
  /** A button's id, or its first parts. */
  buttonId: string;
  sentAt: number;
}

/**
 * A post that may be in the channel though the database has no record of it, as after a backup is restored. Only the
 * start of its buttons' ids is known.
 */
export interface Forerunner {
  channelId: string;
  buttonPrefix: string;
  since: number;
}

/** What a look for a forerunner came to. It is `unknown` where the channel cannot be read through. */
export type Sighting = 'none' | 'found' | 'unknown';

/** The outbox's way out: Discord, or the terminal. Its methods fail with a DeliveryError. */
export interface Channels {
  /** Returns the channel's message, if it is about one. `key` is the same for every attempt at one delivery. */
  deliver(delivery: Delivery, key: string): Promise<Posted | undefined>;
  find(post: UnsurePost): Promise<Posted | undefined>;
  lookFor(forerunner: Forerunner): Promise<Sighting>;
}
