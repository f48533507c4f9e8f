import type { Db } from '../../platform/db/schema.js';
import type { Message } from '../../platform/messages/message.js';
import { type ChallengeRow, toChallenge } from '../../records/challenges.js';
import type { Schedule } from '../../records/schedules.js';
import { languageOfServer } from '../../records/servers.js';
import { withQueueNote } from './low-queue.js';
import { postMessage } from './messages.js';
import { takeSolutions } from './solutions.js';

/** An opened challenge's post in its layout, with the solutions that were due when it opened. */
export async function wholePost(tx: Db, schedule: Schedule, row: ChallengeRow, lead?: string): Promise<Message> {
  const challenge = toChallenge(row);
  const solutions = await takeSolutions(tx, challenge, row.opened_at ?? row.created_at);
  const language = await languageOfServer(tx, row.guild_id);
  return withQueueNote(tx, schedule, challenge, postMessage(challenge, solutions, lead, language), language);
}
