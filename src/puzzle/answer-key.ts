import { hasSameItems, tidied } from './answer-items.js';
import { type NumberProblem, parseDecimal } from './parse-number.js';

// Judges typed answers against a key that an organiser wrote.

/** A number and at most a Korean counter. `007` may be a code and `1 234` a list, so neither is one. */
const NUMERIC =
  /^[+-]?(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?: ?(?:개|번|명|가지|회|칸|원|일|초|분|점))?$/;

/** `100,200` reads as one number, but its author may have meant two. */
const NUMBER_OR_LIST = /^\d+(?:,[1-9]\d\d)+$/;

/** A comma that can only be inside a number, since no item of a list starts with a 0, or follows a currency sign. */
const THOUSANDS = /(?<=\d),(?=0\d\d(?!\d))|(?<=\p{Sc}[\d,]{1,20}),(?=\d{3}(?!\d))/gu;

/** The number that a key stands for, if it is one. Brackets make a list of `[100,200]`. */
function numberIn(key: string): string | undefined {
  if (!NUMERIC.test(tidied(key)) || /[([{].*,/.test(key)) return undefined;
  const parsed = parseDecimal(tidied(key));
  return parsed.problem ? undefined : parsed.value;
}

/** Why an answer cannot be judged, if it cannot. This never depends on how near the answer is to the key. */
export function whyUnreadable(key: string, typed: string): NumberProblem | undefined {
  const mayBeList = NUMBER_OR_LIST.test(tidied(key)) && /^\d+(?:[, ]+\d+)+$/.test(tidied(typed));
  return numberIn(key) === undefined || mayBeList ? undefined : parseDecimal(typed).problem;
}

export function matchesKey(key: string, typed: string): boolean {
  const number = numberIn(key);
  const given = parseDecimal(typed);
  if (number !== undefined && !given.problem) return given.value === number;
  return !whyUnreadable(key, typed) && [typed, typed.replace(THOUSANDS, '')].some((one) => hasSameItems(key, one));
}

/** Whether two answers say the same, read as the key asks. */
export function meanTheSame(key: string, a: string, b: string): boolean {
  const [first, second] = [parseDecimal(a), parseDecimal(b)];
  if (numberIn(key) !== undefined && !first.problem && !second.problem) return first.value === second.value;
  return hasSameItems(a, b) || hasSameItems(b, a);
}
