import { calendarText } from '../i18n/calendar.js';
import type { Language } from '../i18n/language.js';
import { addDays, dateAt, weekdayOf } from '../platform/calendar/dates.js';
import { asLastDay, parseDate } from '../platform/calendar/parse-date.js';
import type { DateProblem, Side } from '../platform/calendar/said-date.js';
import { type Option, textOption } from '../platform/interactions/options.js';
import type { Request } from '../platform/interactions/request.js';
import { quoted } from '../platform/messages/markdown.js';
import { LONGEST, type Reading, shownReading, valueOrRefuse, zoneInTime } from './reading.js';

/** The year of the puzzle itself, so no challenge is older. */
const EARLIEST = '2020-01-01';
/** Two years, one of which may be a leap year. */
const MOST_DAYS_AHEAD = 731;
/** What is suggested before anything is typed, in days from today. */
const FIRST_SUGGESTIONS: Record<Side, number[]> = { past: [-1, -2, -3], future: [1, 7, 14], nearest: [0, 1, -1] };

/** How an option takes its date. */
export interface DateRule {
  side: Side;
  /** Set if the date is the first after a span, so that "through Friday" and "금요일까지" give Saturday. */
  isDayAfter?: boolean;
  /** The option's own refusal of a date, if it has one. `latest` is the last date that any option takes. */
  refuse?(date: string, limits: { today: string; latest: string }, language: Language): string | undefined;
}

function describe(problem: DateProblem, typed: string, today: string, language: Language): string {
  const text = calendarText[language];
  if ('other' in problem) return text[problem.cause](problem.date, problem.other);
  if ('date' in problem) return text.wrongWeekday(problem.date, weekdayOf(problem.date));
  return problem.cause === 'notADate' ? text.notADate(quoted(typed), today) : text[problem.cause](today);
}

async function readDate(typed: string, today: string, rule: DateRule, request: Request): Promise<Reading<string>> {
  const { language, interaction } = request;
  const lastDay = rule.isDayAfter ? asLastDay(typed) : undefined;
  const parsed = await parseDate(lastDay ?? typed, { today, side: rule.side, locale: interaction.locale });
  if (parsed.problem) {
    return { refusal: describe(parsed.problem, typed, today, language), isUnread: parsed.problem.cause === 'notADate' };
  }
  const date = lastDay ? addDays(parsed.value, 1) : parsed.value;
  const latest = addDays(today, MOST_DAYS_AHEAD);
  const refusal = rule.refuse?.(date, { today, latest }, language);
  if (refusal) return { refusal };
  if (date >= EARLIEST && date <= latest) return { value: date };
  return { refusal: calendarText[language].outOfRange(date, EARLIEST, rule.side === 'past' ? today : latest) };
}

/** What was typed into a date option. It can be read once today's date in the server's zone is known. */
export interface TypedDate {
  /** A date from 2020 to two years ahead, or a refusal. Give `start` if it is the end of a range. */
  read(today: string, request: Request, start?: string): Promise<string>;
}

/** A date with its day of the week. */
export function dateLabel(date: string, language: Language): string {
  return `${date} (${calendarText[language].dayNames[weekdayOf(date)]})`;
}

export function dateOption(english: string, korean: string, rule: DateRule): Option<TypedDate | undefined> {
  const option = textOption(english, korean, {
    max_length: LONGEST,
    async suggest(typed, request, db) {
      const server = await zoneInTime(db, request);
      // Suggest nothing if the server's zone could not be read in time, since "tomorrow" could be a day out. The member
      // can still send the text, which is then read in the right zone.
      if (!server) return [];
      const today = dateAt(request.now, server.zone ?? 'UTC');
      const show = (date: string) => ({ name: dateLabel(date, request.language), value: date });
      if (!typed.trim()) return FIRST_SUGGESTIONS[rule.side].map((days) => show(addDays(today, days)));
      return shownReading(typed, await readDate(typed, today, rule, request), (date) => [show(date)]);
    },
  });
  return {
    ...option,
    read(given) {
      const typed = option.read(given);
      if (!typed) return undefined;
      return {
        async read(today, request, start = '') {
          const first = await readDate(typed, today, rule, request);
          if (!start || (first.refusal === undefined && first.value >= start)) return valueOrRefuse(first);
          const coming = await readDate(typed, today, { ...rule, side: 'future' }, request);
          if (coming.refusal !== undefined) return valueOrRefuse(first);
          // Even an option that assumes past dates lets a range end in the future, as for a season that is still
          // running.
          if (rule.side === 'past') return coming.value;
          // On a Monday the nearest Friday is past, but "today to Friday" means the coming one. Only a weekday moves
          // by a week: a range that was typed backwards must not become most of a year.
          const date = valueOrRefuse(first);
          return coming.value === addDays(date, 7) ? coming.value : date;
        },
      };
    },
  };
}
