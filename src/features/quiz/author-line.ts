import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import { small } from '../../platform/messages/markdown.js';
import { listedName } from '../../records/names.js';
import { authorOf } from './file-questions.js';
import type { Quiz } from './state.js';

/** Every post of a member's text says whose it is, so that nobody can speak as the bot. It is empty for the course. */
export async function authorLine(db: Db, quiz: Quiz): Promise<string> {
  const author = await authorOf(db, quiz);
  return author ? small(quizText[quiz.language].writtenBy(listedName(author.userName))) : '';
}
