import { SimpleIdentifyThrottler } from '@discordjs/ws';
import { type APIGatewayBotInfo, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { Config } from '../../config.js';
import type { Shards } from '../../platform/db/shards.js';
import type { Interaction } from '../../platform/interactions/request.js';
import { Shard, type ShardParts } from './shard.js';

export interface GatewayListeners extends Pick<ShardParts, 'onDeaf'> {
  onInteraction(interaction: Interaction): void;
  /** Once for each shard, and again whenever one has had to start a new session. */
  onReady(ready: GatewayReadyDispatchData): void;
}

/** This process's shards. Interactions arrive without any intent and carry all that a handler needs. */
export class Gateway {
  private shards: Shard[] = [];
  private count = 1;

  constructor(
    private readonly config: Config,
    private readonly parts: Pick<ShardParts, 'link' | 'clock' | 'log' | 'fail'>,
  ) {}

  connect(info: APIGatewayBotInfo, { onInteraction, onReady, onDeaf }: GatewayListeners): void {
    const { DISCORD_TOKEN: token, SHARD_COUNT: shardCount = info.shards, SHARD_IDS } = this.config;
    const parts: ShardParts = {
      ...this.parts,
      token,
      shardCount,
      throttler: new SimpleIdentifyThrottler(info.session_start_limit.max_concurrency),
      onDeaf,
      onDispatch({ t, d }) {
        if (t === GatewayDispatchEvents.InteractionCreate) onInteraction(d as Interaction);
        else if (t === GatewayDispatchEvents.Ready) onReady(d);
      },
    };
    this.count = shardCount;
    this.shards = (SHARD_IDS ?? [...Array(shardCount).keys()]).map((id) => new Shard(id, parts));
    for (const [earlier, shard] of this.shards.entries()) {
      // The shards before this one each use up a session start, so it is told of that many fewer.
      const session_start_limit = {
        ...info.session_start_limit,
        remaining: info.session_start_limit.remaining - earlier,
      };
      void shard.keepConnected({ ...info, session_start_limit });
    }
  }

  connectedShards(): Shards {
    return { count: this.count, ids: this.shards.filter(({ isReady }) => isReady).map(({ id }) => id) };
  }

  get isConnected(): boolean {
    return this.shards.length > 0 && this.shards.every(({ isReady }) => isReady);
  }

  /** Whether what this server's members did up to `time` is known to have arrived. */
  async hasHeard(guildId: string, time: number): Promise<boolean> {
    const shardId = Number((BigInt(guildId) >> 22n) % BigInt(this.count));
    return (await this.shards.find(({ id }) => id === shardId)?.wasAliveAt(time)) ?? false;
  }

  async close(): Promise<void> {
    await Promise.all(this.shards.map((shard) => shard.close()));
  }
}
