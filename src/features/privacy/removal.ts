import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { inShards, type Shards } from '../../platform/db/shards.js';
import { DAY } from '../../platform/time.js';
import { beginErasure } from './erase.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;

export interface Check {
  botId: string;
  shards: Shards;
  now: number;
}

/**
 * Starts, cancels or completes the 30 days after the bot's removal from a server. `listServers` must give all that
 * this bot is in, or fail. Servers on other shards, and those that only another bot has served, are left alone.
 */
export async function noteRemovals(
  db: Db,
  { botId, shards, now }: Check,
  listServers: () => Promise<Set<string>>,
): Promise<void> {
  // Read our servers before Discord's list. A server added in between would otherwise seem to have removed the bot.
  const servers = await db
    .selectFrom('servers')
    .select(['guild_id', 'bot_id', 'removed_at'])
    .where(inShards(shards))
    .execute();
  if (servers.length === 0) return;
  const present = await listServers();
  const returned = servers.filter(
    ({ guild_id, bot_id, removed_at }) => present.has(guild_id) && (removed_at || bot_id !== botId),
  );
  const absent = servers.filter(({ guild_id, bot_id }) => !present.has(guild_id) && bot_id === botId);

  const mark = async (some: typeof servers, removed_at: number | null): Promise<void> => {
    for await (const batch of inBatches(some, 200)) {
      const ids = batch.map(({ guild_id }) => guild_id);
      await db.updateTable('servers').set({ bot_id: botId, removed_at }).where('guild_id', 'in', ids).execute();
    }
  };
  await mark(returned, null);
  await mark(
    absent.filter(({ removed_at }) => removed_at === null),
    now,
  );
  for (const { guild_id, removed_at } of absent) {
    if (removed_at !== null && now - removed_at >= KEPT_AFTER_REMOVAL) await beginErasure(db, guild_id, now);
  }
}
