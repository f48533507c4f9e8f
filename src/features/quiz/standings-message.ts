import { boardsText } from '../../i18n/boards.js';
import type { Language } from '../../i18n/language.js';
import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import { button, row } from '../../platform/messages/components.js';
import { code, heading, rankMark, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { listedName } from '../../records/names.js';
import { turnStandings } from './actions.js';
import { type Standing, standings } from './scores.js';
import type { Quiz } from './state.js';

const PAGE_SIZE = 10;

/** A player with none right has a place, but no medal and no time. */
export function standingLines(players: readonly Standing[], language: Language, nameWidth?: number): string[] {
  const text = quizText[language];
  return players.map(({ rank, name, correct, elapsed }) => {
    const shown = listedName(name, nameWidth);
    if (correct === 0) return `${code(`${rank}.`)} ${shown} ${text.noneRight}`;
    return `${rankMark(rank)} ${shown} ${text.score(correct, (elapsed / 1000).toFixed(1))}`;
  });
}

/** A page of the final standings, for a quiz with more players than its last post has room for. */
export async function standingsMessage(db: Db, quiz: Quiz, language: Language, wanted: number): Promise<Message> {
  const players = await standings(db, quiz);
  const pages = Math.max(1, Math.ceil(players.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  return card(
    COLOUR.plain,
    heading(quizText[language].allStandings),
    standingLines(players.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), language),
    pages > 1 && small(boardsText[language].page(page + 1, pages)),
    pages > 1 &&
      row(
        button(turnStandings.id(quiz.id, Math.max(0, page - 1), 'back'), '◀', page > 0),
        button(turnStandings.id(quiz.id, page + 1, 'next'), '▶', page + 1 < pages),
      ),
  );
}
