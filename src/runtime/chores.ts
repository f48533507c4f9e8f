import {
  type APIApplication,
  type GatewayReadyDispatchData,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord.js';
import type { PacedRest } from '../adapters/discord/paced-rest.js';
import { allowsUserInstall, registerCommands, withoutUserInstall } from '../adapters/discord/register.js';
import type { App } from '../app.js';
import { noteRemovals } from '../features/privacy/removal.js';
import type { Shards } from '../platform/db/shards.js';
import type { Storage } from '../platform/db/storage.js';
import type { Host } from '../platform/interactions/command.js';
import { inviteLink } from '../platform/interactions/server.js';
import type { Logger } from '../platform/log.js';
import { type Clock, DAY, doubling, HOUR, MINUTE, SECOND } from '../platform/time.js';
import { Trouble } from '../platform/trouble.js';

const GUILDS_A_PAGE = 200;

/** How soon a change in the Developer Portal is noticed. */
const PORTAL_INTERVAL = 5 * MINUTE;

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
  /** It is due once the clock is `wait` away from `since`, either way, so a clock that is set back cannot stall it. */
  since: number;
  wait: number;
  failures: number;
  running?: Promise<void>;
  run(botId: string): Promise<void>;
}

/** The slow, rare work that runs beside the ticks. A chore that fails is retried with a back-off. */
export class Chores {
  /** The install types for which the commands have been registered. */
  private registeredFor: 'servers' | 'serversAndUsers' | undefined;
  private readonly endpoint: Trouble;
  private readonly registration: Chore;
  private botId: string | undefined;
  private shards: Shards = { count: 1, ids: [] };
  /** The servers that Discord listed in each shard's last READY event, including those that were unavailable. */
  private readonly greeted = new Map<number, { at: number; guildIds: string[] }>();
  private readonly list: Chore[];

  constructor(private readonly parts: ChoresParts) {
    const { app, clock, log } = parts;
    this.endpoint = new Trouble(log, 'The Interactions Endpoint URL is cleared, so commands reach the bot again');
    const chore = (name: string, delay: number, every: number, run: Chore['run']): Chore => ({
      name,
      every,
      run,
      since: clock(),
      wait: delay,
      failures: 0,
    });
    this.registration = chore('register the commands', 0, PORTAL_INTERVAL, (botId) => this.followPortal(botId));
    this.list = [
      this.registration,
      // These wait, so that a start is spent on overdue posts and replies.
      chore('delete old data', MINUTE, 6 * HOUR, () => app.prune(clock())),
      chore('check which servers have the bot', MINUTE, 6 * HOUR, (botId) => this.checkServers(botId)),
      chore('back up the database', MINUTE, HOUR, () => this.backUp()),
    ];
  }

  get areCommandsWorking(): boolean {
    return this.registeredFor !== undefined && !this.endpoint.isOn;
  }

  noteReady({ application, guilds, shard }: GatewayReadyDispatchData): void {
    if (!this.botId) this.parts.log.info(`Connected. Add the bot to a server: ${inviteLink(application.id)}`);
    this.botId = application.id;
    this.greeted.set(shard?.[0] ?? 0, { at: this.parts.clock(), guildIds: guilds.map(({ id }) => id) });
    // Register the commands at once. The other chores wait for a tick, which runs only once the clock is trusted.
    this.runIfDue(this.registration);
  }

  runDue(shards: Shards): void {
    this.shards = shards;
    for (const chore of this.list) this.runIfDue(chore);
  }

  async settle(): Promise<void> {
    await Promise.all(this.list.map(({ running }) => running));
  }

  private runIfDue(chore: Chore): void {
    const isDue = Math.abs(this.parts.clock() - chore.since) >= chore.wait;
    if (isDue && this.botId) chore.running ??= this.run(chore, this.botId);
  }

  private async run(chore: Chore, botId: string): Promise<void> {
    const { clock, log } = this.parts;
    try {
      await chore.run(botId);
      chore.failures = 0;
      chore.wait = chore.every;
    } catch (error) {
      log.error({ err: error }, `Could not ${chore.name}; trying again later`);
      chore.wait = doubling(SECOND, chore.failures++, 5 * MINUTE);
    }
    chore.since = clock();
    chore.running = undefined;
  }

  /** Reads the application's settings, which the host can change at any time, and registers the commands to suit. */
  private async followPortal(botId: string): Promise<void> {
    const { rest, app, log } = this.parts;
    const application = await rest<APIApplication>('get', Routes.currentApplication());
    this.noteOwner(application);
    if (application.interactions_endpoint_url) {
      const message =
        'Discord sends every command to the application’s Interactions Endpoint URL, so none reaches the bot. In the Developer Portal, under General Information, clear that field and save. The bot notices within 5 minutes';
      this.endpoint.note(message, { host: new URL(application.interactions_endpoint_url).host }, 'error');
    } else {
      this.endpoint.end();
    }

    const installs = allowsUserInstall(application) ? 'serversAndUsers' : 'servers';
    if (installs === this.registeredFor) return;
    const definitions = installs === 'servers' ? app.definitions.map(withoutUserInstall) : app.definitions;
    for (const { name, id } of await registerCommands(rest, botId, definitions, log)) app.commandIds.set(name, id);
    this.registeredFor = installs;
    if (installs === 'servers') {
      log.warn(
        'User Install is off, so the commands work only in servers that have the bot, and in its DMs. To offer them everywhere, tick User Install in the Developer Portal, under Installation',
      );
    }
  }

  /**
   * Notes whom members can contact. If a team owns the application, `owner` is a placeholder account that nobody reads.
   */
  private noteOwner({ owner, team }: APIApplication): void {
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

  /**
   * Asks Discord which servers the bot is in, since a bot without intents is not told when it is removed. A listing
   * that fails part way changes nothing.
   */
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
