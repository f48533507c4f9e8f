import {
  type APIApplication,
  type GatewayReadyDispatchData,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord.js';
import type { PacedRest } from '../adapters/discord/paced-rest.js';
import { registerCommands } from '../adapters/discord/register.js';
import type { App } from '../app.js';
import { noteRemovals } from '../features/privacy/removal.js';
import type { Shards } from '../platform/db/shards.js';
import type { Storage } from '../platform/db/storage.js';
import type { Host } from '../platform/interactions/command.js';
import { inviteLink } from '../platform/interactions/server.js';
import type { Logger } from '../platform/log.js';
import { type Clock, DAY, doubling, HOUR, MINUTE, SECOND } from '../platform/time.js';

const GUILDS_A_PAGE = 200;

export interface ChoresParts {
  app: App;
  /** Its owner is filled in here. */
  host: Host;
  storage: Storage;
  rest: PacedRest;
  clock: Clock;
  log: Logger;
}

interface Chore {
  name: string;
  every: number;
  dueAt: number;
  failures: number;
  running?: Promise<void>;
  run(botId: string): Promise<void>;
}

/** The slow, rare work that runs beside the ticks. A chore that fails is retried with a back-off. */
export class Chores {
  areCommandsRegistered = false;
  private botId: string | undefined;
  private shards: Shards = { count: 1, ids: [] };
  /** The servers in each shard's last READY, which also lists those that are in an outage. */
  private readonly greeted = new Map<number, { at: number; guildIds: string[] }>();
  private readonly list: Chore[];

  constructor(private readonly parts: ChoresParts) {
    const { app, clock } = parts;
    const chore = (name: string, delay: number, every: number, run: Chore['run']): Chore => ({
      name,
      every,
      run,
      dueAt: clock() + delay,
      failures: 0,
    });
    this.list = [
      chore('register the commands', 0, Infinity, (botId) => this.register(botId)),
      chore('learn who owns the application', 0, DAY, () => this.findOwner()),
      // These wait, so that a start is spent on overdue posts and replies.
      chore('delete old data', MINUTE, 6 * HOUR, () => app.prune(clock())),
      chore('check which servers have the bot', MINUTE, 6 * HOUR, (botId) => this.checkServers(botId)),
      chore('back up the database', MINUTE, HOUR, () => this.backUp()),
    ];
  }

  noteReady({ application, guilds, shard }: GatewayReadyDispatchData): void {
    if (!this.botId) this.parts.log.info(`Connected. Add the bot to a server: ${inviteLink(application.id)}`);
    this.botId = application.id;
    this.greeted.set(shard?.[0] ?? 0, { at: this.parts.clock(), guildIds: guilds.map(({ id }) => id) });
    this.runDue(this.shards);
  }

  runDue(shards: Shards): void {
    this.shards = shards;
    const { botId } = this;
    if (!botId) return;
    for (const chore of this.list) {
      if (chore.dueAt <= this.parts.clock()) chore.running ??= this.run(chore, botId);
    }
  }

  async settle(): Promise<void> {
    await Promise.all(this.list.map(({ running }) => running));
  }

  private async run(chore: Chore, botId: string): Promise<void> {
    const { clock, log } = this.parts;
    try {
      await chore.run(botId);
      chore.failures = 0;
      chore.dueAt = clock() + chore.every;
    } catch (error) {
      log.error({ err: error }, `Could not ${chore.name}; trying again later`);
      chore.dueAt = clock() + doubling(SECOND, chore.failures++, 5 * MINUTE);
    }
    chore.running = undefined;
  }

  private async register(botId: string): Promise<void> {
    const { rest, app, log } = this.parts;
    for (const { name, id } of await registerCommands(rest, botId, app.definitions, log)) app.commandIds.set(name, id);
    this.areCommandsRegistered = true;
  }

  /** For an application that a team owns, `owner` is a stand-in account that nobody reads. */
  private async findOwner(): Promise<void> {
    const { owner, team } = await this.parts.rest<APIApplication>('get', Routes.currentApplication());
    const user = team ? team.members.find((member) => member.user.id === team.owner_user_id)?.user : owner;
    this.parts.host.owner = user && { id: user.id, name: user.username };
  }

  /** Of several processes, the one with the first shard does this. It is too much work to retry within the hour. */
  private async backUp(): Promise<void> {
    const { storage, clock, log } = this.parts;
    if (!this.shards.ids.includes(0)) return;
    try {
      const path = await storage.backUpDaily(clock());
      if (path) log.info(`Backed up the database to ${path}`);
    } catch (error) {
      log.error({ err: error }, 'Could not back up the database; trying again in an hour');
    }
  }

  /** With no intents the bot hears of no removal, so it asks. A listing that fails part way changes nothing. */
  private async checkServers(botId: string): Promise<void> {
    const { storage, rest, clock } = this.parts;
    const { shards } = this;
    if (shards.ids.length === 0) throw new Error('No shard is connected');
    await noteRemovals(storage.db, { botId, shards, now: clock() }, async () => {
      const present = [...this.greeted.values()].flatMap(({ at, guildIds }) => (clock() - at < DAY ? guildIds : []));
      for (let after: string | undefined = '0'; after; ) {
        const query: URLSearchParams = new URLSearchParams({ after, limit: String(GUILDS_A_PAGE) });
        const page: RESTGetAPICurrentUserGuildsResult = await rest('get', Routes.userGuilds(), { query });
        present.push(...page.map(({ id }) => id));
        after = page.length === GUILDS_A_PAGE ? page.at(-1)?.id : undefined;
      }
      return new Set(present);
    });
  }
}
