import { boardsText } from '../../i18n/boards.js';
import type { Language } from '../../i18n/language.js';
import { addDays, mondayOf } from '../../platform/calendar/dates.js';
import { code, small } from '../../platform/messages/markdown.js';
import type { Day, Outcome } from '../../records/streaks.js';

const WEEKS = 5;

type Mark = Outcome | 'noPost';

/** The marks differ in shape, so that they can be read without telling colours apart. */
const MARKS: Record<Mark, string> = {
  solved: '✅',
  wrong: '❌',
  absent: '➖',
  open: '⏳',
  excused: '🌴',
  outage: '🔌',
  optional: '🔹',
  cancelled: '🚫',
  noPost: '⬜',
};

/** As wide as a mark, so that the first week's days stay in their columns. */
const PADDING = '▫️';

/** The last weeks, from the member's first answer on, with a legend of the marks that they hold. */
export function calendarLines(history: readonly Day[], today: string, language: Language): string[] {
  const text = boardsText[language];
  const first = history.find(({ answered }) => answered)?.date;
  if (!first || first > today) return [];
  const outcomes = new Map(history.slice(-7 * WEEKS).map(({ date, outcome }) => [date, outcome]));
  const markOf = (date: string): string => (date < first ? PADDING : MARKS[outcomes.get(date) ?? 'noPost']);
  const weeks = Array.from({ length: WEEKS }, (_, week) => addDays(mondayOf(today), 7 * (week + 1 - WEEKS)))
    .filter((monday) => monday >= mondayOf(first))
    .map((monday) => {
      const dates = Array.from({ length: 7 }, (_, day) => addDays(monday, day)).filter((date) => date <= today);
      return `${code(monday.slice(5))} ${dates.map(markOf).join('')}`;
    });
  const legend = (Object.keys(MARKS) as Mark[])
    .filter((mark) => weeks.some((week) => week.includes(MARKS[mark])))
    .map((mark) => `${MARKS[mark]} ${text.marks[mark]}`);
  return [`**${text.calendar}**`, ...weeks, small(legend.join(' · '))];
}
