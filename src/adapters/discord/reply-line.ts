import { APIVersion, DefaultUserAgent, type RequestData, type RouteLike, Routes } from 'discord.js';
import { type Dispatcher, Pool } from 'undici';
import { SECOND, within } from '../../platform/time.js';
import { type Answer, type Http, TIMEOUT } from './http.js';
import { multipartOf } from './multipart.js';

/** Cloudflare closes a connection after 400 seconds of quiet, and many proxies do after 60. */
const KEEP_OPEN_EVERY = 45 * SECOND;

/** A request with no answer after this long may be on a connection that a router has forgotten. */
const PATIENCE = SECOND;
/** Bytes a millisecond on a slow home line. A request with a file gets that much longer. */
const SLOW_UPLOAD = 250;

const HEADERS = { 'user-agent': DefaultUserAgent };
const JSON_HEADERS = { ...HEADERS, 'content-type': 'application/json' };

/** Gathers a response without a stream or a Headers object, which would cost more than the reply itself. */
class Exchange implements Dispatcher.DispatchHandlers, Answer {
  status = 0;
  body = '';
  /** If the request was sent twice: whether Discord took either copy. This is only the quicker of their answers. */
  wasEitherTaken: Promise<boolean> | undefined;
  readonly sentAt = performance.now();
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

/**
 * Carries each interaction's first response on a connection that is kept open, so that a reply in a quiet server waits
 * for no TCP or TLS handshake. Such a connection can die unnoticed, so a request that gets no answer is sent again on a
 * new one. That is safe here alone: Discord takes one first response and refuses the other. Posts never come this way.
 */
export class ReplyLine {
  private readonly origin: string;
  private readonly prefix: string;
  private pool: Pool;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly http: Http,
    private readonly keepOpenEvery = KEEP_OPEN_EVERY,
  ) {
    this.origin = new URL(http.api).origin;
    this.prefix = `${http.api.slice(this.origin.length)}/v${APIVersion}`;
    this.pool = this.newPool();
  }

  /** Opens a connection, and keeps it in use with a request that needs no token. `mayAsk` is false during a ban. */
  keepOpen(mayAsk: () => boolean): void {
    const ask = async (): Promise<void> => {
      if (!mayAsk()) return;
      const request = { method: 'GET', path: this.prefix + Routes.gateway(), headers: HEADERS } as const;
      // A cache may give this answer, so its success and its Date say nothing about Discord.
      const answer = await this.send(request, PATIENCE).catch(() => undefined);
      if (answer?.status !== 200) this.http.onSetback();
    };
    this.timer = setInterval(ask, this.keepOpenEvery);
    void ask();
  }

  /** Posts without the bot token and without discord.js's queue, which saves a fifth of a reply's CPU time. */
  async post(route: RouteLike, json: object, files: RequestData['files']): Promise<Exchange> {
    const multipart = files?.length ? multipartOf(json, files) : undefined;
    const body = multipart?.body ?? JSON.stringify(json);
    const headers = multipart ? { ...HEADERS, ...multipart.headers } : JSON_HEADERS;
    const request = { method: 'POST', path: this.prefix + route, headers, body } as const;
    const answer = await this.send(request, PATIENCE + Math.floor(body.length / SLOW_UPLOAD)).catch(this.http.rethrow);
    this.http.observe(answer, answer.sentAt);
    return answer;
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** Its connections have no bound, so no reply ever queues behind one that hangs, where no time-out would run. */
  private newPool(): Pool {
    const keepAliveTimeout = 2 * this.keepOpenEvery;
    return new Pool(this.origin, { headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT, keepAliveTimeout });
  }

  private async send(request: Dispatcher.DispatchOptions, patience: number): Promise<Exchange> {
    const { pool } = this;
    const first = this.dispatch(request);
    const answer = await within(patience, first);
    if (answer) return answer;
    // A router that has forgotten one connection has probably forgotten them all.
    if (this.pool === pool) {
      this.pool = this.newPool();
      void pool.close();
    }
    const copies = [first, this.dispatch(request)];
    const wasEitherTaken = Promise.allSettled(copies).then((ends) =>
      ends.some((end) => end.status === 'fulfilled' && end.value.status < 300),
    );
    return Object.assign(await Promise.any(copies), { wasEitherTaken });
  }

  private dispatch(request: Dispatcher.DispatchOptions): Promise<Exchange> {
    return new Promise((resolve, reject) => this.pool.dispatch(request, new Exchange(resolve, reject)));
  }
}
