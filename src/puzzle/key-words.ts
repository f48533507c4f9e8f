import { JOINER } from './typed-text.js';

// Words around a list of keys are passed over. These are the exceptions: a word that could be a key, one that changes
// the list, and one that has a number of its own.

/** Words that make the list something other than what is written. */
export const CHANGES_LIST =
  /range|revers|sort|repeat|fill|backward|\b(?:twice|times|double|triple|except|without|etc|so on|up to)\b|\b(?:minus|negative|but|not) \d|\d to\b|[\])] ?[x×] ?\d|\d회|거꾸로|역순|정렬|반복|빼고|제외|까지|부터|씩|[두세네] ?번(?!째)|(?<![\d, ]{2})\d(?:[을를이가]? )[두세네] ?개/i;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|[영공일이삼사오육칠팔구둘셋넷]|[영공일이삼사오육칠팔구]{3,}|하나|다섯|여섯|일곱|여덟|아홉)$/i;
/** Words that could be meant as an item if they stand beside the list: `*`, `#`, a single letter or an ellipsis. */
const ITEM_LIKE = /^(?:[*#✳a-z별샵…]|\.{2,}|star|hash|pound)$/i;
const BETWEEN_KEYS = new RegExp(`(?<=\\d)(?:번?(?: ?,)? ?(?:${JOINER.source}),? ?|번(?![^ ,]))`, 'gi');
/** Words that are usually followed by a number of their own. */
const NUMBERED =
  /(?:\b(?:test|case|example|tc|round|day|count|size|len|length)|테스트|케이스|예제|예시|입출력 예|문제|라운드|길이|개수) ?#? ?/i;
/** A test's number after its list: "[1, 3, 4] (test 2)". */
const NUMBERED_AFTER = new RegExp(`(?<=[\\]})][ ,(]{0,4})(?:${NUMBERED.source}\\d+|\\d+번째? ${NUMBERED.source})`, 'i');
/** The number after one of these is a key, or stands in code. */
const BEFORE_KEY = /(?:press|keys?|numbers|숫자) ?$|[[{]|\w\(/i;
const ENDS_NUMBERED = new RegExp(`${NUMBERED.source}$`, 'i');

/**
 * Drops the first number if it belongs to a heading, as in "Test 2: 1 3 4", "#2 [1, 3, 4]" or "8번 반례 1, 3, 4".
 * A heading's number has a word beside it, and is set apart from the keys by more than a separator.
 */
export function withoutHeading(code: string): string {
  const text = code.replace(NUMBERED_AFTER, '');
  const [, before = '', gap = '', rest = ''] = /^(\D*)\d+(\D+)(\d.*)$/.exec(text) ?? [];
  const hasWord = /[\p{L}#] ?$/u.test(before) || /^ ?\p{L}/u.test(gap);
  const isMarked = /[:.)] |[〉[{(]/.test(gap) && !rest.startsWith(gap, 1);
  const isTitle = /^번(?:째? \p{L}{2}|째?[은는] )/u.test(gap) || (ENDS_NUMBERED.test(before) && /\p{L}| - /u.test(gap));
  const isApart = isMarked || (isTitle && /^\d[ ,]*\d[^번]*$/.test(rest));
  const mayBeKey =
    BEFORE_KEY.test(before) || JOINER.test(gap) || /[a-z_]$|^ ?[x×] /i.test(gap) || CHANGES_LIST.test(gap);
  return hasWord && isApart && !mayBeKey ? `${before}: ${gap.replace(/^ ?[.)]/, '')}${rest}` : text;
}

/** Whether the first number of `keys` may be a test's or a count, as in "test 2 1 3 4", "반례 2 1,3,4" or "2번 1 3 4". */
export function mayBeNumbered(before: string, keys: string): boolean {
  if (/^\d+번 \d[ ,]*\d[^번]*$/.test(keys)) return true;
  const isSetApart = /^\d+ \d+,/.test(keys) && /\p{L} ?$/u.test(before);
  return isSetApart || (/^\d+(?:, \d)? \d/.test(keys) && ENDS_NUMBERED.test(before));
}

/** A number after a list with commas, with a word of its own: "1,3,4 2번". */
export function numberAfterList(text: string): string | undefined {
  return /(?<=\d, ?\d )\d+(?=[가-힣]\D*$)/.exec(text)?.[0];
}

/** "1,3,4 and 2,5,8" may be one input or two. */
export function joinsTwoLists(text: string): boolean {
  return /\d[, ]{1,2}\d,? ?(?:and|&|그리고|하고|이?랑|[과와]) ?\d[, ]{1,2}\d/i.test(text);
}

/** "1번 3번 and 4" is "1 3, 4". */
export function withCommas(list: string): string {
  return list.replace(BETWEEN_KEYS, (between) => (between === '번' ? '' : ', '));
}

function wordsIn(text: string): string[] {
  return text.split(/(?<=then|and) press\b|[ ,;]/i).filter((word) => word.replace(JOINER, ''));
}

function couldBeItem(word: string): boolean {
  return NUMBER_WORD.test(word) || ITEM_LIKE.test(word);
}

/**
 * The last word before a list, if it could be the list's first item. A lone comma counts, as it suggests a missing
 * item.
 */
export function itemBefore(before: string): string[] {
  const word = wordsIn(before).at(-1);
  if (word === undefined) return before.includes(',') ? [','] : [];
  return couldBeItem(word) ? [word] : [];
}

/** The first word after a list, leaving out a particle that touches it ("4번", "4이요") and a sentence's "I", "a" or "이". */
function wordAfter(after: string): string {
  const [word = ''] = wordsIn(after.replace(/^[가-힣]+|^[ ,]+[Ia이](?= \p{L}{2})/u, ''));
  return word.replace(/(?<=\p{L})[.!?]$/u, '');
}

/** The start of the text after a list, if it could be the list's last item. */
export function itemAfter(after: string, list: string): string[] {
  const word = wordAfter(after);
  // L and R are the expected result only if there is one for each key.
  const isItem = /^[lr]+$/i.test(word) ? word.length !== list.replace(/\D/g, '').length : couldBeItem(word);
  return isItem ? [word] : [];
}

/** A number in words after a bracketed list: "[1, 3] and five". */
export function numberWordAfter(after: string): string | undefined {
  return NUMBER_WORD.exec(wordAfter(after))?.[0];
}
