import { KOREAN_WEEKDAYS, WEEKDAYS } from '../../i18n/calendar.js';
import type { Parsed } from '../../puzzle/typed-text.js';
import { tidy } from './words.js';

// A set of days has one bit for each day, from Monday in the lowest.

export type DaysProblem = { cause: 'notDays' | 'whichDays' | 'whichLetter' | 'noDayLeft' };
type ParsedDays = Parsed<number, DaysProblem>;

export const EVERY_DAY = 0b1111111;
const GROUPS = new Map([
  ['everyday', EVERY_DAY],
  ['weekday', 0b0011111],
  ['weekend', 0b1100000],
]);
const DAY_NAMES = WEEKDAYS.map((name) => `${name.toLowerCase()}s`);
/** The pieces of a run such as "MWF", "TuTh" or "SatSun". */
const SHORT_NAME = /mon?|tue?|wed?|thu?|fri?|sat?|sun?|./g;

const EVERY =
  /(?:every|each|all) ?days?(?: of the week)?|(?:whole|entire) week|daily|\ball(?: week)?\b|\b7 days(?: a week)?|매일|날마다|주 ?7[일회]|일주일 내내|모든 ?요일|(?<=빼고 |제외 |평일 |주말 )(?:다|전부|모두)$/g;
const FILLER =
  /\b(?:and|plus|every|each|on|only|just|from|for|the|weekly)\b|요일|욜|매주|매 |마다|까지|그리고|하고|이?랑|[과와및만에은는을를중]/g;
const RANGE = / ?(?:[-~→]|\.{2,}|부터|에서|\b(?:to|through|thru|until|till?)\b) ?/g;
/** How many days a week, in digits, which can be checked against the days that are named with it. */
const COUNT = /(?:주 ?)?(\d) ?(?:[회번일]|(?:x|times|days)(?: (?:a|per) week)?)/;
/** These name no set of days: a count in words, every other day, a range with one end, "not Monday but Tuesday". */
const UNCLEAR =
  /(?:once|twice|two|three|four|five|six) ?(?:times|days|a week)|other day|격일|^from \w+$|^.(?:요일)? ?까지$|\bnot?\b.*\bbut\b/;
/** The days to leave out follow one of these words, or come before one of those. */
const EXCEPT_NEXT = /\b(?:except|excluding|other than|apart from|but not|but|without|skip|not|no)\b/;
const EXCEPT_LAST = /제외(?:하고|한)?|빼고|빼면|말고|휴무|쉬고|쉼|쉬어|\boff\b/;
const EXCEPT_IN_BRACKETS = new RegExp(`^(.+)\\((.+)(?:${EXCEPT_LAST.source})\\)$`);
const INCLUDING = /including|(?<=everyday {1,3})and|포함|에?도(?= )/;

/** The days that a word can stand for: "t" has two. Timetables write Thursday as R. */
function daysCalled(word: string): number[] {
  const start = word.replace(/^r$/, 'thu').replace(/^weds$/, 'wed');
  return DAY_NAMES.flatMap((name, day) => (name.startsWith(start) || KOREAN_WEEKDAYS[day] === word ? [day] : []));
}

/** Each way to pick one day from each set so that they come in the week's order. */
function inOrder([first, ...rest]: number[][], after = -1): number[][] {
  if (!first) return [[]];
  return first.filter((day) => day > after).flatMap((day) => inOrder(rest, day).map((later) => [day, ...later]));
}

/** A day, a range such as "4-0", or a list such as "0-2-4". Nothing if it is none of these. */
function daysIn(item: string): number {
  if (!/^\d(?:-\d)*$/.test(item)) return GROUPS.get(item) ?? 0;
  const ends = item.split('-').map(Number);
  const [first = 0, last = first] = ends;
  const range = Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, offset) => (first + offset) % 7);
  return union((ends.length > 2 ? ends : range).map((day) => 1 << day));
}

/** The days in a set, with Monday as 0. */
export function daysOf(days: number): number[] {
  return [...DAY_NAMES.keys()].filter((day) => days & (1 << day));
}

function union(sets: number[]): number {
  return sets.reduce((all, days) => all | days, 0);
}

/** The set of days for each item of a list. */
function readItems(list: string): Parsed<number[], DaysProblem> {
  const words = (
    list
      .replace(RANGE, '-')
      .replace(FILLER, ' ')
      .match(/[a-z]+|[^ ,./·ㆍ&+;|()[\]]/g) ?? []
  ).flatMap((word) => (GROUPS.has(word) || daysCalled(word).length > 0 ? [word] : (word.match(SHORT_NAME) ?? [])));
  const isDay = (word: string): boolean => word !== '-' && !GROUPS.has(word);
  const choices = words.filter(isDay).map(daysCalled);
  // Only its place among the other days tells which day a T or an S is.
  const readings = choices.every((days) => days.length === 1) ? [choices.flat()] : inOrder(choices);
  const [days, otherDays] = readings;
  if (!days || otherDays) return { problem: { cause: days ? 'whichLetter' : 'notDays' } };
  const numbered = words.map((word) => (isDay(word) ? days.shift() : word)).join(' ');
  const items = numbered.replace(/ ?- ?/g, '-').split(' ').filter(Boolean).map(daysIn);
  return items.includes(0) ? { problem: { cause: 'notDays' } } : { value: items };
}

/** "Every day" alone is the whole week. Beside named days, as in "평일 매일", it adds nothing. */
function chosen(items: number[]): number {
  return union(items.filter((days) => days !== EVERY_DAY)) || EVERY_DAY;
}

function readExcept(keptList: string, droppedList: string): ParsedDays {
  const [kept, dropped] = [readItems(keptList), readItems(droppedList)];
  if (kept.problem) return kept;
  if (dropped.problem) return dropped;
  const [first, ...rest] = dropped.value;
  if (!first) return { problem: { cause: 'notDays' } };
  // In "평일 수요일 제외", the first item contains the rest, so it means weekdays except Wednesday.
  const startsWithWhole = rest.length > 0 && (first | union(rest)) === first;
  const days = chosen(kept.value) & (startsWithWhole ? first & ~union(rest) : ~union(dropped.value));
  // "월수금, 주말 제외" could exclude both items, but may well mean 월수금. So ask, if excluding all leaves three days or fewer.
  const isUnclear = kept.value.length === 0 && rest.length > 0 && !startsWithWhole && daysOf(days).length <= 3;
  if (isUnclear) return { problem: { cause: 'whichDays' } };
  return days ? { value: days } : { problem: { cause: 'noDayLeft' } };
}

function readDays(text: string): ParsedDays {
  const [, kept, dropped] = EXCEPT_IN_BRACKETS.exec(text) ?? [];
  if (kept && dropped) return readExcept(kept, dropped);
  const [before = '', ...next] = text.split(EXCEPT_NEXT);
  if (next.length > 0) return readExcept(before, next.join(' '));
  const [last = '', ...after] = text.split(EXCEPT_LAST);
  if (after.length > 0) return after.length > 1 ? { problem: { cause: 'notDays' } } : readExcept(after.join(), last);

  const items = readItems(text.replace(INCLUDING, ' '));
  if (items.problem) return items;
  const days = INCLUDING.test(text) ? union(items.value) : chosen(items.value);
  // "주말 포함" alone does not say what else is included.
  const isWhole = items.value.length > (INCLUDING.test(text) ? 1 : 0);
  return isWhole ? { value: days } : { problem: { cause: 'notDays' } };
}

export function parseDays(typed: string): ParsedDays {
  const text = tidy(typed)
    .replace(/between (\w+) and /, '$1 to ')
    .replace(EVERY, ' everyday ')
    .replace(/(?:week|work(?:ing)?|business) ?days?|week ?nights?|평일|주중/g, ' weekday ')
    .replace(/week ?ends?|주말/g, ' weekend ');
  // Tidying takes a closing "~" for decoration, but "월~" is half a range.
  if (UNCLEAR.test(text) || /^.(?:요일)? ?~$/.test(typed)) return { problem: { cause: 'whichDays' } };
  const [counted, count] = COUNT.exec(text) ?? [];
  if (!counted) return readDays(text);
  const days = readDays(text.replace(counted, ' ').replaceAll(':', ' '));
  return !days.problem && daysOf(days.value).length === Number(count) ? days : { problem: { cause: 'whichDays' } };
}
