import type { Component, ParsedResult } from 'chrono-node/en';
import { Temporal } from 'temporal-polyfill';
import type { SaidDate } from './said-date.js';

/** chrono-node picks a day for these, though they name none. */
const VAGUE =
  /\b(?:few|couple|several|half|weekends?|weekdays?)\b|^(?:last|past|this|next) (?:\w+ )?(?:day|week|month|year)s?$/;
const LENGTH = /^(?:for )?(\w+ (?:day|week|month|year)s?|\d+ ?(?:d|w|days?|weeks?|wks?))$/;
/** Phrases that chrono-node knows only in other words. */
const REWORDINGS: [RegExp, string][] = [
  [/\ba fortnight\b/, '2 weeks'],
  [LENGTH, 'in $1'],
  [/wks?\b/, 'weeks'],
  [/^yday$/, 'yesterday'],
  [/^day before yesterday$/, '-2 days'],
  [/^day after tomorrow$/, '+2 days'],
  [/^(.+) (?:ago|back|before|earlier)$/, '-$1'],
  [/^(.+) (?:later|from now|from today)$/, '+$1'],
  [/^(?:this past|previous) /, 'last '],
  [/\b(tue|wed)s\b/, '$1'],
  [/^((?:last|this|next) week)s?,? (?:on )?(\w+)$/, '$2 $1'],
];
const STEP = /\b(last|past|this|next)\b( week)?/;
const DAY_OF_MONTH = /^(\d\d?)(?:st|nd|rd|th)(?: (?:of )?(last|this|next) month)?$/;
const NEAR_YEAR = /(?<=\d.*) (last|this|next) year$/;

function stepOf(word: string): number {
  return Number(word === 'next') - Number(word.endsWith('ast'));
}

async function firstDateIn(text: string, today: string): Promise<ParsedResult | undefined> {
  const chrono = await import('chrono-node/en');
  // chrono-node counts in the host's zone, so it is given noon there.
  return chrono.parse(text, new Date(`${today}T12:00`))[0];
}

/** A date in English words, tidied. All of the text must be the date, or "not tomorrow" would be read too. */
export async function readEnglishDate(typed: string, today: string): Promise<SaidDate | undefined> {
  const thisMonth = Temporal.PlainDate.from(today).toPlainYearMonth();
  const [, ordinal, whichMonth] = DAY_OF_MONTH.exec(typed) ?? [];
  if (ordinal) {
    const near = whichMonth ? thisMonth.add({ months: stepOf(whichMonth) }) : undefined;
    return { year: near?.year, month: near?.month, day: Number(ordinal) };
  }
  if (VAGUE.test(typed)) return {};

  const withYear = typed.replace(NEAR_YEAR, (_, word) => ` ${thisMonth.year + stepOf(word)}`);
  const text = REWORDINGS.reduce((reworded, [from, to]) => reworded.replace(from, to), withYear);
  const found = await firstDateIn(text, today);
  if (found?.text !== text || found.end || found.start.isCertain('hour')) return undefined;

  const { start } = found;
  const isCounted = start.tags().has('result/relativeDate');
  const [year, month, day, fromSunday] = (['year', 'month', 'day', 'weekday'] satisfies Component[]).map((part) =>
    start.isCertain(part) || isCounted ? (start.get(part) ?? undefined) : undefined,
  );
  if (isCounted || fromSunday === undefined) return { year, month, day, isLength: LENGTH.test(typed) };
  const [, which, week] = STEP.exec(text) ?? [];
  const step = which ? stepOf(which) : undefined;
  return { year, month, day, weekday: (fromSunday + 6) % 7, ...(week ? { week: step } : { step }) };
}
