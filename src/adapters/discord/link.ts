import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Config } from '../../config.js';
import { HostError, messageOf } from '../../platform/host-error.js';
import type { Logger } from '../../platform/log.js';
import { doubling, MINUTE, SECOND } from '../../platform/time.js';
import { Trouble } from '../../platform/trouble.js';
import { REFUSED_TOKEN } from './fatal.js';
import { asObstacle, Blocked, type Http, RateLimited, TIMEOUT, withDeadline } from './http.js';

/** However many requests fail, they prompt one check in this time. */
const DOUBT_GAP = 2 * SECOND;

/** Checks take no turn with the other requests, since turns come from the database. This keeps them under the limit. */
const CHECK_GAP = 25;

/** A ban can ask for a day. It can also end early, when a home router gets a new address. */
const LONGEST_WAIT = 10 * MINUTE;

/**
 * Whether Discord's API is taking this bot's requests. One failed request proves nothing, so it only prompts a check:
 * a `GET /gateway/bot`. If that fails too, the link is down, and is checked with a back-off until anything succeeds.
 */
export class Link {
  private readonly rest: () => REST;
  private readonly trouble: Trouble;
  private readonly events = new EventEmitter<{ info: [APIGatewayBotInfo] }>().setMaxListeners(0);
  private checking: Promise<void> | undefined;
  private checkedAt = -Infinity;
  private doubtedAt = -Infinity;
  private nextCheck: NodeJS.Timeout | undefined;
  private failures = 0;
  private hasBeenUp = false;
  private isClosed = false;

  constructor(
    private readonly config: Config,
    http: Http,
    private readonly fail: (error: HostError) => void,
    log: Logger,
  ) {
    this.rest = http.client({ token: config.DISCORD_TOKEN, retries: 1 });
    this.trouble = new Trouble(log, 'Discord is taking requests again');
  }

  get isUp(): boolean {
    return !this.trouble.isOn;
  }

  /** Waits, for as long as it takes, for Discord to say where the gateway is and how many sessions may start. */
  async gatewayInfo(): Promise<APIGatewayBotInfo> {
    const told = once(this.events, 'info');
    if (!this.nextCheck) void this.check();
    return (await told)[0];
  }

  noteSuccess(): void {
    if (this.isUp) return;
    this.trouble.end();
    this.cancelNextCheck();
    if (!this.checking && this.events.listenerCount('info') > 0) this.checkIn(DOUBT_GAP);
  }

  /** Prompts a check, unless one is already planned. */
  checkSoon(): void {
    if (this.checking || this.nextCheck) return;
    this.doubtedAt = Math.max(performance.now(), this.doubtedAt + DOUBT_GAP);
    this.checkIn(this.doubtedAt - performance.now());
  }

  /** Checks now, or joins the check that is on its way. It never rejects. */
  check(): Promise<void> {
    this.cancelNextCheck();
    this.checking ??= this.ask().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  close(): void {
    this.isClosed = true;
    this.cancelNextCheck();
  }

  private cancelNextCheck(): void {
    clearTimeout(this.nextCheck);
    this.nextCheck = undefined;
  }

  private checkIn(delay: number): void {
    if (!this.isClosed) this.nextCheck = setTimeout(() => this.check(), Math.max(0, delay));
  }

  private async ask(): Promise<void> {
    const wait = this.checkedAt + CHECK_GAP - performance.now();
    if (wait > 0) await sleep(wait);
    this.checkedAt = performance.now();
    try {
      const info = (await withDeadline(TIMEOUT, (signal) =>
        this.rest().get(Routes.gatewayBot(), { signal }),
      )) as APIGatewayBotInfo;
      if (!info.session_start_limit) throw new Blocked(200);
      this.failures = 0;
      this.hasBeenUp = true;
      this.events.emit('info', info);
    } catch (error) {
      this.noteFailedCheck(asObstacle(error));
    }
  }

  private noteFailedCheck(error: unknown): void {
    const status = error instanceof DiscordAPIError || error instanceof Blocked ? error.status : undefined;
    const { host } = new URL(this.config.DISCORD_API_URL);
    const isBadToken = error instanceof DiscordAPIError && status === 401;
    if (isBadToken || ((status === 404 || status === 200) && !this.hasBeenUp)) {
      const notTheApi = `${host} does not serve Discord’s API there. Check DISCORD_API_URL, or leave it out.`;
      this.fail(new HostError(isBadToken ? REFUSED_TOKEN : notTheApi));
      return;
    }
    const isBan = error instanceof RateLimited || status === 403;
    const message = isBan
      ? 'Discord or Cloudflare is refusing this machine’s address, as in a temporary ban. Posts wait until that ends'
      : 'Cannot reach Discord; trying again until it answers';
    this.trouble.note(message, { host, cause: messageOf(error) });
    const asked = error instanceof RateLimited ? Math.min(error.retryAfter, LONGEST_WAIT) : 0;
    this.checkIn(Math.max(asked, doubling(SECOND, this.failures++, isBan ? MINUTE : 10 * SECOND)));
  }
}
