import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordClock } from '../adapters/discord/clock.js';
import { Http } from '../adapters/discord/http.js';
import { Link } from '../adapters/discord/link.js';
import type { Config } from '../config.js';
import { openStorage, type Storage } from '../platform/db/open.js';
import { HostError, messageOf } from '../platform/host-error.js';
import type { Logger } from '../platform/log.js';
import { type Clock, doubling, SECOND, within } from '../platform/time.js';
import { Trouble } from '../platform/trouble.js';
import type { Random } from '../puzzle/random.js';
import { type Health, serveHealth } from './health.js';
import { Service } from './service.js';

/**
 * How long a stop may take, which is under the 10 seconds that Docker allows. Unfinished work resumes at the next
 * start.
 */
const STOP_PATIENCE = 8 * SECOND;

const DATABASE_PATIENCE = 2 * SECOND;
const OLDEST_TICK = 15 * SECOND;

/** The program's life: it waits for the database and for Discord, serves, reports its health, and stops. */
export class Bot {
  /** Rejects with a HostError when the bot cannot go on. It never resolves. */
  readonly failure: Promise<never>;
  private fail: (error: unknown) => void = () => {};
  private readonly time: DiscordClock;
  private readonly http: Http;
  private readonly link: Link;
  private readonly databaseTrouble: Trouble;
  private healthServer: Server | undefined;
  private storage: Storage | undefined;
  private service: Service | undefined;
  private isStopped = false;

  constructor(
    private readonly config: Config,
    hostClock: Clock,
    private readonly random: Random,
    private readonly log: Logger,
  ) {
    this.failure = new Promise((_resolve, reject) => {
      this.fail = reject;
    });
    this.time = new DiscordClock(hostClock, log);
    this.http = new Http(config.DISCORD_API_URL);
    this.link = new Link(config, this.http, this.fail, log);
    this.http.onSetback = () => this.link.checkSoon();
    this.http.onSuccess = (date, sentAt) => {
      this.time.readDate(date, sentAt);
      this.link.noteSuccess();
    };
    this.databaseTrouble = new Trouble(log, 'The database is well');
    this.start().catch(this.fail);
  }

  /** Ticks now, and waits until the work that this starts is done. */
  async settle(): Promise<void> {
    await this.service?.settle();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.healthServer?.close();
    this.link.close();
    const finish = async (): Promise<void> => {
      await this.service?.stop();
      await this.storage?.db.destroy();
    };
    await within(STOP_PATIENCE, finish());
  }

  private async start(): Promise<void> {
    const { config, http, link, time, random, log, fail } = this;
    const portSetting = config.HEALTH_PORT ? 'HEALTH_PORT' : 'PORT';
    const port = config[portSetting];
    if (port) this.healthServer = await serveHealth(port, portSetting, () => this.health());
    const storage = await this.waitForStorage();
    // Its response is also the clock's first word from Discord.
    const gatewayInfo = await link.gatewayInfo();
    if (!this.isStopped)
      this.service = new Service({ config, storage, http, link, time, random, log, fail }, gatewayInfo);
  }

  /** A small computer can boot before its router or its database server does, so this keeps trying. */
  private async waitForStorage(): Promise<Storage> {
    for (let failures = 0; !this.storage; failures++) {
      try {
        this.storage = await openStorage(this.config.DATABASE_URL, this.config.BACKUP_DAYS);
      } catch (error) {
        if (error instanceof HostError || this.isStopped) throw error;
        this.databaseTrouble.note('Cannot open the database; trying again until it answers', {
          cause: messageOf(error),
        });
        await sleep(doubling(SECOND, failures, 15 * SECOND));
      }
    }
    const { name, isNew, migration } = this.storage;
    this.log.info(`Using ${isNew ? 'a new, empty' : 'the existing'} database: ${name}`);
    if (migration) this.log.info(migration);
    this.databaseTrouble.end();
    return this.storage;
  }

  private async health(): Promise<Health> {
    const { service, storage } = this;
    const database = storage && (await within(DATABASE_PATIENCE, this.checkStorage(storage)));
    const lastTickAt = service?.ticker.lastTickAt ?? 0;
    const parts = {
      gateway: service?.gateway.isConnected ?? false,
      api: this.link.isUp,
      commands: service?.chores.areCommandsWorking ?? false,
      database: database ?? false,
      scheduler: this.time.now() - lastTickAt < OLDEST_TICK,
    };
    return { parts, lastTickAt };
  }

  private async checkStorage(storage: Storage): Promise<boolean> {
    try {
      await storage.check();
      this.databaseTrouble.end();
      return true;
    } catch (error) {
      this.databaseTrouble.note('The database fails its health check', { cause: messageOf(error) }, 'error');
      return false;
    }
  }
}
