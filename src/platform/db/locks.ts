import type { Db } from './schema.js';

/**
 * Locks a server's row. The outbox and every change to a schedule take this lock first, so that they cannot deadlock.
 */
export async function lockServer(tx: Db, guildId: string): Promise<void> {
  await tx
    .updateTable('servers')
    .set((eb) => ({ bot_id: eb.ref('bot_id') }))
    .where('guild_id', '=', guildId)
    .execute();
}
