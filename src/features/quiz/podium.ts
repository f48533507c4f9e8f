import { puzzleOf } from '../../course/units.js';
import { kindName } from '../../i18n/kinds.js';
import { questionsText } from '../../i18n/questions.js';
import { quizText } from '../../i18n/quiz.js';
import type { Db } from '../../platform/db/schema.js';
import { button, mainButton, row } from '../../platform/messages/components.js';
import { heading, small } from '../../platform/messages/markdown.js';
import { beside, COLOUR, card, type Message } from '../../platform/messages/message.js';
import { isUsual } from '../../questions/question.js';
import { playAgain, reviewMiss, turnStandings } from './actions.js';
import { authorLine } from './author-line.js';
import { standings, votesOf } from './scores.js';
import { standingLines } from './standings-message.js';
import { type Quiz, type Round, roundsOf } from './state.js';

/** As many as fit a phone's screen if every name takes two lines. The rest are behind a button. */
const PLAYERS_SHOWN = 7;

async function mostMissed(db: Db, quiz: Quiz): Promise<string[]> {
  const text = quizText[quiz.language];
  const { topics } = questionsText[quiz.language];
  const rounds = await roundsOf(db, quiz);
  const misses = (await votesOf(db, quiz)).filter(({ correct }) => !correct);
  const missesIn = (some: Round[]): number =>
    misses.reduce((sum, { round, count }) => sum + (some.some((one) => one.round === round) ? count : 0), 0);
  const [worst] = rounds.toSorted((a, b) => missesIn([b]) - missesIn([a]));
  if (!worst || misses.length === 0) return [];
  const title = `**${text.mostMissed}**`;
  if (worst.question.kind === 'file') return [title, text.missedRound(worst.round, missesIn([worst]))];

  const topicOf = ({ question }: Round): string => {
    if (question.kind === 'file') return '';
    return isUsual(question) ? topics[question.topic] : puzzleOf(question.unit).title[quiz.language];
  };
  const missesOnTopic = (of: Round): number => missesIn(rounds.filter((round) => topicOf(round) === topicOf(of)));
  const [worstTopic = worst] = rounds.toSorted((a, b) => missesOnTopic(b) - missesOnTopic(a));
  return [
    title,
    text.missedQuestion(worst.round, kindName(worst.question.kind, quiz.language), missesIn([worst])),
    text.missedRule(topicOf(worstTopic), missesOnTopic(worstTopic)),
  ];
}

export async function podiumMessage(db: Db, quiz: Quiz): Promise<Message> {
  const text = quizText[quiz.language];
  const players = await standings(db, quiz);
  const unlisted = players.length - PLAYERS_SHOWN;
  const hasQuestions = quiz.ending !== 'erased';
  return card(
    COLOUR.plain,
    [heading(text.podiumTitle), await authorLine(db, quiz)],
    text.endings[quiz.ending ?? 'finished'],
    players.length > 0 ? standingLines(players.slice(0, PLAYERS_SHOWN), quiz.language) : text.nobodyPlayed,
    unlisted > 0 && beside(text.more(unlisted), button(turnStandings.id(quiz.id, 0, 'open'), text.allStandings)),
    await mostMissed(db, quiz),
    small(quiz.from_file ? text.unranked : text.players(players.length)),
    row(
      button(reviewMiss.id(quiz.id, 0, 'open'), text.review, hasQuestions && players.length > 0),
      mainButton(playAgain.id(quiz.id), text.again, hasQuestions),
    ),
  );
}
