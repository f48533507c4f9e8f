import { eachInTurn } from '../../platform/db/batches.js';
import { lockServer } from '../../platform/db/locks.js';
import type { Db } from '../../platform/db/schema.js';

// The foreign keys do the work: deleting a member or a server deletes all that belongs to it.

/** `keep` first saves what must outlast the member in each of their servers, whose row is held meanwhile. */
export async function eraseMember(
  db: Db,
  userId: string,
  keep: (tx: Db, guildId: string) => Promise<void>,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const hosted = tx.selectFrom('quizzes').select('id').where('host_id', '=', userId);
    await tx.deleteFrom('quiz_tokens').where('quiz_id', 'in', hosted).execute();
    await tx.updateTable('quizzes').set({ host_id: null }).where('host_id', '=', userId).execute();
    // In one order, so that two erasures cannot each wait for a server that the other holds.
    const servers = tx.selectFrom('members').select('guild_id').where('user_id', '=', userId).orderBy('guild_id');
    for (const { guild_id } of await servers.execute()) {
      await lockServer(tx, guild_id);
      await keep(tx, guild_id);
    }
    await tx.deleteFrom('members').where('user_id', '=', userId).execute();
    await tx.deleteFrom('learners').where('user_id', '=', userId).execute();
  });
}

/** Members go one by one, since a year of a large server's results in one statement would hold up every reply. */
export async function eraseServer(db: Db, guildId: string): Promise<void> {
  const members = await db.selectFrom('members').select('user_id').where('guild_id', '=', guildId).execute();
  await eachInTurn(members, async ({ user_id }) => {
    await db.deleteFrom('members').where('guild_id', '=', guildId).where('user_id', '=', user_id).execute();
  });
  // Before the server, since a quiz that is moving on holds its own row and then needs the server's.
  await db.deleteFrom('quizzes').where('guild_id', '=', guildId).execute();
  await db.deleteFrom('servers').where('guild_id', '=', guildId).execute();
}
