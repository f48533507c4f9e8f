import type { Db } from '../../platform/db/schema.js';
import { ERASED } from './file-questions.js';
import { end } from './phases.js';
import { lockQuiz } from './state.js';

function writtenBy(db: Db, guild_id: string, user_id: string) {
  return db
    .selectFrom('quiz_authors')
    .select('quiz_id')
    .where((eb) => eb.and({ guild_id, user_id }));
}

/** For a member's export. A question comes once, however often it has been played. */
export async function questionsBy(db: Db, guildId: string, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('quiz_rounds')
    .select('question')
    .where('quiz_id', 'in', writtenBy(db, guildId, userId))
    .groupBy('question')
    .orderBy(({ fn }) => fn.min('quiz_id'))
    .orderBy(({ fn }) => fn.min('round'))
    .execute();
  return rows.map(({ question }) => JSON.parse(question));
}

/** Erases a member's questions, and ends the quizzes that are still playing them. The server's row must be held. */
export async function eraseQuestionsBy(tx: Db, guildId: string, userId: string, now: number): Promise<void> {
  for (const { quiz_id } of await writtenBy(tx, guildId, userId).execute()) {
    const quiz = await lockQuiz(tx, guildId, quiz_id);
    if (quiz) await end(tx, quiz, 'erased', now);
    await tx
      .updateTable('quiz_rounds')
      .set({ question: JSON.stringify(ERASED) })
      .where('quiz_id', '=', quiz_id)
      .execute();
  }
}
