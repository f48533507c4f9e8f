import { Temporal } from 'temporal-polyfill';
import { KOREAN_WEEKDAYS } from '../../i18n/calendar.js';
import { addDays } from './dates.js';
import { LAST_DAY, type SaidDate, saidInFull } from './said-date.js';
import { withKoreanNumbers } from './words.js';

/** Reads "word=number word=number". */
function numbered(entries: string): Map<string, number> {
  return new Map(entries.split(' ').map((entry) => [entry.replace(/=.*/, ''), Number(entry.replace(/.*=/, ''))]));
}

const NAMED_DAYS = numbered(
  '그끄저께=-3 그저께=-2 그제=-2 그제께=-2 어제=-1 어저께=-1 오늘=0 금일=0 내일=1 낼=1 모레=2 내일모레=2 낼모레=2 글피=3',
);
const DAY_COUNTS = numbered('하루=1 이틀=2 사흘=3 나흘=4 닷새=5 엿새=6 열흘=10 보름=15');
const STEPS = numbered('지지난=-2 지난=-1 저번=-1 이번=0 이=0 금=0 다음=1 담=1 차=1 다다음=2');
const YEARS = numbered('재작년=-2 작년=-1 지난해=-1 올해=0 금년=0 내년=1');

const anyOf = (words: Map<string, number>): string => `(${[...words.keys()].join('|')})`;
const DAY_COUNT = new RegExp(`^${anyOf(DAY_COUNTS)}`);
const DISTANCE = /^(\d{1,3})(일|주일?|달|개월|년)(전|후|뒤|간|동안)?$/;
/** The prefix for last, this or next is matched lazily, so that "금" alone is Friday and not the start of "금주". */
const WEEKDAY = new RegExp(`^(?:${anyOf(STEPS)}(주)?)??(?:([${KOREAN_WEEKDAYS}])(?:요일|욜)?)?$`);
const CALENDAR = new RegExp(
  `^(?:(\\d{4}|\\d\\d)년|${anyOf(YEARS)})?(?:(\\d\\d?)월|${anyOf(STEPS)}달)?(?:(\\d\\d?)일?|(말일?))?$`,
);

function readDistance(text: string, today: string): SaidDate | undefined {
  const [, count, unit = '', direction] = DISTANCE.exec(text) ?? [];
  // Alone, "3일" is a day of the month and "27년" is a year.
  if (!count || (!direction && /^[일년]/.test(unit))) return undefined;
  const amount = Number(count) * (direction === '전' ? -1 : 1);
  const duration = /^[일주]/.test(unit)
    ? { days: unit === '일' ? amount : amount * 7 }
    : { months: unit === '년' ? amount * 12 : amount };
  const date = Temporal.PlainDate.from(today).add(duration).toString();
  return { ...saidInFull(date), isLength: !/[전후뒤]/.test(text) };
}

function readWeekday(text: string): SaidDate | undefined {
  const [, which = '', week, name] = WEEKDAY.exec(text) ?? [];
  const step = STEPS.get(which);
  if (!name) return week ? {} : undefined;
  const weekday = KOREAN_WEEKDAYS.indexOf(name);
  return week || Math.abs(step ?? 0) > 1 ? { weekday, week: step } : { weekday, step };
}

function readCalendar(text: string, today: string): SaidDate | undefined {
  const [all, digits, yearName = '', month, monthName = '', day, isLast] = CALENDAR.exec(text) ?? [];
  if (!all) return undefined;
  const thisMonth = Temporal.PlainDate.from(today).toPlainYearMonth();
  const [years, months] = [YEARS.get(yearName), STEPS.get(monthName)];
  const near = thisMonth.add({ years: years ?? 0, months: months ?? 0 });
  const said = {
    year: digits ? Number(digits.padStart(4, '20')) : (years ?? months) === undefined ? undefined : near.year,
    month: month ? Number(month) : months === undefined ? undefined : near.month,
    day: day ? Number(day) : undefined,
  };
  if (said.month === undefined && said.year !== undefined) return {};
  return isLast && said.month !== undefined ? { ...said, day: LAST_DAY } : said;
}

/** "어제", "3일 전", "다음 주 월요일", "27년 1월 4일" and their like, tidied and without a particle. */
export function readKoreanDate(typed: string, today: string): SaidDate | undefined {
  const text = withKoreanNumbers(typed)
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(DAY_COUNT, (word) => `${DAY_COUNTS.get(word)}일`)
    // "25일 이후" is left unread: it could be after the 25th, or in 25 days.
    .replace(/(?:있다가|(?<!\d일)이후)$/, '뒤');
  const named = NAMED_DAYS.get(text);
  if (named !== undefined) return saidInFull(addDays(today, named));
  // A word such as "이틀" has been turned into "2일", which would be a day of the month. Adding "간" keeps it a duration.
  return (
    readDistance(DAY_COUNTS.has(typed) ? `${text}간` : text, today) ?? readWeekday(text) ?? readCalendar(text, today)
  );
}
