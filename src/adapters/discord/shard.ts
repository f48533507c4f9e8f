import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultWebSocketManagerOptions, type IIdentifyThrottler } from '@discordjs/ws';
import type { APIGatewayBotInfo, GatewayDispatchPayload } from 'discord.js';
import { HostError } from '../../platform/host-error.js';
import type { Logger } from '../../platform/log.js';
import { type Clock, doubling, MINUTE, SECOND, within } from '../../platform/time.js';
import { Trouble } from '../../platform/trouble.js';
import { ACK_PATIENCE, Connection, type ConnectionParts, LONGEST_QUIET } from './connection.js';
import { FATAL_CLOSES } from './fatal.js';
import type { Link } from './link.js';

// A failing gateway can accept a connection and close it at once. So the log says that the gateway is back only after
// COUNTS_AS_BACK, and the back-off returns to its shortest wait only after COUNTS_AS_STEADY.
const COUNTS_AS_BACK = 2 * SECOND;
const COUNTS_AS_STEADY = 30 * SECOND;

/** A session is resumed at an address of its own, which can stay broken while new sessions work. */
const MOST_FAILED_RESUMES = 4;

/** Using the last of the day's session starts makes Discord reset the token. */
const SPARE_STARTS = 1;

/**
 * The handshake's limit is on each of its steps. The limit for Hello must outlast them all: if it ends first, the
 * library stops listening to a socket that is still opening, and that socket's error would end the process.
 */
const TIMEOUTS = { handshakeTimeout: 10 * SECOND, helloTimeout: MINUTE };

export interface ShardParts {
  token: string;
  shardCount: number;
  throttler: IIdentifyThrottler;
  link: Link;
  clock: Clock;
  log: Logger;
  onDispatch(payload: GatewayDispatchPayload): void;
  /** The connection died unnoticed, some time after `since`. */
  onDeaf(shardId: number, since: number): void;
  fail(error: HostError): void;
}

/** Keeps exactly one connection for one shard: when it is lost, the next is opened, after a back-off. */
export class Shard {
  private connection: Connection | undefined;
  private session: ConnectionParts['session'] = { info: null };
  private triesSinceReady = 0;
  private heardAt = 0;
  private isClosed = false;
  private readonly trouble: Trouble;

  constructor(
    readonly id: number,
    private readonly parts: ShardParts,
  ) {
    this.trouble = new Trouble(parts.log.child({ shard: id }), 'The gateway is back');
  }

  get isReady(): boolean {
    return this.connection?.isReady ?? false;
  }

  async keepConnected(firstInfo: APIGatewayBotInfo): Promise<void> {
    let failures = 0;
    for (let info = firstInfo; !this.isClosed; ) {
      const startedAt = performance.now();
      if (this.session.info || this.mayStartSession(info)) await this.connectOnce(info);
      if (this.isClosed) return;
      if (performance.now() - startedAt > COUNTS_AS_STEADY) failures = 0;
      if (this.triesSinceReady >= MOST_FAILED_RESUMES) this.session = { info: null };
      await sleep(doubling(SECOND / 2, failures++, MINUTE / 2));
      if (!this.session.info && !this.isClosed) info = await this.parts.link.gatewayInfo();
    }
  }

  /** Whether the connection is known to have been alive at `time`. If need be, it asks Discord for a sign. */
  async wasAliveAt(time: number): Promise<boolean> {
    if (this.heardAt < time && this.connection) await within(SECOND, this.connection.ping());
    return this.heardAt >= time;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.connection?.close();
  }

  private mayStartSession({ session_start_limit: { remaining, reset_after } }: APIGatewayBotInfo): boolean {
    if (remaining > SPARE_STARTS) return true;
    this.trouble.note(
      'Discord’s daily limit on session starts is used up, so the gateway waits for it to reset. Is another copy of the bot restarting in a loop?',
      { minutesLeft: Math.ceil(reset_after / MINUTE) },
    );
    return false;
  }

  /** Resolves when the connection is lost. */
  private async connectOnce(gatewayInformation: APIGatewayBotInfo): Promise<void> {
    const { token, shardCount, throttler, clock, onDispatch, onDeaf, fail } = this.parts;
    let backTimer: NodeJS.Timeout | undefined;
    // A copy, since a lost connection may still write to its own while it shuts down.
    this.session = { ...this.session };
    this.triesSinceReady++;
    this.connection = new Connection({
      id: this.id,
      options: { ...DefaultWebSocketManagerOptions, ...TIMEOUTS, token, intents: 0, shardCount, gatewayInformation },
      throttler,
      session: this.session,
      onDispatch,
      onHeard: () => {
        this.heardAt = clock();
      },
      onReady: () => {
        this.triesSinceReady = 0;
        backTimer ??= setTimeout(() => this.trouble.end(), COUNTS_AS_BACK);
      },
    });
    const { cause, code = 0, wasSilent } = await this.connection.lost;
    clearTimeout(backTimer);
    if (this.isClosed) return;
    if (FATAL_CLOSES[code]) {
      this.isClosed = true;
      return fail(new HostError(`${FATAL_CLOSES[code]} (Gateway close code ${code}.)`));
    }
    const wasReady = this.triesSinceReady === 0;
    if (wasSilent && wasReady) onDeaf(this.id, Math.max(this.heardAt, clock() - LONGEST_QUIET - ACK_PATIENCE));
    this.trouble.note('The gateway connection is lost; trying again until it is back', { cause });
  }
}
