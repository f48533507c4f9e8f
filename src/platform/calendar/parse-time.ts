import type { Parsed } from '../../puzzle/typed-text.js';
import { isClockOf } from './parse-zone.js';
import { tidy, withKoreanNumbers } from './words.js';

// One grammar reads both languages. chrono-node is not used here: it takes "12 at night" for noon.

export const MINUTES_A_DAY = 24 * 60;

export interface TimeOfDay {
  /** Minutes into the day, which "24:00" and "밤 1시" run past. */
  minute: number;
  /** The zone that was typed with the time, if any. */
  named?: string;
}

export type TimeProblem = { cause: 'notATime' } | { cause: 'otherZone'; named: string; zone: string };

/** The hours that each part of the day can go with. The night runs past midnight. */
const PERIODS: [words: string, first: number, last: number][] = [
  ['am|a|morning|오전', 0, 11],
  ['pm|p|afternoon|오후', 12, 23],
  ['새벽', 0, 7],
  ['아침', 4, 11],
  ['낮', 10, 18],
  ['점심', 11, 14],
  ['noon|midday|정오', 12, 12],
  ['evening|저녁', 16, 23],
  ['night|tonight|밤', 18, 29],
  ['midnight|자정', 24, 24],
];
const PERIOD = `(${PERIODS.map(([words]) => words).join('|')})`;
const TIME = new RegExp(`^${PERIOD}?(\\d\\d?)(?:[:;.h]?(\\d\\d)(?::00)?분?|시(\\d\\d?)분?|시)?(전)?${PERIOD}?$`);
const FILLER =
  /\b(?:every ?day|every|each|daily|at|around|about|in the|this|sharp|local(?: time)?)\b|(?<=ing|night|noon)s\b|@|(?<![a-z])(?:o ?clock|h)\b|(?<=\d\d ?)(?:hours|hrs?)\b|-?ish\b|매일|정각|(?:쯤|정도|경|마다|부터|으?로)?에?$/g;
const HOUR_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Rewrites spoken English in the Korean form: "quarter to nine pm" is "9시15분전 pm". */
function withEnglishNumbers(text: string): string {
  return text
    .replace(/\b(?:quarter|fifteen)\b/, '15')
    .replace(/\btwenty\b/, '20')
    .replace(/\b(?:half|thirty)\b/, '30')
    .replace(/\bforty[ -]five\b/, '45')
    .replace(/[a-z]+/g, (word) => String(HOUR_WORDS.indexOf(word) + 1 || word))
    .replace(/\b(?:a )?(\d\d?) past (\d\d?)\b/, '$2시$1분')
    .replace(/\b(?:a )?(15) to (\d\d?)\b/, '$2시$1분전')
    .replace(/\b(\d\d?) (\d\d)(?= ?[ap]m)/, '$1:$2')
    .replace(/^(0\d|1[3-9]|2[0-3]) ([03]0|[14]5)$/, '$1:$2');
}

function minutesOf(typed: string): number | undefined {
  // An hour in words, such as "nine", could be morning or evening, so it is not read by itself.
  if (HOUR_WORDS.includes(typed)) return undefined;
  const text = withKoreanNumbers(withEnglishNumbers(typed.replace(/(?<=[ap])\. ?m\.?/, 'm')))
    .replace(/시 ?반/, '시30분')
    .replace(FILLER, '')
    .replace(/(?<=:\d\d) ?시$/, '')
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/^(?:noon|midday|정오|midnight|자정)$/, '12$&');
  const [, before, hours, minutes, koreanMinutes, earlier, after] = TIME.exec(text) ?? [];
  const hour = Number(hours);
  const minute = Number(minutes ?? koreanMinutes ?? 0);
  if (!(hour <= 24) || minute > 59 || (before && after) || (earlier && !minute)) return undefined;
  const period = PERIODS.find(([words]) => words.split('|').includes(before ?? after ?? ''));
  const [, first, last] = period ?? ['', hour, hour];
  const readings = hour > 12 ? [hour] : [hour, hour % 12, (hour % 12) + 12, (hour % 12) + 24];
  const meant = readings.find((reading) => reading >= first && reading <= last);
  if (meant === undefined || (earlier && meant === 0)) return undefined;
  return meant * 60 + (earlier ? -minute : minute);
}

/** Each way to cut the words in two, as a time and what stands before or after it. The longest time comes first. */
function cuts(text: string): [time: string, rest: string][] {
  const words = text.split(/[ (),]+|(?<=\d|\d ?[ap]m)(?=[a-z]{2}t$|utc)/).filter(Boolean);
  return words.flatMap((_, count): [string, string][] => [
    [words.slice(0, words.length - count).join(' '), words.slice(words.length - count).join(' ')],
    [words.slice(count).join(' '), words.slice(0, count).join(' ')],
  ]);
}

/**
 * Without a word such as "pm", the clock has 24 hours.
 * A zone that is named with the time must keep the same clock as `zone`, if that is known.
 */
export async function parseTime(
  typed: string,
  zone: string | undefined,
  now: number,
): Promise<Parsed<TimeOfDay, TimeProblem>> {
  for (const [time, rest] of cuts(tidy(typed))) {
    const minute = minutesOf(time);
    if (minute === undefined) continue;
    // Autocomplete shows a time in two ways, as "21:00 (9:00 pm)".
    const again = rest ? minutesOf(rest) : minute;
    if (again !== undefined && (again - minute) % MINUTES_A_DAY === 0)
      return { value: { minute: Math.max(minute, again) } };
    // A bare offset is no zone here: "9 -10" could be a span of hours.
    const agrees = /^(?![ap]m$)\p{L}/u.test(rest) ? await isClockOf(rest, zone, now) : undefined;
    if (agrees) return { value: { minute, named: rest.toUpperCase() } };
    if (agrees === false && zone) return { problem: { cause: 'otherZone', named: rest.toUpperCase(), zone } };
  }
  return { problem: { cause: 'notATime' } };
}
