import {
  DefaultRestOptions,
  DiscordAPIError,
  type RateLimitData,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type ResponseLike,
} from 'discord.js';
import { Pool, Response } from 'undici';
import { MINUTE, SECOND } from '../../platform/time.js';

/** discord.js's own limit. */
export const TIMEOUT = 15 * SECOND;

/** A router may forget an idle connection. A post cannot simply be sent again, so it takes none that is older than this. */
const LONGEST_IDLE = 4 * SECOND;

/** discord.js waits out a 429 of up to this long. A longer wait is for the caller to plan. */
const SHORT_WAIT = 5 * SECOND;

/** The extra second covers the margin that discord.js adds to each wait. */
export function isLongWait({ retryAfter }: RateLimitData): boolean {
  return retryAfter > SHORT_WAIT + SECOND;
}

/**
 * Aborts a request that outlasts `limit`. discord.js never takes its listener off a signal, so `AbortSignal.timeout`
 * would stay in memory, with what its listener holds, until the limit had passed.
 */
export function withDeadline<Result>(limit: number, send: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), limit);
  return send(controller.signal).finally(() => clearTimeout(timer));
}

/** A 429 that is not worth waiting for on the spot. A banned address gets it on every route. */
export class RateLimited extends Error {
  constructor(readonly retryAfter: number) {
    super(`429 Too Many Requests${retryAfter ? `, retry after ${Math.ceil(retryAfter / SECOND)} s` : ''}`);
  }
}

/** A refusal from something in front of Discord, such as Cloudflare. It says nothing about the request itself. */
export class Blocked extends Error {
  constructor(readonly status: number) {
    super(`${status} from Cloudflare or a proxy, not from Discord’s API`);
  }
}

/** A request that the bot itself held back. */
export class HeldBack extends Error {}

const NO_CONNECTION: unknown[] = ['ENOTFOUND', 'EAI_AGAIN', 'ECONNREFUSED', 'UND_ERR_CONNECT_TIMEOUT'];

/** Whether the failed request surely did not get as far as Discord's API. */
export function neverArrived(error: unknown): boolean {
  if (error instanceof Blocked || error instanceof HeldBack) return true;
  return error instanceof Error && 'code' in error && NO_CONNECTION.includes(error.code);
}

export interface Answer {
  status: number;
  header(name: string): string | null;
}

export function retryAfterOf({ header }: Answer): number {
  return Number(header('retry-after')) * SECOND || 0;
}

/**
 * The error for a response that discord.js would handle wrongly, if this is one. It would retry a 429 without
 * Retry-After at once, and would take a proxy's 403 for Discord's own.
 */
export function obstacleIn(answer: Answer): RateLimited | Blocked | undefined {
  const { status, header } = answer;
  if (status === 429) {
    const wait = retryAfterOf(answer);
    return wait > 0 && wait <= SHORT_WAIT ? undefined : new RateLimited(wait);
  }
  const isForeign = status >= 300 && status < 500 && !header('content-type')?.startsWith('application/json');
  return isForeign ? new Blocked(status) : undefined;
}

/** Turns an error from discord.js into `RateLimited` or `Blocked` where it is one of those. */
export function asObstacle(error: unknown): unknown {
  // discord.js counts this wait on the host's clock, so it may be far off. Asking it again costs no request.
  if (error instanceof RateLimitError) return new RateLimited(Math.min(error.retryAfter, MINUTE));
  const isCloudflare =
    error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest;
  return isCloudflare ? new Blocked(error.status) : error;
}

/**
 * discord.js leaves the body of a 5xx or a 429 unread. An unread body holds its connection, and if that is then cut,
 * its 'error' event has no listener and ends the process.
 */
async function readWhole(response: ResponseLike): Promise<ResponseLike> {
  const { status, statusText, headers } = response;
  const body = await response.arrayBuffer();
  return new Response(body.byteLength > 0 ? body : null, { status, statusText, headers });
}

export interface ClientOptions extends Partial<RESTOptions> {
  token?: string;
  /** Runs ahead of every try, and can throw to stop it. */
  beforeEach?(): void;
}

/** Makes the discord.js clients, and sees every response of Discord's API. */
export class Http {
  /** Called for each response that Discord accepted, with its Date header and the request's `performance.now()`. */
  onSuccess: (date: string | null, sentAt: number) => void = () => {};
  /** Called for each failure that may not be the request's own: no response, a 5xx, a 429 or a block. */
  onSetback: () => void = () => {};
  private readonly pool: Pool;
  private readonly clients = new Map<ClientOptions, REST>();

  constructor(readonly api: string) {
    // Its connections have no bound, so no request ever queues behind one that hangs, where no time-out would run.
    const limits = { headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT, keepAliveMaxTimeout: LONGEST_IDLE };
    this.pool = new Pool(new URL(api).origin, limits);
  }

  /** A discord.js client. Call the result for each request, since `forgetRateLimits` replaces the client. */
  client(options: ClientOptions): () => REST {
    return () => {
      const rest = this.clients.get(options) ?? this.createClient(options);
      this.clients.set(options, rest);
      return rest;
    };
  }

  private createClient({ token, beforeEach, ...options }: ClientOptions): REST {
    const rest = new REST({
      api: this.api,
      agent: this.pool,
      // Channel requests have a pace of their own, and replies are exempt.
      globalRequestsPerSecond: Infinity,
      rejectOnRateLimit: isLongWait,
      // It keeps a queue for each channel, and for each late reply's token.
      handlerSweepInterval: MINUTE,
      makeRequest: async (url, init) => {
        beforeEach?.();
        const sentAt = performance.now();
        const response = await DefaultRestOptions.makeRequest(url, init).then(readWhole).catch(this.rethrow);
        const answer: Answer = { status: response.status, header: (name) => response.headers.get(name) };
        this.observe(answer, sentAt);
        const obstacle = obstacleIn(answer);
        if (obstacle) throw obstacle;
        return response;
      },
      ...options,
    });
    return token ? rest.setToken(token) : rest;
  }

  /** discord.js notes its rate limits by the host's clock, so after a jump they could last for a year. */
  forgetRateLimits(): void {
    for (const rest of this.clients.values()) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
    this.clients.clear();
  }

  observe(answer: Answer, sentAt: number): void {
    const { status } = answer;
    if (status < 300) this.onSuccess(answer.header('date'), sentAt);
    else if (status >= 500 || status === 429 || obstacleIn(answer)) this.onSetback();
  }

  readonly rethrow = (error: unknown): never => {
    this.onSetback();
    throw error;
  };
}
