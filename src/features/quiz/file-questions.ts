import type { Db } from '../../platform/db/schema.js';
import type { Member } from '../../platform/interactions/request.js';
import type { FileQuestion, Quiz } from './state.js';

// A quiz on a member's file has all its rounds stored from the start. The file itself is never stored.

/** Takes a question's place once its author has erased their data. The round stays, with the players' scores. */
export const ERASED: FileQuestion = { kind: 'file', text: '', choices: [], right: [], seconds: 0 };

export interface QuestionSet {
  authorId: string;
  questions: FileQuestion[];
}

export async function storeQuestions(tx: Db, quiz: Quiz, { authorId, questions }: QuestionSet): Promise<void> {
  await tx
    .insertInto('quiz_authors')
    .values({ quiz_id: quiz.id, guild_id: quiz.guild_id, user_id: authorId })
    .execute();
  const rounds = questions.map((question, index) => ({
    quiz_id: quiz.id,
    round: index + 1,
    question: JSON.stringify(question),
  }));
  await tx.insertInto('quiz_rounds').values(rounds).execute();
}

/** Whose file a quiz plays. There is nobody for a quiz on the course, or once the author has erased their data. */
export async function authorOf(db: Db, quiz: Quiz): Promise<Member | undefined> {
  if (!quiz.from_file) return undefined;
  return db
    .selectFrom('quiz_authors')
    .innerJoin('members', (join) =>
      join
        .onRef('members.guild_id', '=', 'quiz_authors.guild_id')
        .onRef('members.user_id', '=', 'quiz_authors.user_id'),
    )
    .select(['members.user_id as userId', 'name as userName'])
    .where('quiz_id', '=', quiz.id)
    .executeTakeFirst();
}
