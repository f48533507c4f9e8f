import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { timeOfId } from '../../platform/time.js';
import { saveMembers } from '../../records/servers.js';
import { isOpen, refreshCount } from './phases.js';
import { isRightChoice, lockQuiz, type QuizQuestion, roundOf } from './state.js';

export interface RoundKey {
  guildId: string;
  quizId: string;
  round: number;
}

/** The question if the answer is stored, or why it is not. */
export type Receipt = QuizQuestion | 'closed' | 'unknown';

interface Answer {
  request: Request;
  choice: number;
}

type Waiting = Answer & { resolve(receipt: Receipt): void; reject(error: unknown): void };

const LARGEST_BATCH = 500;

/** Quiz answers on their way to the database. */
export class AnswerQueue {
  private readonly waitingByRound = new Map<string, Waiting[]>();
  private readonly unsaved = new Map<Promise<Receipt>, string>();

  constructor(private readonly db: Db) {}

  /**
   * Resolves once the answer is on disk. Answers that arrive during one transaction share the next, since each needs
   * the quiz's row: one by one, they would queue for it on PostgreSQL, and hold every connection meanwhile.
   */
  record(key: RoundKey, request: Request, choice: number): Promise<Receipt> {
    const name = `${key.guildId}:${key.quizId}:${key.round}`;
    const receipt = new Promise<Receipt>((resolve, reject) => {
      const answer = { request, choice, resolve, reject };
      const waiting = this.waitingByRound.get(name);
      if (waiting) waiting.push(answer);
      else void this.drain(key, name, [answer]);
    });
    this.unsaved.set(receipt, key.quizId);
    return receipt.finally(() => this.unsaved.delete(receipt));
  }

  /** Waits for the answers that have already arrived. Whatever closes a round calls it first, so as not to overtake them. */
  async saved(quizId: string): Promise<void> {
    await Promise.allSettled([...this.unsaved].filter(([, id]) => id === quizId).map(([receipt]) => receipt));
  }

  private async drain(key: RoundKey, name: string, waiting: Waiting[]): Promise<void> {
    this.waitingByRound.set(name, waiting);
    while (waiting.length > 0) {
      await nextTurn();
      const batch = waiting.splice(0, LARGEST_BATCH);
      try {
        const receiptFor = await this.db.transaction().execute((tx) => store(tx, key, batch));
        for (const answer of batch) answer.resolve(receiptFor(answer));
      } catch (error) {
        for (const answer of batch) answer.reject(error);
      }
    }
    this.waitingByRound.delete(name);
  }
}

/** An answer's time is the one in its interaction id, which Discord set, so the bot's own lag costs nobody. */
async function store(tx: Db, key: RoundKey, answers: Answer[]): Promise<(answer: Answer) => Receipt> {
  const quiz = await lockQuiz(tx, key.guildId, key.quizId);
  if (!quiz || key.round < 1 || key.round > quiz.round) return () => 'unknown';
  if (!isOpen(quiz, key.round)) return () => 'closed';
  const { question, opened_at, closes_at } = await roundOf(tx, quiz, key.round);
  const receiptFor = ({ request: { interaction, channelId }, choice }: Answer): Receipt => {
    if (opened_at === null || choice >= question.choices.length || channelId !== quiz.channel_id) return 'unknown';
    return timeOfId(interaction.id) > (closes_at ?? Infinity) ? 'closed' : question;
  };

  const inOrder = answers
    .filter((answer) => receiptFor(answer) === question)
    .sort((a, b) => Number(BigInt(a.request.interaction.id) - BigInt(b.request.interaction.id)));
  const latest = [...new Map(inOrder.map((answer) => [answer.request.userId, answer])).values()];
  if (latest.length === 0) return receiptFor;
  await saveMembers(
    tx,
    key.guildId,
    latest.map(({ request }) => request),
  );
  await tx
    .insertInto('quiz_answers')
    .values(
      latest.map(({ request: { userId, interaction }, choice }) => ({
        quiz_id: quiz.id,
        round: key.round,
        guild_id: key.guildId,
        user_id: userId,
        interaction_id: interaction.id,
        choice,
        correct: isRightChoice(question, choice) ? 1 : 0,
        elapsed: Math.max(0, timeOfId(interaction.id) - (opened_at ?? 0)),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['quiz_id', 'round', 'user_id'])
        .doUpdateSet((eb) => ({
          interaction_id: eb.ref('excluded.interaction_id'),
          choice: eb.ref('excluded.choice'),
          correct: eb.ref('excluded.correct'),
          elapsed: eb.ref('excluded.elapsed'),
        }))
        .where(sql<boolean>`cast(excluded.interaction_id as bigint) > cast(quiz_answers.interaction_id as bigint)`),
    )
    .execute();
  await refreshCount(tx, quiz, Math.max(...latest.map(({ request }) => request.now)));
  return receiptFor;
}
