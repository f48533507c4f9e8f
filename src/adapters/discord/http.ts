import {
  APIVersion,
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  type RateLimitData,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type ResponseLike,
  type RouteLike,
} from 'discord.js';
import { type Dispatcher, Pool, Response } from 'undici';
import { MINUTE, SECOND } from '../../platform/time.js';

/** discord.js's own limit. */
export const TIMEOUT = 15 * SECOND;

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

const JSON_HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };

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

/** Gathers a response without a stream or a Headers object, which would cost more than the reply itself. */
class Exchange implements Dispatcher.DispatchHandlers, Answer {
  status = 0;
  body = '';
  private rawHeaders: Buffer[] = [];

  constructor(
    private readonly resolve: (exchange: Exchange) => void,
    readonly onError: (error: Error) => void,
  ) {}

  readonly header = (name: string): string | null => {
    const index = this.rawHeaders.findIndex(
      (raw, at) => at % 2 === 0 && raw.length === name.length && raw.toString('latin1').toLowerCase() === name,
    );
    return index < 0 ? null : String(this.rawHeaders[index + 1]);
  };

  onConnect(): void {}

  onHeaders(status: number, rawHeaders: Buffer[]): boolean {
    this.status = status;
    this.rawHeaders = rawHeaders;
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.body += chunk;
    return true;
  }

  onComplete(): void {
    this.resolve(this);
  }
}

export interface ClientOptions extends Partial<RESTOptions> {
  token?: string;
  /** Runs ahead of every try, and can throw to stop it. */
  beforeEach?(): void;
}

/** Every request to Discord's API goes through here, so that every response is seen. */
export class Http {
  /** Called for each response that Discord accepted, with its Date header and the request's `performance.now()`. */
  onSuccess: (date: string | null, sentAt: number) => void = () => {};
  /** Called for each failure that may not be the request's own: no response, a 5xx, a 429 or a block. */
  onSetback: () => void = () => {};
  private readonly pool: Pool;
  private readonly prefix: string;
  private readonly clients = new Map<ClientOptions, REST>();

  constructor(private readonly api: string) {
    const { origin } = new URL(api);
    this.prefix = `${api.slice(origin.length)}/v${APIVersion}`;
    // Its connections have no bound, so no reply ever queues behind one that hangs, where no time-out would run.
    this.pool = new Pool(origin, { headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT });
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

  /**
   * Posts once, without the bot token and without discord.js's queue. A reply's first try uses it, since it costs a
   * fifth less than discord.js.
   */
  async post(route: RouteLike, json: object): Promise<Answer & { body: string }> {
    const request = {
      path: this.prefix + route,
      method: 'POST',
      headers: JSON_HEADERS,
      body: JSON.stringify(json),
    } as const;
    const sentAt = performance.now();
    const answer = await new Promise<Exchange>((resolve, reject) =>
      this.pool.dispatch(request, new Exchange(resolve, reject)),
    ).catch(this.rethrow);
    this.observe(answer, sentAt);
    return answer;
  }

  /** discord.js notes its rate limits by the host's clock, so after a jump they could last for a year. */
  forgetRateLimits(): void {
    for (const rest of this.clients.values()) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
    this.clients.clear();
  }

  private observe(answer: Answer, sentAt: number): void {
    const { status } = answer;
    if (status < 300) this.onSuccess(answer.header('date'), sentAt);
    else if (status >= 500 || status === 429 || obstacleIn(answer)) this.onSetback();
  }

  private readonly rethrow = (error: unknown): never => {
    this.onSetback();
    throw error;
  };
}
