import type { Db } from '../../platform/db/schema.js';
import { type Challenge, postedChallenges, reveal, toChallenge } from '../../records/challenges.js';
import type { Solution } from './messages.js';
import { summarise } from './results.js';

/** A late post stays open for longer, so a few can close together. */
const MOST_SOLUTIONS = 3;

/**
 * The solutions for a challenge's post: of those that closed between the post before it and `postedAt`, newest first.
 * Taking them closes those challenges for good.
 */
export async function takeSolutions(tx: Db, { guildId, date }: Challenge, postedAt: number): Promise<Solution[]> {
  const recent = await postedChallenges(tx, guildId)
    .where('date', '<', date)
    .limit(2 * MOST_SOLUTIONS)
    .execute();
  const lastPostAt = recent[0]?.opened_at ?? 0;
  const closed = recent.map(toChallenge).filter(({ closesAt }) => closesAt > lastPostAt && closesAt <= postedAt);
  const solutions = [];
  for (const challenge of closed.slice(0, MOST_SOLUTIONS)) {
    await reveal(tx, challenge);
    solutions.push({ challenge, ...(await summarise(tx, challenge)) });
  }
  return solutions;
}
