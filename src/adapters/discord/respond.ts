import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteractionResponse,
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RequestData,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Reply } from '../../platform/interactions/reply.js';
import type { Interaction } from '../../platform/interactions/request.js';
import type { Logger } from '../../platform/log.js';
import { editBodyOf } from '../../platform/messages/body.js';
import type { Message } from '../../platform/messages/message.js';
import { type Clock, MINUTE, SECOND } from '../../platform/time.js';
import { type Http, obstacleIn, retryAfterOf, withDeadline } from './http.js';
import type { Link } from './link.js';
import { asMultipart } from './multipart.js';
import type { ReplyLine } from './reply-line.js';

/** Half of Discord's 3 s. The other half is for the network, both ways. */
const DEFER_AFTER = 1.5 * SECOND;

/** Discord's name for the message that an interaction's first response made or updated. */
const ORIGINAL = '@original';

const ALREADY_ANSWERED = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
const TOO_LATE: unknown[] = [RESTJSONErrorCodes.UnknownInteraction, ALREADY_ANSWERED];

/** Discord's own refusal of a reply's first try. */
class Refused extends Error {
  readonly code: unknown;

  constructor(
    readonly status: number,
    body: string,
  ) {
    super(body);
    this.code = JSON.parse(body).code;
  }
}

function refusalIn({ status, body }: { status: number; body: string }): Refused | undefined {
  return status < 500 && status !== 429 ? new Refused(status, body) : undefined;
}

function isAlreadyAnswered(error: unknown): boolean {
  return (error instanceof Refused || error instanceof DiscordAPIError) && error.code === ALREADY_ANSWERED;
}

export interface ResponderParts {
  handle(interaction: Interaction): Promise<Reply>;
  http: Http;
  line: ReplyLine;
  link: Link;
  clock: Clock;
  log: Logger;
  /** Called when two replies in a row failed on Discord's side. `since` is when the first of them did. */
  onUnanswered(since: number): void;
}

export interface Responder {
  respond(interaction: Interaction): void;
  /** Resolves when no reply is in flight. */
  finish(): Promise<void>;
}

export function createResponder({ handle, http, line, link, clock, log, onUnanswered }: ResponderParts): Responder {
  // Interaction routes are exempt from Discord's global limit, so they have a client of their own and never wait
  // behind channel posts.
  const rest = http.client({ retries: 2 });
  const inFlight = new Set<Promise<void>>();
  /** When a reply was last lost, if none has arrived since. */
  let lastLostAt: number | undefined;

  /** The signal ends a run of short 429s, which discord.js would wait out for ever. */
  const send = (method: 'post' | 'patch', route: RouteLike, data: RequestData): Promise<unknown> =>
    withDeadline(MINUTE, (signal) => rest()[method](route, { ...asMultipart(data), auth: false, signal }));

  /**
   * Sends an interaction's first response. The first try takes the open line, and nearly always works. The retries
   * after a network error, a 5xx or a short 429 go through discord.js. If Discord answers a repeat with "already
   * acknowledged", an earlier try has arrived. Any other refusal counts only once the other copy has failed too.
   */
  async function acknowledge({ id, token }: Interaction, { response, files }: Reply): Promise<void> {
    const route = Routes.interactionCallback(id, token);
    const answer = await line.post(route, response, files).catch(() => undefined);
    if (answer && answer.status < 300) return;
    const refusal = answer && (obstacleIn(answer) ?? refusalIn(answer));
    if (refusal) {
      if (answer.wasEitherTaken && (isAlreadyAnswered(refusal) || (await answer.wasEitherTaken))) return;
      throw refusal;
    }
    if (!link.isUp) throw new Error('Discord is taking no requests');
    if (answer) await sleep(retryAfterOf(answer));
    await send('post', route, { body: response, files }).catch((error: unknown) => {
      if (!isAlreadyAnswered(error)) throw error;
    });
  }

  /**
   * A deferred button that answers with a new message needs a follow-up. Anything else edits what is there. Resolves
   * with the id by which the message can be edited.
   */
  async function completeDeferred(interaction: Interaction, { response, files }: Reply): Promise<string> {
    const { application_id, token, message } = interaction;
    const data = 'data' in response ? response.data : {};
    if (message && response.type === InteractionResponseType.ChannelMessageWithSource) {
      const followUp = await send('post', Routes.webhook(application_id, token), { body: data, files });
      return (followUp as APIMessage).id;
    }
    // Who sees the message was fixed by the deferral, which cannot take the V2 flag.
    const body = { ...data, flags: MessageFlags.IsComponentsV2 };
    await send('patch', Routes.webhookMessage(application_id, token), { body, files });
    return ORIGINAL;
  }

  function edit({ application_id, token }: Interaction, messageId: string, message: Message): Promise<unknown> {
    const route = Routes.webhookMessage(application_id, token, messageId);
    return send('patch', route, { body: editBodyOf(message), files: message.files });
  }

  /** Runs the handler and sends its reply. If the handler is slow, a deferral goes first, and the reply follows it. */
  async function answer(interaction: Interaction): Promise<void> {
    let deferred: Promise<unknown> | undefined;
    const timer = setTimeout(() => {
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
      deferred = acknowledge(interaction, { response: deferralFor(interaction) });
      deferred.catch(() => {}); // Awaited below, once the handler is done.
    }, DEFER_AFTER);
    const reply = await handle(interaction).finally(() => clearTimeout(timer));
    let messageId = ORIGINAL;
    if (deferred) {
      await deferred;
      messageId = await completeDeferred(interaction, reply);
    } else {
      await acknowledge(interaction, reply);
    }
    lastLostAt = undefined;
    if (reply.later) await edit(interaction, messageId, await reply.later());
  }

  function report(error: unknown, reference: string): void {
    const isRefusal = error instanceof Refused || error instanceof DiscordAPIError;
    if (isRefusal && TOO_LATE.includes(error.code)) {
      log.warn({ reference, code: error.code }, 'An interaction had expired or was already answered');
      return;
    }
    // When Discord takes no requests at all, the link has logged that, and a line for each reply would be noise.
    log[link.isUp ? 'error' : 'debug']({ err: error, reference }, 'Could not deliver a reply');
    if (isRefusal) return;
    if (lastLostAt !== undefined) onUnanswered(lastLostAt);
    lastLostAt = clock();
  }

  return {
    respond(interaction) {
      const answering: Promise<void> = answer(interaction)
        .catch((error) => report(error, interaction.id))
        .finally(() => inFlight.delete(answering));
      inFlight.add(answering);
    },
    async finish() {
      while (inFlight.size > 0) await Promise.all(inFlight);
    },
  };
}

/**
 * A command's deferral decides who will see the reply, before the handler has said. Private is the safe choice.
 * A button's deferral decides nothing: an edit or a new message can follow it.
 */
function deferralFor(interaction: Interaction): APIInteractionResponse {
  return interaction.message
    ? { type: InteractionResponseType.DeferredMessageUpdate }
    : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } };
}
