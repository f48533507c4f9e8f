import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, INVALID_BODY, refuseIfAny } from './api-error.js';
import { botRoutes } from './bot-routes.js';
import { interactionRoutes } from './interaction-routes.js';
import { schemaProblems } from './schema.js';

export interface Fault {
  /** Tested against "METHOD /path". */
  on: RegExp;
  /** How many requests it hits. Default 1. */
  times?: number;
  /** Carry the request out before failing, as when Discord stores a post and then answers 500. */
  afterStoring?: boolean;
  /** Called when it strikes, before the response: the moment to kill the bot. */
  run?: () => unknown;
  delay?: number;
  hang?: boolean;
  status?: number;
  code?: number;
  /** Seconds, with status 429. With `html`, leave it out for no such header. */
  retryAfter?: number;
  /** Added to the response. */
  headers?: object;
  /** Answer with a web page, as Cloudflare does. */
  html?: boolean;
  /** Send `status` and the start of a body, and then cut the connection. */
  cutShort?: boolean;
}

async function readBody(raw: Buffer, type = '') {
  if (!type.startsWith('multipart/')) return { body: raw.length ? JSON.parse(raw.toString()) : undefined, files: [] };
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const files = [];
  for (const [, file] of form) {
    if (typeof file !== 'string') files.push({ name: file.name, data: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: JSON.parse(form.get('payload_json') as string), files };
}

function rateLimited(seconds: number, global = false) {
  const headers = { 'retry-after': String(seconds), ...(global && { 'x-ratelimit-global': 'true' }) };
  return { status: 429, headers, body: { message: 'You are being rate limited.', retry_after: seconds, global } };
}

/** Discord's REST API: authorisation, the global rate limit, the routes, and faults on request. */
export class LocalRest {
  requests = [];
  count = 0;
  /** Requests that were refused because the bot built them wrongly. */
  violations: string[] = [];
  faults: Fault[] = [];
  /** Milliseconds that Discord takes to answer anything but an interaction. */
  latency = 0;
  /** What a proxy makes of each Date header. */
  dateOf = (now: number) => now;
  private lastSecond: number[] = [];
  private hanging = [];
  private lastWatch = performance.now();
  private watch = setInterval(() => this.forgetIfStalled(), 20).unref();

  constructor(private discord) {}

  inject(fault: Fault) {
    const armed = { times: 1, ...fault };
    this.faults.push(armed);
    return armed;
  }

  /** Ends all faults, and cuts the requests that hang. */
  release() {
    this.faults = [];
    for (const outgoing of this.hanging.splice(0)) outgoing.destroy();
  }

  matching(pattern: RegExp) {
    return this.requests.filter(({ line }) => pattern.test(line));
  }

  async serve(incoming, outgoing) {
    const url = new URL(incoming.url, 'http://loopback');
    const path = decodeURIComponent(url.pathname.replace(/^\/api\/v10/, ''));
    const line = `${incoming.method} ${path}`;
    const raw = await buffer(incoming);
    // Noted before the parsing: uploads bring on full garbage collections here, which are not the bot's time.
    const at = performance.now();
    const content = await readBody(raw, incoming.headers['content-type']);
    const request = { method: incoming.method, path, line, query: url.searchParams, at, ...content };
    const record = { line, body: request.body, at, status: undefined };
    this.count++;
    if (this.discord.remembers) this.requests.push(record);

    const fault = this.faults.find(({ on, times }) => times > 0 && on.test(line));
    if (fault) fault.times--;
    let result = fault?.afterStoring ? this.carryOut(request, incoming.headers) : undefined;
    await fault?.run?.();
    if (fault?.hang) return void this.hanging.push(outgoing);
    if (fault?.delay) await sleep(fault.delay);
    if (fault?.cutShort) {
      outgoing.sendDate = false;
      outgoing.writeHead(fault.status, { 'content-type': 'application/json', ...fault.headers }).write('{');
      return void setTimeout(() => outgoing.destroy(), 50);
    }
    if (fault?.html) {
      record.status = fault.status;
      const wait = fault.retryAfter && { 'retry-after': String(fault.retryAfter) };
      return void outgoing.writeHead(fault.status, { 'content-type': 'text/html', ...wait }).end('<h1>Error 1015</h1>');
    }
    if (fault?.status === 429) result = rateLimited(fault.retryAfter ?? 1);
    else if (fault?.status)
      result = { status: fault.status, body: { code: fault.code ?? 0, message: 'Injected fault' } };
    result ??= path.startsWith('/attachments/') ? this.attachment(request, incoming.headers) : undefined;
    result ??= this.carryOut(request, incoming.headers);

    record.status = result.status;
    if (this.latency && !path.startsWith('/interactions')) await sleep(this.latency);
    outgoing.writeHead(result.status, {
      date: new Date(this.dateOf(this.discord.now())).toUTCString(),
      ...(result.body && { 'content-type': 'application/json' }),
      ...result.headers,
      ...fault?.headers,
    });
    outgoing.end(result.file ?? (result.body && JSON.stringify(result.body)));
  }

  /** The CDN, which goes by the signature in the address, and must never be sent the token. */
  private attachment({ line, path, query }, headers) {
    if (headers.authorization) this.violations.push(`${line}: The token was sent to the CDN`);
    const upload = this.discord.uploads.get(path.split('/')[2]);
    return upload?.signature === query.get('hm') ? { status: 200, file: upload.content } : { status: 404 };
  }

  private carryOut(request, headers) {
    if (request.line === 'GET /gateway') return { status: 200, body: { url: this.discord.gatewayUrl } };
    const isExempt = /^\/(interactions|webhooks)\//.test(request.path);
    if (!isExempt && headers.authorization !== `Bot ${this.discord.token}`) {
      return { status: 401, body: { code: 0, message: '401: Unauthorized' } };
    }
    if (!isExempt && this.isOverGlobalLimit()) return rateLimited(1, true);
    try {
      refuseIfAny(schemaProblems(request.method, request.path, request.query, request.body));
      for (const [method, pattern, handler] of isExempt ? interactionRoutes : botRoutes) {
        const match = method === request.method && pattern.exec(request.path);
        if (!match) continue;
        const body = handler(this.discord, request, ...match.slice(1));
        return { status: body ? 200 : 204, body };
      }
      throw new ApiError(404, INVALID_BODY, 'No such route');
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === INVALID_BODY) this.violations.push(`${request.line}: ${error.message}`);
      return { status: error.status, body: { code: error.code, message: error.message } };
    }
  }

  close() {
    clearInterval(this.watch);
  }

  /** Requests that piled up while this server was not running were not sent together, and are not held against the bot. */
  private forgetIfStalled() {
    if (performance.now() - this.lastWatch > 70) this.lastSecond = [];
    this.lastWatch = performance.now();
  }

  private isOverGlobalLimit() {
    this.forgetIfStalled();
    // By Discord's own clock, so that requests on either side of a jump do not count as one second's.
    const now = this.discord.now();
    this.lastSecond = this.lastSecond.filter((at) => at > now - 1000);
    return this.lastSecond.length >= 50 || !this.lastSecond.push(now);
  }
}
