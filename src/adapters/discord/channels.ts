import { createHash } from 'node:crypto';
import { type APIMessage, RESTJSONErrorCodes as Code, DiscordAPIError, Routes } from 'discord.js';
import { messageOf } from '../../platform/host-error.js';
import { buttonIdsOn } from '../../platform/interactions/action.js';
import { bodyOf, editBodyOf, NO_MENTIONS } from '../../platform/messages/body.js';
import { isClassic } from '../../platform/messages/reading.js';
import {
  type Channels,
  type Delivery,
  DeliveryError,
  type DeliveryFailure,
  type Forerunner,
  type Posted,
  type Sighting,
  type UnsurePost,
} from '../../platform/outbox/channels.js';
import { type Clock, idAt, MINUTE, timeOfId } from '../../platform/time.js';
import { neverArrived, RateLimited } from './http.js';
import type { PacedRest } from './paced-rest.js';

/** How far from its recorded time a post is looked for, given a slow send and a host clock that is off. */
const SEARCH_MARGIN = 15 * MINUTE;

/** Discord remembers a nonce for "a few minutes"; this much is relied on. */
const NONCE_LIFETIME = MINUTE;

const PAGE = 100;

/** A look for a forerunner reads no more of a busy channel than this. */
const MOST_PAGES = 30;

function reasonOf(error: DiscordAPIError): DeliveryFailure {
  if (error.code === Code.UnknownChannel || error.code === Code.UnknownGuild) return 'channelGone';
  if (error.code === Code.UnknownMessage) return 'messageGone';
  return error.status === 403 ? 'forbidden' : 'rejected';
}

/**
 * Whether Discord refused the job itself. Two errors do not count. A bad bot token is for the host to fix. "Unknown
 * webhook" can pass, since a notice may reach Discord before the interaction's first reply does.
 */
function isRefused(error: unknown): error is DiscordAPIError {
  if (!(error instanceof DiscordAPIError) || error.code === Code.UnknownWebhook) return false;
  return error.status !== 401 || error.code === Code.InvalidWebhookToken;
}

function rethrow(error: unknown): never {
  if (error instanceof RateLimited) throw new DeliveryError('rateLimited', 'Rate limited', error.retryAfter);
  if (isRefused(error)) throw new DeliveryError(reasonOf(error), messageOf(error));
  throw new DeliveryError('unreachable', messageOf(error), 0, !neverArrived(error));
}

/** Discord's channels, as the outbox sees them. */
export function createChannels(rest: PacedRest, clock: Clock): Channels {
  async function deliver(delivery: Delivery, key: string): Promise<Posted | undefined> {
    if (delivery.type === 'notice') {
      const { message, applicationId, token } = delivery;
      await rest('post', Routes.webhook(applicationId, token), {
        body: bodyOf(message, true),
        files: message.files,
        auth: false,
      });
      return undefined;
    }
    if (delivery.type === 'replyEdit') {
      const { message, applicationId, token } = delivery;
      await rest('patch', Routes.webhookMessage(applicationId, token), { body: editBodyOf(message), auth: false });
      return undefined;
    }
    const { channelId } = delivery;
    if (delivery.type === 'post') {
      // Discord matches a nonce by author alone, so it must differ between channels.
      const nonce = createHash('sha256')
        .update(`${channelId} ${key}:${delivery.edition}`)
        .digest('base64url')
        .slice(0, 25);
      const { pingRole, pingUsers: users } = delivery;
      const allowed_mentions = { ...NO_MENTIONS, roles: pingRole ? [pingRole] : undefined, users };
      const body = { ...bodyOf(delivery.message), allowed_mentions, nonce, enforce_nonce: true };
      const posted = await rest<APIMessage>('post', Routes.channelMessages(channelId), {
        body,
        files: delivery.message.files,
      });
      return { channelId, messageId: posted.id, isClassic: isClassic(posted) };
    }
    if (delivery.type === 'edit') {
      const { message, messageId } = delivery;
      await rest('patch', Routes.channelMessage(channelId, messageId), {
        body: editBodyOf(message),
        files: message.files,
      });
    } else if (delivery.type === 'touch') {
      await rest('patch', Routes.channelMessage(channelId, delivery.messageId), {
        body: { allowed_mentions: NO_MENTIONS },
      });
    } else {
      await rest('post', Routes.threads(channelId, delivery.messageId), { body: { name: delivery.name } }).catch(
        (error) => {
          if (error?.code !== Code.ThreadAlreadyCreatedForMessage) throw error;
        },
      );
    }
    return { channelId, messageId: delivery.messageId };
  }

  /** Without Read Message History, Discord shows an empty channel. Asking for one message gets an honest refusal. */
  async function requireHistory(channelId: string): Promise<void> {
    await rest('get', Routes.channelMessage(channelId, idAt(clock()))).catch((error) => {
      if (error?.status !== 404) throw error;
    });
  }

  /** The channel's messages after a time, a page at a time, oldest page first. */
  async function* pagesSince(channelId: string, time: number): AsyncGenerator<APIMessage[]> {
    for (let after: string | undefined = idAt(time); after; ) {
      const query: URLSearchParams = new URLSearchParams({ after, limit: String(PAGE) });
      const page: APIMessage[] = await rest('get', Routes.channelMessages(channelId), { query });
      page.sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1));
      yield page;
      after = page[PAGE - 1]?.id;
    }
  }

  async function find({ channelId, buttonId, sentAt }: UnsurePost): Promise<Posted | undefined> {
    for await (const page of pagesSince(channelId, sentAt - SEARCH_MARGIN)) {
      const found = page.find((message) => buttonIdsOn(message).some((id) => `${id}:`.startsWith(`${buttonId}:`)));
      if (found) return { channelId, messageId: found.id, isClassic: isClassic(found) };
      if (page.length === 0 && clock() - sentAt > NONCE_LIFETIME) await requireHistory(channelId);
      if (page.some(({ id }) => timeOfId(id) >= sentAt + SEARCH_MARGIN)) break;
    }
    return undefined;
  }

  async function lookFor({ channelId, buttonPrefix, since }: Forerunner): Promise<Sighting> {
    let pages = 0;
    for await (const page of pagesSince(channelId, since)) {
      if (page.flatMap(buttonIdsOn).some((id) => id.startsWith(buttonPrefix))) return 'found';
      if (pages === 0 && page.length === 0) await requireHistory(channelId);
      if (++pages === MOST_PAGES) return 'unknown';
    }
    return 'none';
  }

  return {
    deliver: (delivery, key) => deliver(delivery, key).catch(rethrow),
    find: (post) => find(post).catch(rethrow),
    lookFor: (forerunner) => lookFor(forerunner).catch((error) => (isRefused(error) ? 'unknown' : rethrow(error))),
  };
}
