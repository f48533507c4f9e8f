import type { Language } from '../../i18n/language.js';
import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import { button, mainButton, row } from '../../platform/messages/components.js';
import { heading, small, timestamp } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message, type Text } from '../../platform/messages/message.js';
import { SECOND } from '../../platform/time.js';
import { answerRound, closeRoundEarly, startNextRound, traceRound } from './actions.js';
import { authorLine } from './author-line.js';
import { BREAK, endingAfterRound, isBetween, isOpen, waitsForHost } from './phases.js';
import { roundView } from './round-view.js';
import { type Standing, standings, votesOf } from './scores.js';
import { standingLines } from './standings-message.js';
import { isRightChoice, type Quiz, type Round, secondsOf } from './state.js';

/** A result shares its screen with the solution, so it has room for three players, with short names. */
const LEADERS = { count: 3, nameWidth: 14 };

/** The seconds are in plain text too, since a countdown freezes on a phone. Nothing here depends on what was answered. */
async function roundStatus(db: Db, quiz: Quiz, asked: Round): Promise<string> {
  const { round, closes_at } = asked;
  const text = quizText[quiz.language];
  if (closes_at !== null) return text.timeLimit(secondsOf(quiz, asked), timestamp(closes_at, 'R'));
  const votes = await votesOf(db, quiz, round);
  return text.answered(votes.reduce((sum, { count }) => sum + count, 0));
}

export async function roundMessage(db: Db, quiz: Quiz, asked: Round): Promise<Message> {
  const { id, language } = quiz;
  const { round, question } = asked;
  const text = quizText[language];
  const view = roundView(question, language);
  const takesAnswers = isOpen(quiz, round);
  return card(
    COLOUR.plain,
    [heading(text.roundTitle(round, quiz.rounds)), await authorLine(db, quiz), view.question()],
    row(...view.labels().map((label, pick) => button(answerRound.id(id, round, pick), label, takesAnswers))),
    takesAnswers ? [await roundStatus(db, quiz, asked), small(text.rules)] : text.isClosed,
    takesAnswers && row(button(closeRoundEarly.id(id, round), text.close), ...view.helpButtons()),
  );
}

function leaderLines(scorers: readonly Standing[], language: Language): Text {
  const text = quizText[language];
  if (scorers.length === 0) return text.nobodyScored;
  const unlisted = scorers.length - LEADERS.count;
  const lines = standingLines(scorers.slice(0, LEADERS.count), language, LEADERS.nameWidth);
  return [...lines, unlisted > 0 && small(text.more(unlisted))];
}

function whatFollows(quiz: Quiz, round: number): string {
  if (quiz.round !== round || waitsForHost(quiz)) return '';
  const text = quizText[quiz.language];
  return small((endingAfterRound(quiz) ? text.standingsIn : text.nextIn)(BREAK / SECOND));
}

export async function resultMessage(db: Db, quiz: Quiz, { round, question }: Round): Promise<Message> {
  const { id, language } = quiz;
  const text = quizText[language];
  const votes = await votesOf(db, quiz, round);
  const view = roundView(question, language);
  const voteCounts = view.labels().map((label, index) => {
    const count = text.voteCount(votes.find((vote) => vote.choice === index)?.count ?? 0);
    return `${label}: ${count}${isRightChoice(question, index) ? ' ✅' : ''}`;
  });
  const scorers = (await standings(db, quiz, round)).filter(({ correct }) => correct > 0);
  const next = mainButton(startNextRound.id(id, round), text.next, isBetween(quiz, round) && waitsForHost(quiz));
  const hostButtons = quiz.pace === 'host' && round < quiz.rounds ? [next] : [];
  return card(
    COLOUR.right,
    [heading(text.resultTitle(round, quiz.rounds)), view.briefSolution(), await authorLine(db, quiz)],
    voteCounts,
    leaderLines(scorers, language),
    whatFollows(quiz, round),
    row(...hostButtons, button(traceRound.id(id, round), view.solutionLabel())),
  );
}
