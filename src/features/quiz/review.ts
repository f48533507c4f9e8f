import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { button } from '../../platform/messages/components.js';
import { small } from '../../platform/messages/markdown.js';
import { type Message, plain } from '../../platform/messages/message.js';
import { reviewMiss } from './actions.js';
import { roundView } from './round-view.js';
import { standings } from './scores.js';
import { type Quiz, roundsOf } from './state.js';

/** One of the rounds that a member got wrong or left out, in a quiz that has ended. */
export async function reviewMessage(
  db: Db,
  quiz: Quiz,
  { userId, language }: Request,
  wanted: number,
): Promise<Message> {
  const text = quizText[language];
  const own = (await standings(db, quiz)).find((standing) => standing.userId === userId);
  if (!own) return plain(text.didNotPlay);
  const answers = await db
    .selectFrom('quiz_answers')
    .select(['round', 'choice', 'correct'])
    .where((eb) => eb.and({ quiz_id: quiz.id, guild_id: quiz.guild_id, user_id: userId }))
    .execute();
  const asked = (await roundsOf(db, quiz))
    .map((round) => ({ ...round, answer: answers.find((answer) => answer.round === round.round) }))
    .filter(({ message_id, answer }) => message_id || answer);
  const misses = asked.filter(({ answer }) => !answer?.correct);
  const content = text.ownScore(own.correct, asked.length, own.rank);
  const index = Math.min(wanted, misses.length - 1);
  const miss = misses[index];
  if (!miss) return plain(`${content} ${text.noMisses}`);

  const title = text.missTitle(miss.round, index + 1, misses.length);
  return roundView(miss.question, language).miss(miss.answer?.choice, small(`${title} · ${content}`), [
    button(reviewMiss.id(quiz.id, Math.max(0, index - 1), 'back'), '◀', index > 0),
    button(reviewMiss.id(quiz.id, index + 1, 'next'), '▶', index + 1 < misses.length),
  ]);
}
