import type { APIGatewayBotInfo } from 'discord.js';
import { createChannels } from '../adapters/discord/channels.js';
import type { DiscordClock } from '../adapters/discord/clock.js';
import { createDownload } from '../adapters/discord/download.js';
import { REFUSED_TOKEN } from '../adapters/discord/fatal.js';
import { Gateway } from '../adapters/discord/gateway.js';
import type { Http } from '../adapters/discord/http.js';
import type { Link } from '../adapters/discord/link.js';
import { createPace } from '../adapters/discord/pace.js';
import { createPacedRest } from '../adapters/discord/paced-rest.js';
import { ReplyLine } from '../adapters/discord/reply-line.js';
import { createResponder, type Responder } from '../adapters/discord/respond.js';
import { type App, createApp } from '../app.js';
import type { Config } from '../config.js';
import { capacityFor } from '../judge/capacity.js';
import type { Shards } from '../platform/db/shards.js';
import type { Storage } from '../platform/db/storage.js';
import { HostError } from '../platform/host-error.js';
import type { Host } from '../platform/interactions/command.js';
import type { Logger } from '../platform/log.js';
import { SECOND, within } from '../platform/time.js';
import type { Random } from '../puzzle/random.js';
import { Chores } from './chores.js';
import { Ticker } from './ticker.js';
import { Uptime } from './uptime.js';

export interface ServiceParts {
  config: Config;
  storage: Storage;
  http: Http;
  link: Link;
  time: DiscordClock;
  random: Random;
  log: Logger;
  fail(error: HostError): void;
}

/**
 * Runs the app on Discord: interactions come from the gateway, ticks from the ticker, and messages go out over REST.
 */
export class Service {
  readonly gateway: Gateway;
  readonly ticker: Ticker;
  readonly chores: Chores;
  private readonly app: App;
  private readonly line: ReplyLine;
  private readonly responder: Responder;

  constructor(
    private readonly parts: ServiceParts,
    gatewayInfo: APIGatewayBotInfo,
  ) {
    const { config, storage, http, link, time, random, log, fail } = parts;
    const { db } = storage;
    const clock = time.now;
    const host: Host = { privacyUrl: config.PRIVACY_URL, supportUrl: config.SUPPORT_URL };
    const gateway = new Gateway(config, { link, clock, log, fail });
    const rest = createPacedRest({
      http,
      link,
      token: config.DISCORD_TOKEN,
      waitForTurn: createPace(db, clock, config.SHARD_COUNT),
      onRefusedToken: () => fail(new HostError(REFUSED_TOKEN)),
    });
    const hasHeard = gateway.hasHeard.bind(gateway);
    const channels = createChannels(rest, clock);
    const runsAtOnce = capacityFor(config.RUN_CODE, log);
    const download = createDownload(log);
    const app = createApp({ storage, host, channels, download, hasHeard, runsAtOnce, clock, random, log });
    const uptime = new Uptime(db, app.recover);

    this.app = app;
    this.gateway = gateway;
    this.chores = new Chores({ app, host, storage, rest, clock, log });
    this.line = new ReplyLine(http);
    this.line.keepOpen(() => link.isUp);
    this.responder = createResponder({
      handle: app.handle,
      http,
      line: this.line,
      link,
      clock,
      log,
      onUnanswered: (since) => uptime.backdate(gateway.connectedShards().ids, since),
    });
    this.ticker = new Ticker({
      app,
      uptime,
      clock,
      log,
      servedShards: () => this.servedShards(),
      beforeTick: () => this.confirmTime(),
      afterTick: (shards) => this.chores.runDue(shards),
    });
    gateway.connect(gatewayInfo, {
      onInteraction: (interaction) => {
        // A resumed session replays what it missed. The member saw those fail, and may have tried again.
        if (time.admit(interaction.id)) this.responder.respond(interaction);
        else log.warn({ reference: interaction.id }, 'Dropped an interaction that arrived too late to answer');
      },
      onReady: (ready) => {
        // A new session may mean that the machine slept without any clock showing it, so the time must be confirmed
        // again.
        time.forgetProof();
        this.chores.noteReady(ready);
      },
      onDeaf: (shardId, since) => uptime.backdate([shardId], since),
    });
  }

  /** Ticks now, and waits until the work that this starts is done. */
  async settle(): Promise<void> {
    // Tick twice, since the first call may only join a tick that started before the work was due.
    await this.ticker.tick();
    await this.ticker.tick();
    await Promise.all([this.app.settle(), this.chores.settle()]);
  }

  /** Disconnects, and finishes the replies and posts in flight. */
  async stop(): Promise<void> {
    this.line.close();
    this.app.stopJudging();
    await Promise.all([this.gateway.close(), this.ticker.stop()]);
    this.app.hold();
    await Promise.all([this.responder.finish(), this.app.settle(), this.chores.settle()]);
  }

  private servedShards(): Shards {
    const connected = this.gateway.connectedShards();
    const { link, time } = this.parts;
    return link.isUp && !time.isInDoubt ? connected : { ...connected, ids: [] };
  }

  /** Asks Discord about a time that is in doubt. After a jump with no quick answer, the tick goes on by the old time. */
  private async confirmTime(): Promise<void> {
    const { time, http, link } = this.parts;
    if (time.isInDoubt) link.checkSoon();
    if (!time.takeJump()) return;
    http.forgetRateLimits();
    await within(2 * SECOND, link.check());
  }
}
