import { readEnglishDate } from './english-dates.js';
import { readKoreanDate } from './korean-dates.js';
import { completeDate, type ParsedDate, type SaidDate, type Side } from './said-date.js';
import { tidy } from './words.js';

export interface DateContext {
  today: string;
  side: Side;
  /** The member's Discord locale, which says whether 1/4 is in January or April. */
  locale: string;
}

/** Small words, or the title that a daily post has before its date. */
const LEADING = /^(?:(?:on|from|until|till?|to|starting|resume|back|the) ){1,3}|^\D+ · /;
const TRAILING =
  /(?: ?(?:부터|까지|에|(?<!\d ?일 ?)만|(?<=일)자|날짜|문제|[거꺼]|다시|시작|재개|(?<=day)s|challenge)){1,3}$/;
const INCLUSIVE = /^(?:through|thru) |,? \(?inclusive\)?$| ?까지만?/g;
const CLOCK_AFTER = /,? (?:at |오[전후] )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$/;
/** Words that say which side of today is meant, whatever the option would assume. */
const SIDE_WORD = /^(?:(지난 ?(?=\d+ ?[월일]))|(?:this )?(?:up)?coming |(?:다가|돌아)?오는 ?)/;
/** A weekday that is written after a date, as a check on it: "1월 4일(월)", "2027-01-04 Mon". */
const WEEKDAY_AFTER =
  /(?<=\d[일.]?|\d[a-z]{2}|[a-z](?= ?\())(?:,? ?\( ?([a-z가-힣]+)\.? ?\)|,? ((?:mon|tue|wed|thu|fri|sat|sun)(?!th)[a-z]*|[월화수목금토일]요일|[월화수목금토]))$/;
const WEEKDAY_BEFORE = /^((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[월화수목금토일]요일)\.?,? (?:the )?(?=\d)/;
const NUMBERS = /^(\d{1,4})(?:[-./] ?| )(\d\d?)(?:(?:[-./] ?| )(\d{1,4}))?\.?$/;
const RUN_OF_DIGITS = /^(?:(\d{4}|\d\d)(\d\d)(\d\d)|(\d\d)(\d\d))$/;
/** A year of two digits is taken for one only this near to today's. */
const NEAR_YEARS = 10;

/** "mdy", "dmy" or "ymd". */
function orderIn(locale: string): string {
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).filter(({ type }) => type !== 'literal');
  return parts.map(({ type }) => type[0]).join('');
}

function inOrder(numbers: string[], order: string, today: string): SaidDate | undefined {
  const [year, month = '', day = ''] = [...'ymd'].map((part) => numbers[order.indexOf(part)]);
  if (month.length > 2 || day.length > 2) return undefined;
  const said = { month: Number(month), day: Number(day) };
  if (year === undefined) return said;
  const fullYear = Number(year.length === 2 ? `20${year}` : year);
  const isNear = Math.abs(fullYear - Number(today.slice(0, 4))) <= NEAR_YEARS;
  return year.length === 4 || isNear ? { ...said, year: fullYear } : undefined;
}

/** Numbers alone are read in the one order that gives a date. If several do, the member's locale picks. */
function readNumbers(
  numbers: string[],
  hasDots: boolean,
  weekday: number | undefined,
  { today, side, locale }: DateContext,
): ParsedDate {
  const hasYear = numbers.length === 3;
  const readings = (hasYear ? ['ymd', 'mdy', 'dmy'] : ['md', 'dm']).flatMap((order) => {
    const said = inOrder(numbers, order, today);
    const date = said && completeDate(said, today, 'nearest');
    return date && !date.problem ? [{ order, said, date: date.value }] : [];
  });
  const [first] = readings;
  if (!first) return { problem: { cause: 'noSuchDate' } };
  const other = readings.find(({ date }) => date !== first.date);
  const usual = other && (hasYear ? orderIn(locale) : orderIn(locale).replace('y', ''));
  // Americans do not write 04.01.2027, so whoever does may have left Discord in its default locale.
  const meant = readings.find(({ order }) => order === usual && !(hasDots && order === 'mdy'));
  if (other && !meant) return { problem: { cause: 'whichOrder', date: first.date, other: other.date } };
  return completeDate({ ...(meant ?? first).said, weekday }, today, side);
}

async function readWords(text: string, today: string): Promise<SaidDate | undefined> {
  return /[가-힣]/.test(text) ? readKoreanDate(text, today) : await readEnglishDate(text, today);
}

/** The text without a word that makes its day the last of a span, such as "through". Undefined if it has none. */
export function asLastDay(typed: string): string | undefined {
  const text = tidy(typed);
  const bare = text.replace(INCLUSIVE, '');
  return bare === text ? undefined : bare;
}

/** A date as "YYYY-MM-DD", from numbers, Korean or English. */
export async function parseDate(typed: string, context: DateContext): Promise<ParsedDate> {
  const { today } = context;
  // Ignore a time of day only where the date need not lie ahead. Beside a future date, the member may expect it to
  // apply.
  const dated = context.side === 'future' ? tidy(typed) : tidy(typed).replace(CLOCK_AFTER, '');
  const bare = dated.replace(LEADING, '').replace(TRAILING, '');
  const [sideWord = '', isPast] = SIDE_WORD.exec(bare) ?? [];
  const side = sideWord ? (isPast ? 'past' : 'future') : context.side;
  const whole = bare.slice(sideWord.length);
  const [check = '', ...names] = WEEKDAY_AFTER.exec(whole) ?? WEEKDAY_BEFORE.exec(whole) ?? [];
  const weekday = check ? (await readWords(names.join(''), today))?.weekday : undefined;
  const text = weekday === undefined ? whole : whole.replace(check, '');

  const numbers = (NUMBERS.exec(text) ?? RUN_OF_DIGITS.exec(text))?.slice(1).filter(Boolean);
  if (numbers) return readNumbers(numbers, text.includes('.'), weekday, { ...context, side });
  const said = await readWords(text, today);
  if (!said) return { problem: { cause: 'notADate' } };
  return completeDate({ ...said, weekday: weekday ?? said.weekday }, today, side);
}
