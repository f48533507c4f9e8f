import {
  type FetchingStrategyOptions,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { type GatewayDispatchPayload, GatewayOpcodes } from 'discord.js';
import { messageOf } from '../../platform/host-error.js';
import { SECOND, within } from '../../platform/time.js';
import { SingleUseSocket } from './single-use-socket.js';

/** Discord acknowledges a heartbeat every 41 seconds, so a live connection is never quiet for longer than this. */
export const LONGEST_QUIET = 45 * SECOND;
export const ACK_PATIENCE = 5 * SECOND;

/** The library limits its wait for a new session, but would wait for a resumed one for ever. */
const RESUME_PATIENCE = 15 * SECOND;

const NO_CLOSE_FRAME = 1006;

export interface Loss {
  cause: string;
  code?: number;
  /** Whether it may have been dead for some time before anyone could tell. */
  wasSilent: boolean;
}

export interface ConnectionParts {
  id: number;
  options: FetchingStrategyOptions;
  throttler: IIdentifyThrottler;
  /** Outlives the connection, so that the next one can resume. */
  session: { info: SessionInfo | null };
  onHeard(): void;
  onReady(): void;
  onDispatch(payload: GatewayDispatchPayload): void;
}

/**
 * One socket to the gateway, from its opening to its loss. @discordjs/ws speaks the protocol, but may not reconnect:
 * it would try twice a second, with no log line and no regard for the limit on session starts. `Shard` reconnects.
 */
export class Connection {
  readonly lost: Promise<Loss>;
  isReady = false;
  private isLost = false;
  private isGreeted = false;
  private resumeTimer: NodeJS.Timeout | undefined;
  private report: (loss: Loss) => void = () => {};
  private readonly socket: SingleUseSocket;
  private readonly quiet = setTimeout(() => this.ping(), LONGEST_QUIET);
  private pinging: { answered: Promise<void>; resolve(): void; timer: NodeJS.Timeout } | undefined;

  constructor(private readonly parts: ConnectionParts) {
    const { id, options, throttler, session } = parts;
    this.lost = new Promise((resolve) => {
      this.report = resolve;
    });
    this.socket = new SingleUseSocket(
      {
        options,
        retrieveSessionInfo: () => session.info,
        updateSessionInfo: (_id, info) => {
          // A socket that does not reconnect always gives up its session. Only `onSessionEnded` means that it is over.
          if (info) session.info = info;
        },
        waitForIdentify: (_id, signal) => throttler.waitForIdentify(id, signal),
      },
      id,
      {
        onSessionEnded: () => {
          session.info = null;
        },
        // No Closed event comes when Discord asks for a reconnection and hangs up in the same moment.
        onDestroyed: () => this.lose({ cause: 'Discord ended the connection', wasSilent: false }),
      },
    );
    const noteReady = (): void => {
      clearTimeout(this.resumeTimer);
      this.isReady = !this.isLost;
      parts.onReady();
    };
    this.socket
      .on(WebSocketShardEvents.Hello, () => {
        this.isGreeted = true;
        if (this.isLost) void this.hangUp();
        else if (session.info) this.resumeTimer = setTimeout(() => this.abandonSession(), RESUME_PATIENCE);
      })
      .on(WebSocketShardEvents.Ready, noteReady)
      .on(WebSocketShardEvents.Resumed, noteReady)
      .on(WebSocketShardEvents.HeartbeatComplete, () => this.noteHeard())
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        this.noteHeard();
        parts.onDispatch(data);
      })
      .on(WebSocketShardEvents.Error, ({ error }) => this.lose({ cause: messageOf(error), wasSilent: false }))
      .on(WebSocketShardEvents.Closed, ({ code }) => {
        const wasSilent = code === NO_CLOSE_FRAME;
        this.lose({
          cause: `The connection ${wasSilent ? 'failed' : 'was closed'} with code ${code}`,
          code,
          wasSilent,
        });
      });
    // A failure to connect also arrives as an Error or a Closed event, above.
    this.socket.connect().catch(() => {});
  }

  /** Sends a heartbeat. Resolves when anything is heard, or when the connection is given up for its silence. */
  ping(): Promise<void> {
    if (this.isLost) return Promise.resolve();
    if (!this.pinging) {
      let resolve = (): void => {};
      const answered = new Promise<void>((done) => {
        resolve = done;
      });
      // If this process was frozen, the timer fires with the answer still unread. setImmediate lets that be read first.
      const timer = setTimeout(() => setImmediate(() => this.pinging && this.giveUp()), ACK_PATIENCE);
      this.pinging = { answered, resolve, timer };
      this.socket.send({ op: GatewayOpcodes.Heartbeat, d: this.parts.session.info?.sequence ?? null }).catch(() => {});
    }
    return this.pinging.answered;
  }

  async close(): Promise<void> {
    const wasOpen = !this.isLost;
    this.lose({ cause: 'Stopping', wasSilent: false });
    if (wasOpen) await within(SECOND, this.hangUp());
  }

  private abandonSession(): void {
    this.lose({ cause: 'Discord did not resume the session', wasSilent: false });
    // A normal close ends the session, so the next connection starts a new one.
    void this.hangUp();
  }

  private giveUp(): void {
    this.lose({ cause: 'A heartbeat went unanswered', wasSilent: true });
    void this.hangUp(WebSocketShardDestroyRecovery.Resume);
  }

  /** The library cannot close a socket that is still opening, so that one is hung up when Discord's Hello arrives. */
  private async hangUp(recover?: WebSocketShardDestroyRecovery): Promise<void> {
    if (this.isGreeted) await this.socket.destroy({ recover });
  }

  private noteHeard(): void {
    if (this.isLost) return;
    this.quiet.refresh();
    this.parts.onHeard();
    this.endPing();
  }

  private endPing(): void {
    clearTimeout(this.pinging?.timer);
    this.pinging?.resolve();
    this.pinging = undefined;
  }

  private lose(loss: Loss): void {
    this.isLost = true;
    this.isReady = false;
    clearTimeout(this.quiet);
    clearTimeout(this.resumeTimer);
    this.endPing();
    this.report(loss);
  }
}
