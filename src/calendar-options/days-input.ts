import { calendarText } from '../i18n/calendar.js';
import type { Language } from '../i18n/language.js';
import { daysOf, EVERY_DAY, parseDays } from '../platform/calendar/parse-days.js';
import type { Suggestion } from '../platform/interactions/options.js';
import type { Request } from '../platform/interactions/request.js';
import { quoted } from '../platform/messages/markdown.js';
import { type Reading, shownReading, valueOrRefuse } from './reading.js';

const FIRST_SUGGESTIONS = ['daily', 'weekdays', 'weekends', 'mon,wed,fri'];

/** As "Mon, Wed, Fri". */
export function showDays(days: number, language: Language): string {
  const { everyDay, dayNames } = calendarText[language];
  return days === EVERY_DAY
    ? everyDay
    : daysOf(days)
        .map((day) => dayNames[day])
        .join(', ');
}

function readDays(typed: string, language: Language): Reading<number> {
  const text = calendarText[language];
  const parsed = parseDays(typed);
  if (!parsed.problem) return parsed;
  const { cause } = parsed.problem;
  return cause === 'notDays' ? { refusal: text.notDays(quoted(typed)), isUnread: true } : { refusal: text[cause] };
}

export function daysOrRefuse(typed: string, { language }: Request): number {
  return valueOrRefuse(readDays(typed, language));
}

export function suggestDays(typed: string, { language }: Request): Suggestion[] {
  return (typed.trim() ? [typed] : FIRST_SUGGESTIONS).flatMap((text) =>
    shownReading(text, readDays(text, language), (days) => {
      const shown = showDays(days, language);
      return [{ name: shown, value: shown }];
    }),
  );
}
