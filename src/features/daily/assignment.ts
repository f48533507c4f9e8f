import { dailyText } from '../../i18n/daily.js';
import type { Language } from '../../i18n/language.js';
import type { Request } from '../../platform/interactions/request.js';
import type { Button, Row } from '../../platform/messages/components.js';
import type { Message, Part } from '../../platform/messages/message.js';
import { isRight } from '../../questions/judge.js';
import type { Question } from '../../questions/question.js';
import { answerRow, givenAnswer, traceButtons } from '../../views/questions/answering.js';
import { helpButtons } from '../../views/questions/help-buttons.js';
import { viewOf } from '../../views/questions/kinds/index.js';
import { answerText, questionParts } from '../../views/questions/question.js';
import { isSameAnswer } from '../../views/questions/task-verdict.js';
import {
  feedbackParts,
  isLong,
  mayTryAgain,
  solutionParagraphs,
  tryAgainCard,
  verdictCard,
} from '../../views/questions/verdict.js';

export const TYPED_TRIES = 3;

/** A member's last guess, and how it was marked. */
export interface Verdict {
  guess: string | undefined;
  isRight: boolean;
}

/** What the daily challenge needs of the thing that it asks: one of the bot's questions, or a group's own problem. */
export interface Assignment {
  tries: number;
  /** The guess that a button or a form gives. */
  read(request: Request, pick: number): string;
  /** `isUnspaced` is set for a guess that was stored without its spacing. */
  isRight(guess: string, isUnspaced?: boolean): boolean;
  /** Whether a guess says the same as an earlier one. */
  repeats(guess: string, earlier: string, isUnspaced: boolean): boolean;
  /** Whether an unranked guess is a wrong one that deserves another before the solution is shown. */
  mayTryAgain(guess: string): boolean;

  /** What is asked, in one line. */
  title(language: Language): string;
  parts(language: Language): Part[];
  answerRow(language: Language, idOf: (pick: number) => string): Row;
  /** The tries and their points. */
  terms(language: Language): string;
  helpButtons(language: Language): Button[];
  traceButtons(language: Language, given?: string): Button[];
  solution(language: Language): string[];
  /** A wrong guess as other members may see it, if they may. */
  showWrong(guess: string, language: Language): string | undefined;
  /** What a wrong guess was told, without the question. */
  feedback(guess: string, language: Language): Part[];
  tryAgainCard(guess: string, language: Language, note: string, buttons: Row): Message;
  verdictCard(verdict: Verdict, language: Language, ...below: Part[]): Message;
}

export function questionAssignment(question: Question): Assignment {
  const isTyped = question.choices.length === 0;
  return {
    tries: isTyped ? TYPED_TRIES : 1,
    read: (request, pick) => givenAnswer(request, question, pick),
    isRight: (guess) => isRight(question, guess),
    repeats: isSameAnswer,
    mayTryAgain: (guess) => mayTryAgain(question, guess),
    title: (language) => viewOf(question).ask(question, language),
    parts: (language) => questionParts(question, language),
    answerRow: (language, idOf) => answerRow(question, language, idOf),
    terms: (language) => dailyText[language][isTyped ? 'typedRules' : 'choiceRules'],
    helpButtons: (language) => helpButtons(question, language),
    traceButtons: (language, given) => traceButtons(question, language, given),
    solution: (language) => solutionParagraphs(question, language),
    // A long answer would not fit. And each member has their own `program` input, so wrong answers cannot be compared.
    showWrong: (guess, language) =>
      isLong(question) || question.kind === 'program' ? undefined : answerText(question, guess, language),
    feedback: (guess, language) => feedbackParts(question, guess, language),
    tryAgainCard: (...rest) => tryAgainCard(question, ...rest),
    verdictCard: ({ guess }, ...rest) => verdictCard(question, guess, ...rest),
  };
}
