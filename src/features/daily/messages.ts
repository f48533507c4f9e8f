import * as z from 'zod';
import { dailyText } from '../../i18n/daily.js';
import { gradingText } from '../../i18n/grading.js';
import type { Language } from '../../i18n/language.js';
import { addDays } from '../../platform/calendar/dates.js';
import { action, moment, wholeNumber } from '../../platform/interactions/action.js';
import { type Button, button, mainButton, type Row, row } from '../../platform/messages/components.js';
import { heading, quoted, small, timeAndCountdown } from '../../platform/messages/markdown.js';
import {
  beside,
  COLOUR,
  card,
  classic,
  DIVIDER,
  type Message,
  type Part,
  plain,
} from '../../platform/messages/message.js';
import type { Challenge } from '../../records/challenges.js';
import { joinButton } from '../../records/group.js';
import type { Streak } from '../../records/streaks.js';
import { headed } from '../../views/lessons.js';
import { OWN_TASK } from '../../views/questions/answering.js';
import { moreButtons } from '../../views/questions/help-buttons.js';
import { assignmentOf, type Result, type Summary } from './results.js';

const date = z.iso.date();

/**
 * The id holds the deadline so that the form can open without the database. The stored deadline is checked when the
 * form is sent.
 */
export const answerDaily = action('daily', z.tuple([date, moment, moment, wholeNumber]));
export const showPast = action('past', z.tuple([date, moment]));
export const answerPast = action('past-answer', z.tuple([date, moment, wholeNumber]));
export const showSolution = action('solution', z.tuple([date, moment]));
export const shareResult = action('share', z.tuple([date, moment]));

/** How the ids of the answer buttons start on any post of this date. */
export function postButtonPrefix(date: string): string {
  return `${answerDaily.name}:${date}:`;
}

/**
 * The start that all of a post's answer buttons share in their ids. It stays the same when a ping is edited into the
 * full post, so the outbox can find either.
 */
export function postMark({ date, createdAt, closesAt }: Challenge): string {
  return `${postButtonPrefix(date)}${createdAt}:${closesAt}`;
}

/** What names a challenge in a button's id. */
type Named = Pick<Challenge, 'date' | 'createdAt'>;

export interface Solution extends Summary {
  challenge: Challenge;
}

/** The answer buttons, which stand right under the question. The `notes` and other `buttons` come after a line. */
export function asking(
  challenge: Challenge,
  language: Language,
  answers: Row,
  notes: string[],
  ...buttons: Button[]
): Part[] {
  const note = small(notes.join(' · '));
  const help = helpFor(challenge, language);
  const rule = help.length === 1 && buttons.length === 0 && help[0];
  return [
    answers,
    DIVIDER,
    // Only the button for the rule is narrow enough to stand beside the notes.
    ...(rule ? [beside(note, rule)] : [note, row(...help, ...buttons)]),
  ];
}

function helpFor(challenge: Challenge, language: Language): Button[] {
  const { item } = challenge;
  const lessonName = item && 'name' in item ? item.name : undefined;
  return [...moreButtons(lessonName, language), ...assignmentOf(challenge).helpButtons(language)];
}

/** The heading, the lesson and the question. */
export function asked(challenge: Challenge, language: Language): Part[] {
  const title = dailyText[language].title(challenge.date);
  return [...headed(title, challenge.item, language), ...assignmentOf(challenge).parts(language)];
}

export function rankedRow(challenge: Challenge, language: Language): Row {
  const { date, createdAt, closesAt } = challenge;
  return assignmentOf(challenge).answerRow(language, (pick) => answerDaily.id(date, createdAt, closesAt, pick));
}

function solutionButton({ date, createdAt }: Named, language: Language, label = dailyText[language].solution): Button {
  return button(showSolution.id(date, createdAt), label);
}

/** What is said of a challenge's points, unless it is cancelled and gives none. */
export function unlessCancelled({ cancelled }: Challenge, language: Language, note: string): string {
  return cancelled ? gradingText[language].toMember : note;
}

function openParts(challenge: Challenge, language: Language, ...buttons: Button[]): Part[] {
  const terms = unlessCancelled(challenge, language, assignmentOf(challenge).terms(language));
  const notes = [terms, dailyText[language].closes(timeAndCountdown(challenge.closesAt))];
  return [
    ...asked(challenge, language),
    ...asking(challenge, language, rankedRow(challenge, language), notes, ...buttons),
  ];
}

export function openMessage(challenge: Challenge, language: Language, ...buttons: Button[]): Message {
  return card(COLOUR.plain, ...openParts(challenge, language, ...buttons));
}

/** After a late post several challenges can close together. A phone then has room for just a button for each. */
function solutionParts({ date }: Challenge, solutions: Solution[], language: Language): Part[] {
  const text = dailyText[language];
  if (solutions.length > 1) {
    const buttons = solutions.map(({ challenge }) => solutionButton(challenge, language, challenge.date.slice(5)));
    return [small(text.solutions), row(...buttons)];
  }
  return solutions.map(({ challenge: closed, solved, answered }) => {
    const day = closed.date === addDays(date, -1) ? text.yesterday : closed.date;
    return beside(`${day}: ${text.solvedBy(solved, answered)}`, solutionButton(closed, language));
  });
}

/** A post that pings, until it is edited into `postMessage`. Its button gives the question meanwhile. */
export function pingMessage({ date, createdAt, closesAt }: Challenge, roleId: string, language: Language): Message {
  const text = dailyText[language];
  const open = mainButton(answerDaily.id(date, createdAt, closesAt, OWN_TASK), text.open);
  return classic(`${text.isOut(date)} <@&${roleId}>`, row(open));
}

/** `lead` is a role's mention or a notice. Each challenge that has closed has its solution behind a button. */
export function postMessage(
  challenge: Challenge,
  solutions: Solution[],
  lead: string | undefined,
  language: Language,
): Message {
  const join = solutions.length > 1 ? [] : [joinButton(language)];
  const parts = [...openParts(challenge, language, ...join), ...solutionParts(challenge, solutions, language)];
  return plain(lead, card(COLOUR.plain, ...parts));
}

/** A task's solution is its `worked` code, with the answer to the member's own input above it. */
export function solutionMessage(
  { challenge, solved, answered, commonestWrong: wrong }: Solution,
  language: Language,
  worked?: Message,
): Message {
  const text = dailyText[language];
  const assignment = assignmentOf(challenge);
  const title = heading(text.solutionTitle(challenge.date));
  if (worked) return plain([title, assignment.solution(language)[0], small(text.solvedBy(solved, answered))], worked);
  const shown = wrong && assignment.showWrong(wrong.answer, language);
  const commonest = wrong && shown ? [text.commonestWrong(shown, wrong.count)] : [];
  return card(
    COLOUR.plain,
    [title, small(assignment.title(language))],
    ...assignment.solution(language),
    small([text.solvedBy(solved, answered), ...commonest].join(' ')),
    row(...assignment.traceButtons(language)),
  );
}

/** Tells the member that a guess is wrong, but not where, since that would give away the answer to the next try. */
export function tryAgainMessage(challenge: Challenge, result: Result, guess: string, language: Language): Message {
  const assignment = assignmentOf(challenge);
  const left = dailyText[language].triesLeft(assignment.tries - result.guesses.length);
  const buttons = row(...rankedRow(challenge, language).components, ...helpFor(challenge, language));
  return assignment.tryAgainCard(guess, language, unlessCancelled(challenge, language, left), buttons);
}

export function finishedMessage(
  challenge: Challenge,
  result: Result,
  streak: Streak,
  language: Language,
  aside?: Button,
): Message {
  const text = dailyText[language];
  const { date, createdAt } = challenge;
  const assignment = assignmentOf(challenge);
  const score = small(
    `${date} · ${unlessCancelled(challenge, language, text.score(result.points, streak.current, streak.best))}`,
  );
  return assignment.verdictCard(
    { guess: result.guesses.at(-1), isRight: result.points > 0 },
    language,
    aside ? beside(score, aside) : score,
    row(
      mainButton(shareResult.id(date, createdAt), text.share),
      ...assignment.traceButtons(language, result.guesses.at(-1)),
    ),
  );
}

export function sharedMessage(
  name: string,
  { date, cancelled }: Challenge,
  result: Result,
  streak: Streak,
  language: Language,
): Message {
  const marks = result.guesses.map((_, index, all) => (result.points > 0 && index === all.length - 1 ? '✅' : '❌'));
  return plain(
    dailyText[language].shared(quoted(name), date, marks.join(''), cancelled ? 0 : result.points, streak.current),
  );
}

/** What can still be done with a challenge that has closed. */
export function closedMessage(challenge: Named, language: Language, lead?: string): Message {
  const text = dailyText[language];
  const again = button(showPast.id(challenge.date, challenge.createdAt), text.tryUnranked);
  return plain(lead, text.closed(challenge.date), row(again, solutionButton(challenge, language)));
}

function unrankedRow(challenge: Challenge, language: Language): Row {
  return assignmentOf(challenge).answerRow(language, (pick) =>
    answerPast.id(challenge.date, challenge.createdAt, pick),
  );
}

export function pastMessage(challenge: Challenge, mayCatchUp: boolean, language: Language): Message {
  const note = dailyText[language][mayCatchUp ? 'mayCatchUp' : 'unranked'];
  const parts = asking(
    challenge,
    language,
    unrankedRow(challenge, language),
    [note],
    solutionButton(challenge, language),
  );
  return card(COLOUR.plain, ...asked(challenge, language), ...parts);
}

export function pastVerdictMessage(
  challenge: Challenge,
  guess: string,
  isCaughtUp: boolean,
  language: Language,
): Message {
  const text = dailyText[language];
  const assignment = assignmentOf(challenge);
  if (!assignment.mayTryAgain(guess)) {
    const note = small(isCaughtUp ? text.caughtUp : text.unranked);
    return assignment.verdictCard(
      { guess, isRight: assignment.isRight(guess) },
      language,
      note,
      row(...assignment.traceButtons(language, guess)),
    );
  }
  const again = unrankedRow(challenge, language).components;
  const buttons = row(...again, solutionButton(challenge, language), ...helpFor(challenge, language));
  return assignment.tryAgainCard(guess, language, isCaughtUp ? text.caughtUp : '', buttons);
}
