import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../platform/db/schema.js';
import type { Question } from '../../questions/question.js';

/** A row of a member's file. It is stored whole as JSON, so add fields but never change one. */
export interface FileQuestion {
  kind: 'file';
  text: string;
  choices: string[];
  /** Indexes into `choices`. Any one of them counts. */
  right: number[];
  seconds: number;
  explanation?: string | undefined;
}

export type Quiz = Selectable<Tables['quizzes']>;
export type QuizSettings = Pick<Quiz, 'rounds' | 'seconds' | 'kind' | 'units' | 'difficulty' | 'pace'>;
export type QuizQuestion = Question | FileQuestion;
export type Round = Omit<Selectable<Tables['quiz_rounds']>, 'question'> & { question: QuizQuestion };

export function isRightChoice(question: QuizQuestion, pick: number): boolean {
  return question.kind === 'file' ? question.right.includes(pick) : question.choices[pick] === question.answer;
}

export function secondsOf(quiz: Quiz, { question }: Round): number {
  return question.kind === 'file' ? question.seconds : quiz.seconds;
}

export function readQuiz(db: Db, guildId: string, id: string): Promise<Quiz | undefined> {
  return db.selectFrom('quizzes').selectAll().where('id', '=', id).where('guild_id', '=', guildId).executeTakeFirst();
}

/** Reads a quiz and holds its row. Every change to a quiz starts here, so answers, ticks and the host take turns. */
export function lockQuiz(tx: Db, guildId: string, id: string): Promise<Quiz | undefined> {
  const quiz = tx.updateTable('quizzes').where('id', '=', id).where('guild_id', '=', guildId);
  return quiz.set({ guild_id: guildId }).returningAll().executeTakeFirst();
}

export function runningIn(db: Db, channelId: string): Promise<Quiz | undefined> {
  return db
    .selectFrom('quizzes')
    .selectAll()
    .where('channel_id', '=', channelId)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
}

export async function changeQuiz(tx: Db, quiz: Quiz, change: Partial<Quiz>): Promise<Quiz> {
  await tx.updateTable('quizzes').set(change).where('id', '=', quiz.id).execute();
  return { ...quiz, ...change };
}

export async function roundsOf(db: Db, quiz: Quiz, only?: number): Promise<Round[]> {
  const all = db.selectFrom('quiz_rounds').selectAll().where('quiz_id', '=', quiz.id).orderBy('round');
  const rows = await (only === undefined ? all : all.where('round', '=', only)).execute();
  return rows.map((row) => ({ ...row, question: JSON.parse(row.question) }));
}

export async function roundOf(db: Db, quiz: Quiz, number: number): Promise<Round> {
  const [round] = await roundsOf(db, quiz, number);
  if (!round) throw new Error(`Quiz ${quiz.id} has no round ${number}`);
  return round;
}

export async function changeRound(tx: Db, round: Round, change: Partial<Omit<Round, 'question'>>): Promise<Round> {
  await tx
    .updateTable('quiz_rounds')
    .set(change)
    .where('quiz_id', '=', round.quiz_id)
    .where('round', '=', round.round)
    .execute();
  return { ...round, ...change };
}
