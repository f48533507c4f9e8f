import type { Language } from '../../i18n/language.js';
import { setupText } from '../../i18n/setup.js';
import type { Db } from '../../platform/db/schema.js';
import { small } from '../../platform/messages/markdown.js';
import { type Message, plain } from '../../platform/messages/message.js';
import type { Challenge } from '../../records/challenges.js';
import { queueOf } from '../../records/problems.js';
import type { Schedule } from '../../records/schedules.js';

// With the kind `own`, the posts stop when the queue is empty, so organisers are told before it is.

const ENOUGH = 3;

/** How many problems are queued besides `posted`, if that is too few. */
async function fewLeft(db: Db, { guild_id, kind }: Schedule, posted?: string): Promise<number | undefined> {
  if (kind !== 'own') return undefined;
  const { length } = (await queueOf(db, guild_id)).filter(({ id }) => id !== posted);
  return length < ENOUGH ? length : undefined;
}

export async function lowQueueWarning(db: Db, schedule: Schedule, language: Language): Promise<string | undefined> {
  const left = await fewLeft(db, schedule);
  if (left === undefined) return undefined;
  return left === 0 ? setupText[language].queueEmpty : setupText[language].queueLow(left);
}

/** Adds a line to a daily post, since an organiser may run no command for weeks. */
export async function withQueueNote(
  db: Db,
  schedule: Schedule,
  { question }: Challenge,
  post: Message,
  language: Language,
): Promise<Message> {
  const left = await fewLeft(db, schedule, question.kind === 'own' ? question.id : undefined);
  return plain(post, left !== undefined && small(setupText[language].queueNote(left)));
}
