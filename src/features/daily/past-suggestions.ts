import { dateLabel } from '../../calendar-options/date-input.js';
import { LONGEST, PATIENCE } from '../../calendar-options/reading.js';
import { unitNamed } from '../../course/units.js';
import type { Language } from '../../i18n/language.js';
import type { Option, Suggestion } from '../../platform/interactions/options.js';
import { asText } from '../../platform/messages/markdown.js';
import { within } from '../../platform/time.js';
import { unspaced } from '../../records/problems.js';
import { type PastDay, pastDays } from './past-days.js';

function suggestionFor({ date, isSolved, title }: PastDay, language: Language): Suggestion {
  const name = `${isSolved ? '✅' : '⬜'} ${dateLabel(date, language)} · ${asText(title(language))}`;
  // The cut must not leave half of an emoji.
  const cut = name.length > LONGEST ? `${name.slice(0, LONGEST - 1).replace(/\p{Cs}$/u, '')}…` : name;
  return { name: cut, value: date };
}

/** Discord can send a suggestion's name in place of its value, as when a command is edited after the pick. */
function withoutTitle(typed: string): string {
  return /^[✅⬜]\s*(\d{4}-\d\d-\d\d)/u.exec(typed)?.[1] ?? typed;
}

/** Whether every word is in the day's date, its title or its unit's, in either language. */
function matches({ date, title, lesson }: PastDay, words: string[]): boolean {
  const unit = lesson ? Object.values(unitNamed(lesson.unit).title) : [];
  const text = unspaced([date, title('en'), title('ko'), ...unit].join('/'));
  return words.every((word) => text.includes(word));
}

/**
 * Makes a date option suggest the server's posted days. Text that reads as a date comes first, and then the days that it
 * finds. If the days cannot be read in time, the option's own suggestions are all that is given.
 */
export function withPastDays<Value>(option: Option<Value>): Option<Value> {
  return {
    ...option,
    read: (given) => option.read(typeof given === 'string' ? withoutTitle(given) : given),
    async suggest(typed, request, db) {
      const [dates = [], days = []] = await Promise.all([
        option.suggest?.(withoutTitle(typed), request, db),
        within(PATIENCE, pastDays(db, request)),
      ]);
      if (days.length === 0) return dates;
      const show = (day: PastDay): Suggestion => suggestionFor(day, request.language);
      if (!typed.trim()) return days.map(show);
      const words = typed.split(/\s+/).map(unspaced);
      const read = dates.map((date) => {
        const day = days.find((posted) => posted.date === date.value);
        return day ? show(day) : date;
      });
      const found = days.filter((day) => matches(day, words) && !dates.some(({ value }) => value === day.date));
      return [...read, ...found.map(show)];
    },
  };
}
