import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { permissionNames, TO_POST } from '../../platform/interactions/server.js';
import { plain } from '../../platform/messages/message.js';
import { type DeliveryFailure, isRefusal } from '../../platform/outbox/channels.js';
import { enqueue, PRIORITY, type Sender } from '../../platform/outbox/jobs.js';
import { MINUTE } from '../../platform/time.js';
import type { Quiz } from './state.js';

// A quiz that cannot post has one way left to reach its host: the token of the interaction that started it. That is
// stored, so that it outlasts a restart, and in a table of its own, which no export reads.

/** Discord's token for an interaction lasts 15 minutes. This leaves a minute's margin. */
const USABLE_FOR = 14 * MINUTE;

/** Discord restricts an address that keeps using tokens that it does not know. */
const MOST_TRIES = 5;

export async function keepToken(tx: Db, quiz: Quiz, { interaction, language, now }: Request): Promise<void> {
  await tx
    .insertInto('quiz_tokens')
    .values({ quiz_id: quiz.id, token: interaction.token, language, expires_at: now + USABLE_FOR })
    .execute();
}

/** Tells the host privately why a post was refused. They hear only of a quiz's first refusal. */
export async function tellHost(tx: Db, quiz: Quiz, reason: DeliveryFailure, now: number): Promise<void> {
  const untold = tx.updateTable('quiz_tokens').where('quiz_id', '=', quiz.id).where('fault', 'is', null);
  const row = await untold.set({ fault: reason }).returning('expires_at').executeTakeFirst();
  if (row) await enqueue(tx, hostNotice, { guildId: quiz.guild_id, subject: quiz.id, now, expiresAt: row.expires_at });
}

export const hostNotice: Sender = {
  kind: 'quiz-notice',
  priority: PRIORITY.live,

  async compose(tx, job) {
    const row = await tx
      .selectFrom('quiz_tokens')
      .innerJoin('servers', (join) => join.on('servers.guild_id', '=', job.guild_id))
      .select(['token', 'quiz_tokens.language', 'fault', 'bot_id'])
      .where('quiz_id', '=', job.subject)
      .executeTakeFirst();
    if (!row) return undefined;
    const text = quizText[row.language];
    let content = text.postRejected;
    if (row.fault === 'forbidden') content = text.postForbidden(permissionNames(TO_POST, row));
    if (row.fault === 'channelGone') content = text.channelGone;
    return { type: 'notice', applicationId: row.bot_id, token: row.token, message: plain(content) };
  },

  failed: async (_tx, { failures }, reason) => (isRefusal(reason) || failures + 1 >= MOST_TRIES ? 'drop' : 'retry'),
};

export async function pruneQuizTokens(db: Db, now: number): Promise<void> {
  await db.deleteFrom('quiz_tokens').where('expires_at', '<', now).execute();
}
