import type { App } from '../app.js';
import type { Shards } from '../platform/db/shards.js';
import type { Logger } from '../platform/log.js';
import type { Clock } from '../platform/time.js';
import { Trouble } from '../platform/trouble.js';
import type { Uptime } from './uptime.js';

const INTERVAL = 500;

export interface TickerParts {
  app: App;
  uptime: Uptime;
  clock: Clock;
  log: Logger;
  /** The shards whose members can be answered right now. */
  servedShards(): Shards;
  beforeTick(): Promise<void>;
  afterTick(shards: Shards): void;
}

/** Ticks the app for the shards that are served, one tick at a time. */
export class Ticker {
  /** When a tick last went through. */
  lastTickAt = 0;
  private readonly trouble: Trouble;
  private running: Promise<void> | undefined;
  private readonly timer = setInterval(() => this.tick(), INTERVAL);

  constructor(private readonly parts: TickerParts) {
    this.trouble = new Trouble(parts.log, 'Scheduled work has recovered');
  }

  /** Runs a tick, or joins the one that is running. It never rejects. */
  tick(): Promise<void> {
    const { uptime, servedShards, clock } = this.parts;
    if (this.running) uptime.stillUp(servedShards().ids, clock());
    this.running ??= this.run().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    const { app, uptime, clock, servedShards, beforeTick, afterTick } = this.parts;
    await beforeTick();
    const shards = servedShards();
    if (shards.ids.length === 0) return app.hold();
    const now = clock();
    try {
      await uptime.record(shards, now, this.trouble.isOn);
      await app.tick(now, shards);
      this.trouble.end();
      this.lastTickAt = clock();
    } catch (error) {
      // The tick failed, so count the time since it began as an outage, even though the bot seemed to be up.
      uptime.backdate(shards.ids, now);
      this.trouble.note('Scheduled work is failing, and will be retried', { err: error }, 'error');
    }
    afterTick(shards);
  }
}
