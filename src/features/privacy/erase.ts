import { eachInTurn } from '../../platform/db/batches.js';
import { lockServer } from '../../platform/db/locks.js';
import type { Db } from '../../platform/db/schema.js';

// The foreign keys do the work: deleting a member or a server deletes all that belongs to it.

/** `prepare` first does what the keys cannot in each of the member's servers, whose row is held meanwhile. */
export async function eraseMember(
  db: Db,
  userId: string,
  prepare: (tx: Db, guildId: string) => Promise<void>,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const hosted = tx.selectFrom('quizzes').select('id').where('host_id', '=', userId);
    await tx.deleteFrom('quiz_tokens').where('quiz_id', 'in', hosted).execute();
    await tx.updateTable('quizzes').set({ host_id: null }).where('host_id', '=', userId).execute();
    // In one order, so that two erasures cannot each wait for a server that the other holds.
    const servers = tx.selectFrom('members').select('guild_id').where('user_id', '=', userId).orderBy('guild_id');
    for (const { guild_id } of await servers.execute()) {
      await lockServer(tx, guild_id);
      await prepare(tx, guild_id);
    }
    await tx.deleteFrom('members').where('user_id', '=', userId).execute();
    await tx.deleteFrom('learners').where('user_id', '=', userId).execute();
  });
}

export async function knowsMember(db: Db, userId: string): Promise<boolean> {
  const members = db.selectFrom('members').select('user_id').where('user_id', '=', userId);
  const learners = db.selectFrom('learners').select('user_id').where('user_id', '=', userId);
  return (await members.unionAll(learners).limit(1).execute()).length > 0;
}

export async function knowsServer(db: Db, guildId: string): Promise<boolean> {
  return (await db.selectFrom('servers').select('guild_id').where('guild_id', '=', guildId).execute()).length > 0;
}

/** Notes that a server is to be erased, and stops all that would post there. `Erasures` does the rest. */
export async function beginErasure(db: Db, guildId: string, now: number, reply: string | null = null): Promise<void> {
  await db.transaction().execute(async (tx) => {
    // Lock the quizzes before the server. A running quiz locks them in that order, so the other order could deadlock.
    await tx.updateTable('quizzes').set({ due_at: null }).where('guild_id', '=', guildId).execute();
    await lockServer(tx, guildId);
    await tx.deleteFrom('schedules').where('guild_id', '=', guildId).execute();
    await tx.deleteFrom('outbox').where('guild_id', '=', guildId).execute();
    const erasure = { erased: 0, reply, due_at: now, failures: 0 } as const;
    await tx
      .insertInto('erasures')
      .values({ guild_id: guildId, ...erasure })
      .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(erasure))
      .execute();
  });
}

/** A server with fewer members is erased in one step, while its organiser waits. */
export const MEMBERS_A_STEP = 50;

export function nextMembers(db: Db, guildId: string): Promise<{ user_id: string }[]> {
  return db.selectFrom('members').select('user_id').where('guild_id', '=', guildId).limit(MEMBERS_A_STEP).execute();
}

/**
 * Erases some more of a server, and resolves with whether that was the last. Members go one by one, since a year of a
 * large server's results in one statement would hold up every reply.
 */
export async function eraseStep(db: Db, guildId: string): Promise<boolean> {
  // Another process may have finished, and the server started afresh. So each deletion checks that it is still wanted.
  const unfinished = db
    .selectFrom('erasures')
    .select('guild_id')
    .where('guild_id', '=', guildId)
    .where('erased', '=', 0);
  const members = await nextMembers(db, guildId);
  await eachInTurn(members, async ({ user_id }) => {
    await db.deleteFrom('members').where('guild_id', 'in', unfinished).where('user_id', '=', user_id).execute();
  });
  if (members.length === MEMBERS_A_STEP) return (await unfinished.execute()).length === 0;
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom('quizzes').where('guild_id', 'in', unfinished).execute();
    await tx.deleteFrom('servers').where('guild_id', 'in', unfinished).execute();
    await tx.updateTable('erasures').set({ erased: 1 }).where('guild_id', '=', guildId).execute();
  });
  return true;
}
