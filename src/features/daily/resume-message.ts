import * as z from 'zod';
import { dailyText } from '../../i18n/daily.js';
import type { Language } from '../../i18n/language.js';
import { action, moment } from '../../platform/interactions/action.js';
import { type Button, button } from '../../platform/messages/components.js';
import { timestamp } from '../../platform/messages/markdown.js';
import { COLOUR, card, DIVIDER, type Message, type Part } from '../../platform/messages/message.js';
import type { Challenge } from '../../records/challenges.js';
import { taskRecap } from '../../views/questions/question.js';
import { asked, asking, rankedRow, unlessCancelled } from './messages.js';
import { assignmentOf } from './results.js';

// An open challenge that the member comes back to after wrong guesses.

export const showWholeTask = action('daily-task', z.tuple([z.iso.date(), moment]));

function answering(challenge: Challenge, guesses: string[], language: Language, ...buttons: Button[]): Part[] {
  const text = dailyText[language];
  const left = unlessCancelled(challenge, language, text.leftOfTries(assignmentOf(challenge).tries - guesses.length));
  const notes = [challenge.date, left, text.closes(timestamp(challenge.closesAt, 'R'))];
  return asking(challenge, language, rankedRow(challenge, language), notes, ...buttons);
}

/** The last guess's feedback takes the lesson's room. A task is too long to stand under it, so its details are behind a button. */
export function resumeMessage(
  challenge: Challenge,
  guesses: string[],
  language: Language,
  ...buttons: Button[]
): Message {
  const { date, createdAt, question } = challenge;
  const assignment = assignmentOf(challenge);
  const isTask = question.kind === 'program';
  const whole = isTask ? [button(showWholeTask.id(date, createdAt), dailyText[language].wholeTask)] : [];
  return card(
    COLOUR.wrong,
    ...assignment.feedback(guesses.at(-1) ?? '', language),
    DIVIDER,
    ...(isTask ? taskRecap(question, language) : assignment.parts(language)),
    ...answering({ ...challenge, item: null }, guesses, language, ...whole, ...buttons),
  );
}

export function wholeTaskMessage(challenge: Challenge, guesses: string[], language: Language): Message {
  return card(COLOUR.plain, ...asked(challenge, language), ...answering(challenge, guesses, language));
}
