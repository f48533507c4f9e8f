import * as z from 'zod';
import { dateLabel } from '../../calendar-options/date-input.js';
import { LESSONS } from '../../course/lessons.js';
import { courseText } from '../../i18n/course.js';
import type { Language } from '../../i18n/language.js';
import { missedText } from '../../i18n/missed.js';
import { action, wholeNumber } from '../../platform/interactions/action.js';
import { type Button, button } from '../../platform/messages/components.js';
import { heading, small } from '../../platform/messages/markdown.js';
import { beside, COLOUR, card, type Message, plain } from '../../platform/messages/message.js';
import { pageOf } from '../../platform/messages/pages.js';
import { listedName } from '../../records/names.js';
import type { PastDay } from './past-days.js';

/** A page, and what makes the id unique. From /daily that is `open`, which asks for a new message. */
export const turnMissed = action('daily-missed', z.tuple([wholeNumber, z.string()]));

const DAYS_A_PAGE = 5;
/** Two lines beside a button. */
const TITLE_WIDTH = 40;

export function missedButtons(count: number, language: Language): Button[] {
  return count > 0 ? [button(turnMissed.id(0, 'open'), missedText[language].button(count))] : [];
}

function dayLines({ date, lesson, isOwn, title }: PastDay, language: Language): string[] {
  const number = lesson ? [courseText[language].lesson(lesson.number, LESSONS.length)] : [];
  return [
    isOwn ? listedName(title(language), TITLE_WIDTH) : title(language),
    small([dateLabel(date, language), ...number].join(' · ')),
  ];
}

/** A page of the days that a member has missed. `idOf` gives the id of the button that opens one. */
export function missedMessage(
  days: PastDay[],
  page: number,
  language: Language,
  idOf: (day: PastDay) => string,
): Message {
  const text = missedText[language];
  if (days.length === 0) return plain(text.none);
  const { items, turns } = pageOf(days, DAYS_A_PAGE, page, turnMissed.id);
  return card(
    COLOUR.plain,
    [heading(text.title(days.length)), days.some(({ lesson }) => lesson) ? text.orPractise : text.unranked],
    ...items.map((day) => beside(dayLines(day, language), button(idOf(day), text.open))),
    turns,
  );
}
