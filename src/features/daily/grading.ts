import { inBatches } from '../../platform/db/batches.js';
import { type Db, flag } from '../../platform/db/schema.js';
import { type Challenge, updateChallenge } from '../../records/challenges.js';
import { changePoints } from '../../records/points.js';
import type { Problem } from '../../records/problems.js';
import { problemAssignment } from './problem-assignment.js';
import { mark } from './results.js';

// An organiser's changes to what a posted challenge is worth. The caller holds the server's row. Each change updates
// the challenge before it reads the results: that waits for the guesses being stored, and holds back later ones.

const MEMBERS_AT_ONCE = 500;

export interface Regraded {
  userId: string;
  name: string;
  before: number;
  after: number;
}

/** Gives an own problem a new key and marks its guesses again. Returns the members whose points changed. */
export async function regrade(tx: Db, challenge: Challenge, problem: Problem): Promise<Regraded[]> {
  const { guildId, date } = challenge;
  await updateChallenge(tx, guildId, date)
    .set({ question: JSON.stringify(problem) })
    .execute();
  const results = await tx
    .selectFrom('results')
    .innerJoin('members', (join) =>
      join.on('members.guild_id', '=', guildId).onRef('members.user_id', '=', 'results.user_id'),
    )
    .select(['results.user_id', 'name', 'guesses', 'as_typed', 'points'])
    .where('results.guild_id', '=', guildId)
    .where('date', '=', date)
    // Skip results with no guesses, which release 0.2.0's repair could leave. Marking them would take their points.
    .where('guesses', '!=', '[]')
    .execute();
  const assignment = problemAssignment(problem);
  const changes: Regraded[] = [];
  for await (const batch of inBatches(results, MEMBERS_AT_ONCE)) {
    for (const { user_id, name, guesses, as_typed, points } of batch) {
      const marked = mark(assignment, JSON.parse(guesses), as_typed);
      if (marked.points === points) continue;
      await tx
        .updateTable('results')
        .set(marked)
        .where((eb) => eb.and({ guild_id: guildId, user_id, date }))
        .execute();
      changes.push({ userId: user_id, name, before: points, after: marked.points });
    }
  }
  const pointsByUser = changes.map(({ userId, before, after }) => [userId, after - before] as const);
  if (!challenge.cancelled) await changePoints(tx, { guildId, board: 'daily', date, pointsByUser });
  return changes;
}

/** Takes a challenge's points off the boards, or puts them back. It does nothing if that has been done already. */
export async function setCancelled(tx: Db, challenge: Challenge, cancelled: boolean): Promise<void> {
  const { guildId, date } = challenge;
  if (challenge.cancelled === cancelled) return;
  await updateChallenge(tx, guildId, date)
    .set({ cancelled: flag(cancelled) })
    .execute();
  const results = await tx
    .selectFrom('results')
    .select(['user_id', 'points'])
    .where((eb) => eb.and({ guild_id: guildId, date }))
    .execute();
  const pointsByUser = results.map(({ user_id, points }) => [user_id, cancelled ? -points : points] as const);
  await changePoints(tx, { guildId, board: 'daily', date, pointsByUser });
}
