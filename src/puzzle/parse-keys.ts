import {
  CHANGES_LIST,
  itemAfter,
  itemBefore,
  joinsTwoLists,
  mayBeNumbered,
  numberAfterList,
  numberWordAfter,
  withCommas,
} from './key-words.js';
import { handsIn, isComputed, withoutWrapping } from './key-wrapping.js';
import { type Hand, keysOf, MAX_KEYS } from './keypad.js';
import { normalised, type Parsed } from './typed-text.js';

export type ItemCause = 'emptyItem' | 'negative' | 'notOneKey' | 'startKey' | 'notAKey' | 'maybeCount';

export type KeysProblem =
  | { cause: ItemCause; item: number; text: string }
  | { cause: 'noKeys' | 'twoLists' | 'unbalanced' | 'computed' }
  | { cause: 'outsideList'; text: string }
  | { cause: 'otherHand'; pasted: Hand }
  | { cause: 'tooMany'; count: number };

type ParsedKeys = Parsed<number[], KeysProblem>;

// The grammar:  text = wrapping* keys wrapping*
//               keys = a bracketed list | items and separators | a run of digits
// Wrapping is any words, code and punctuation, so long as nothing in it could be a key or changes the list.

/** Most input has no wrapping, or is in the form that the bot itself shows. */
const CLEAN = /^(?:\d+|\d(?:(?:, ?| )\d)+|\[\d(?:, ?\d)*\](?:, "(left|right)")?)$/;
const INNERMOST_BRACKETS = /\[[^[\]{}()]*\]|\{[^[\]{}()]*\}|\([^[\]{}()]*\)/g;
/** Round brackets with words and no digit, as in "1, 3, 4 (please)". */
const REMARK = /(?<!\w)\(([^\d[\]{}()]*)\)/g;
const IDENTIFIER = /[a-z_]\w*/gi;
/** A first number that is set apart from the rest: "n=3 1 3 4", "3 / 1 3 4", or a table's row number. */
const COUNT = /^ ?(?:n|count|size|len|length) ?[=:] ?(\d+)[ ,]+\d|^[ |]*(\d+) ?[/;|] ?\d(?:,? \d|,\d)/i;
/** From the first numeral to the last, with any sign or Latin letters that touch them. */
const STRETCH = /(?:(?<![a-z])[a-z]+|(?<![-=.])[-+.]|[*#✳])?[\p{N}🔟](?:.*[\p{N}🔟])?(?:[a-z]+|[-+*#✳%]|\.{2,}|…)?/iu;
/** Digits in groups too long to be taken for numbers of their own: a phone number, or a long run broken up. */
const GROUPED = /^(?:(?:0\d|\d{3,5})(?:[ -]\d{3,5})+(?: \d\d?)?|\d\d?(?:-\d{3,4}){2,}|\d{2,4}(?:\.\d{3,4}){2,})$/;
const CHAIN = /^\d(?:(?: ?- ?\d){2,}|(?:\.\d){2,})$/;
const RANGE = /^\d ?(?:[-~]|\.{2,3}) ?\d$/;
const SEPARATOR = /\s*(?:[,;/·ㆍ•→⇒➡>]|[-=]>)\s*|\s+/;

/** Reads keys as people type or paste them. A hand pasted along with them must be `hand`. */
export function parseKeys(typed: string, hand: Hand): ParsedKeys {
  const clean = CLEAN.exec(typed);
  if (clean && (clean[1] ?? hand) === hand) return withinLimit(typed.replace(/\D/g, ''));

  const text = normalised(typed).replace(/\s+/g, ' ');
  const pasted = handsIn(text).find((mentioned) => mentioned !== hand);
  if (pasted) return { problem: { cause: 'otherHand', pasted } };
  const code = withoutWrapping(text);
  const bare = code.replace(REMARK, ' $1 ');
  return /[[\]{}()]/.test(bare) ? readBracketed(code) : readBare(bare);
}

function readBracketed(code: string): ParsedKeys {
  const groups = code.match(INNERMOST_BRACKETS) ?? [];
  const lists = groups.filter((group) => /(?<![a-z_])\d/i.test(group));
  if (lists.length > 1) return { problem: { cause: 'twoLists' } };

  // With no list of digits, the last group still tells what is wrong: it is empty, or holds other things.
  const list = lists[0] ?? groups.at(-1);
  if (list === undefined) return { problem: { cause: 'unbalanced' } };
  const [before = '', after = ''] = code.split(list);
  const stray = `${before} ${after}`.replace(IDENTIFIER, '').match(/\d+/)?.[0] ?? numberWordAfter(after);
  if (stray) return { problem: { cause: 'outsideList', text: stray } };
  if (lists[0] && isComputed(before, list, after)) return { problem: { cause: 'computed' } };
  return readItems(withCommas(list.slice(1, -1)));
}

function readBare(code: string): ParsedKeys {
  const [, named, apart] = COUNT.exec(code) ?? [];
  const count = named ?? apart;
  if (count) return { problem: { cause: 'maybeCount', item: 1, text: count } };
  const text = code.replace(/["|]/g, ' ').replace(/ +/g, ' ');
  const stretch = STRETCH.exec(text);
  if (!stretch) return readItems(text);
  const [before, after] = [text.slice(0, stretch.index), text.slice(stretch.index + stretch[0].length)];
  if (CHANGES_LIST.test(text)) return { problem: { cause: 'computed' } };
  if (mayBeNumbered(before, stretch[0] + after)) {
    return { problem: { cause: 'maybeCount', item: 1, text: stretch[0].replace(/\D.*/, '') } };
  }
  if (joinsTwoLists(text)) return { problem: { cause: 'twoLists' } };
  const stray = numberAfterList(text);
  if (stray) return { problem: { cause: 'outsideList', text: stray } };
  const list = withCommas(stretch[0]);
  const keys = [...itemBefore(before), list, ...itemAfter(after, list)].join(' ');
  if (RANGE.test(keys) && !/ -\d/.test(keys)) return { problem: { cause: 'computed' } };
  const isRun = /^\d+$/.test(keys) || GROUPED.test(keys) || (CHAIN.test(keys) && !/ -\d/.test(keys));
  return isRun ? withinLimit(keys.replace(/\D/g, '')) : readItems(keys);
}

function readItems(list: string): ParsedKeys {
  const items = list.replaceAll('"', ' ').trim().split(SEPARATOR);
  while (items.at(-1) === '') items.pop();
  const wrong = items.findIndex((item) => !/^\d$/.test(item));
  const text = items[wrong];
  if (text === undefined) return withinLimit(items.join(''));
  const couldBeCount = wrong === 0 && items.length > 1 && Number(text) === items.slice(1).join('').length;
  return { problem: { cause: couldBeCount ? 'maybeCount' : causeOf(text), item: wrong + 1, text } };
}

function causeOf(item: string): ItemCause {
  if (item === '') return 'emptyItem';
  if (/^-\d/.test(item)) return 'negative';
  if (/^[\d.]*\d$/.test(item)) return 'notOneKey';
  return /^\d*[*#✳][\d*#✳]*$/.test(item) ? 'startKey' : 'notAKey';
}

function withinLimit(digits: string): ParsedKeys {
  if (digits === '') return { problem: { cause: 'noKeys' } };
  if (digits.length > MAX_KEYS) return { problem: { cause: 'tooMany', count: digits.length } };
  return { value: keysOf(digits) };
}
