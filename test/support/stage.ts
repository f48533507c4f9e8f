import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { parseConfig } from '../../src/config.js';
import { openStorage } from '../../src/platform/db/open.js';
import { createLogger } from '../../src/platform/log.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { Bot } from '../../src/runtime/bot.js';
import { BotProcess, REGISTERED } from './bot-process.js';
import { scratchDatabase } from './database.js';
import { LocalDiscord } from './discord.js';
import { until } from './until.js';

export interface StageOptions {
  /** Where Discord's clock starts, as an ISO time. */
  at?: string;
  postgres?: boolean;
  /** A database that the test itself looks after. */
  url?: string;
}

/** A local Discord with one server, a database, a scratch folder, and the bots that run on them. */
export class Stage {
  guild;
  channel;
  /** The bot in this process, once started. */
  bot;
  logs = [];
  /** Every bot on this stage draws from it, so a test gets the same questions at each run. TEST_SEED gives others. */
  random = seededRandom(Number(process.env.TEST_SEED ?? 1));
  /** How far the host's clock is ahead of Discord's. */
  skew = 0;
  processes: BotProcess[] = [];
  private connection;

  private constructor(
    public discord: LocalDiscord,
    public folder: string,
    public database,
  ) {
    this.guild = discord.addGuild();
    this.channel = this.guild.general;
  }

  static async create({ at, postgres, url }: StageOptions = {}) {
    const discord = await LocalDiscord.start();
    const folder = mkdtempSync(join(tmpdir(), 'keypad-test-'));
    const database = url ? { url, drop: async () => {} } : await scratchDatabase(folder, postgres);
    if (at) discord.offset = Date.parse(at) - Date.now();
    return new Stage(discord, folder, database);
  }

  /** The test's own connection, for looking at what is stored. */
  db() {
    this.connection ??= openStorage(this.database.url).then(({ db }) => db);
    return this.connection;
  }

  async rows(table: string, where = {}) {
    return (await this.db())
      .selectFrom(table)
      .selectAll()
      .where((eb) => eb.and(where))
      .execute();
  }

  member(name: string, details = {}) {
    return this.discord.member(name, this.channel, details);
  }

  organiser(channel = this.channel, details = {}) {
    return this.discord.member('organiser', channel, { permissions: PermissionFlagsBits.ManageGuild, ...details });
  }

  /** Runs the bot in this process, on real discord.js. */
  async start(env = {}) {
    const { discord } = this;
    const config = parseConfig({
      DISCORD_TOKEN: discord.token,
      DATABASE_URL: this.database.url,
      // A backup starts a thread, which would double the cost of every day that a test passes.
      BACKUP_DAYS: '0',
      ...env,
      DISCORD_API_URL: discord.url,
    });
    const log = createLogger('info', discord.token, { write: (line) => this.logs.push(JSON.parse(line)) });
    const from = this.logs.length;
    this.bot = new Bot(config, () => discord.now() + this.skew, this.random, log);
    await until(() => this.logs.slice(from).some(({ msg }) => REGISTERED.test(msg)));
    await this.bot.settle();
  }

  async stop() {
    await this.bot?.stop();
    this.bot = undefined;
  }

  spawn(env = {}, args = ['start'], launch?: string[]) {
    const bot = new BotProcess(
      this.discord,
      this.folder,
      {
        DATABASE_URL: this.database.url,
        RANDOM_SEED: this.random() * 2 ** 32,
        CLOCK_OFFSET: this.discord.offset + this.skew,
        ...env,
      },
      args,
      launch,
    );
    this.processes = [...this.processes.filter(({ isRunning }) => isRunning), bot];
    return bot;
  }

  /** Moves every clock forward, by milliseconds or to an ISO time. To a bot, a jump is an outage. */
  async jump(by: number | string) {
    this.discord.offset += this.distance(by);
    await this.setSkew(this.skew);
  }

  /** Puts the host's clock this far ahead of Discord's, which stays as it is. */
  async setSkew(skew: number) {
    this.skew = skew;
    await Promise.all(this.processes.map((bot) => bot.setClock(this.discord.offset + skew)));
    await this.bot?.settle();
  }

  /** Like `jump`, but with the heartbeats that a running bot would have left meanwhile. */
  async pass(by: number | string) {
    await this.bot?.settle();
    const seen_at = this.discord.now() + this.distance(by);
    await (await this.db()).updateTable('heartbeats').set({ seen_at }).execute();
    await this.jump(by);
  }

  async close() {
    await Promise.all(this.processes.map((bot) => bot.kill()));
    this.discord.rest.release();
    await this.stop();
    await this.discord.close();
    await (await this.connection)?.destroy();
    await this.database.drop();
    rmSync(this.folder, { recursive: true });
  }

  private distance(by: number | string) {
    return typeof by === 'number' ? by : Date.parse(by) - this.discord.now();
  }
}
