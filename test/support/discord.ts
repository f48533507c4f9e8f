import { once } from 'node:events';
import { createServer } from 'node:http';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { userNamed } from '../../src/adapters/terminal/interactions.js';
import { idAt } from '../../src/platform/time.js';
import { LocalGateway } from './gateway.js';
import { componentsOf, V2 } from './limits.js';
import { Member } from './member.js';
import { LocalRest } from './rest.js';

/** Every permission but Administrator, which would imply the rest. */
export const ALL_PERMISSIONS =
  Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit) & ~PermissionFlagsBits.Administrator;

/** A Discord on loopback, built from Discord's docs. The real program connects to it through DISCORD_API_URL. */
export class LocalDiscord {
  token = 'bG9jYWw.local.a-token-for-the-loopback-server';
  botUser = { ...userNamed('900000000000000001', 'keypad-bot'), bot: true };
  recommendedShards = 1;
  commands = [];
  guilds = new Map();
  channels = new Map();
  /** Members' files by id, as the CDN holds them. */
  uploads = new Map();
  /** Each interaction that was sent, by token, with what became of it. */
  exchanges = new Map();
  /** Set false under load, so that requests and finished replies are not kept. */
  remembers = true;
  /** How far this Discord's clock is ahead of the machine's. */
  offset = 0;
  /** Holds the clock still, for a bot in this process too. */
  frozenAt: number | undefined;
  acknowledgeWithin = 3000;
  url: string;
  gatewayUrl: string;
  rest = new LocalRest(this);
  private server = createServer({ keepAliveTimeout: 60_000 }, (incoming, outgoing) =>
    this.rest.serve(incoming, outgoing).catch((error) => {
      if (incoming.complete) this.rest.violations.push(`The local server failed: ${error.stack}`);
      outgoing.destroy();
    }),
  );
  gateway = new LocalGateway(this.server, this);
  private serial = 0;

  static async start() {
    const discord = new LocalDiscord();
    await once(discord.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = discord.server.address() as { port: number };
    discord.url = `http://127.0.0.1:${port}/api`;
    discord.gatewayUrl = `ws://127.0.0.1:${port}`;
    return discord;
  }

  async close() {
    this.rest.close();
    this.gateway.drop();
    this.server.close().closeAllConnections();
  }

  /** Refuses connections, until the function that it returns is called. */
  async unplug() {
    await once(this.server.close(), 'close');
    return () => once(this.server.listen(Number(new URL(this.url).port), '127.0.0.1'), 'listening');
  }

  now = () => this.frozenAt ?? Date.now() + this.offset;

  newId(time = this.now()) {
    return idAt(time, this.serial++);
  }

  /** A server with the bot in it and one channel, `general`. Consecutive servers fall on consecutive shards. */
  addGuild() {
    const guild = {
      id: idAt(Date.UTC(2020, 0, 1) + this.guilds.size),
      hasBot: true,
      inOutage: false,
      general: undefined,
    };
    this.guilds.set(guild.id, guild);
    guild.general = this.addChannel(guild);
    return guild;
  }

  addChannel(guild, details = {}) {
    const channel = { id: this.newId(), guildId: guild.id, botPermissions: ALL_PERMISSIONS, messages: [], ...details };
    this.channels.set(channel.id, channel);
    return channel;
  }

  /** The GUILD_CREATE that a bot with the Guilds intent gets, as JSON. */
  describeGuild = (guild) =>
    JSON.stringify({ id: guild.id, name: 'Study group', channels: [], roles: [], members: [] });

  /** Someone in a server's channel or, without one, in a DM. */
  member(name: string, channel?, details = {}) {
    return Object.assign(new Member(this, userNamed(this.newId(), name), channel), details);
  }

  /** Attaches a file, and gives the id to type for it. `size` is what Discord says of it. */
  upload(content: Buffer | string, filename = 'quiz.csv', size = Buffer.byteLength(content)) {
    const id = this.newId();
    const signature = this.newId();
    const url = new URL(`/attachments/${id}/${filename}?hm=${signature}`, this.url).href;
    this.uploads.set(id, { content, signature, described: { filename, size, url } });
    return id;
  }

  storeMessage(channelId, body, files = []) {
    const defaults = { type: 0, content: '', embeds: [], components: [], mentions: [], mention_roles: [], flags: 0 };
    const message = { ...defaults, id: this.newId(), channel_id: channelId, author: this.botUser };
    this.editMessage(message, body, files);
    Object.assign(message, { flags: body.flags ?? 0, timestamp: new Date(this.now()).toISOString() });
    if (this.remembers && !(message.flags & 64)) this.channels.get(channelId)?.messages.push(message);
    return message;
  }

  editMessage(message, { flags, ...body }, files = []) {
    // Not enumerable, so that the bytes are not sent back with each button press.
    Object.defineProperty(message, 'files', { value: files, configurable: true });
    // Of the flags, an edit can only add this one.
    Object.assign(message, body, { flags: message.flags | (flags & V2) });
    message.content ??= '';
    // Discord numbers the components that came without an id.
    const parts = componentsOf(message);
    const taken = new Set(parts.map(({ id }) => id));
    let next = 1;
    for (const part of parts) {
      while (taken.has(next)) next++;
      part.id ??= next++;
    }
    return message;
  }

  /** Sends an interaction. Resolves with the finished message, form or choices, and its exchange as `.exchange`. */
  interact(interaction, source?, patience = 20_000) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No reply. ${this.rest.violations.join('\n')}`)), patience);
      const exchange = { interaction, source, sentAt: performance.now(), finished: false, finish: undefined };
      exchange.finish = (result) => {
        clearTimeout(timer);
        exchange.finished = true;
        if (!this.remembers) this.exchanges.delete(interaction.token);
        resolve(Object.defineProperty(result, 'exchange', { value: exchange, configurable: true }));
      };
      this.exchanges.set(interaction.token, exchange);
      this.gateway.dispatch('INTERACTION_CREATE', interaction, interaction.guild_id);
    });
  }
}
