import { normalised } from './typed-text.js';

// Compares two answers item by item, passing over only what cannot change their meaning.

/** An answer without its spaces and commas, and the places in that text where they stood. */
interface Items {
  text: string;
  gaps: Set<number>;
  /** The gaps that part the items of a list: commas, and spaces between numbers. */
  listGaps: number[];
  /** The gaps between Latin letters. Korean spacing varies too much to mean anything. */
  wordGaps: number[];
}

const SYMBOLS: Record<string, string> = {
  '×': '*',
  '÷': '/',
  '⁄': '/',
  '−': '-',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '→': '->',
};

/** One spelling for each character. A raised one is a power, so `n²` is `n^2` and never `n2`. */
function spelled(typed: string): string {
  return normalised(typed)
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿⁱᵏᵐˣ]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/./gu, (character) => SYMBOLS[character] ?? character)
    .replace(/(?<=[\w)]) ?\*\* ?(?=[\w(])/g, '^')
    .trim();
}

/** Drops the marks of prose. The same marks stay where they may be notation, as in `f'(x)`, `a-b`, `n!` and `1.5`. */
function unpunctuated(text: string): string {
  return text
    .replace(/(?<=\p{L})"(?=[st]\b|\p{L}{2})/gu, '')
    .replace(/(?<![\p{L}\p{N}")])"+([^"]+)"+/gu, ' $1 ')
    .replace(/(?<=\p{L}{2})(?: ?- ?(?=\p{L}{2})|\.(?![.\d]))/gu, ' ')
    .replace(/(?<=[\p{L}\p{N})\]] ?)\. *$|(?<=\p{L}{2}|[가-힣])[!?~]+ *$/u, '')
    .replace(/(?<=\d,?) and (?=-?\d)/g, ' ')
    .trim();
}

/** Drops one pair of brackets from around the whole. An answer such as `(())` is all brackets, and keeps them. */
function unwrapped(text: string): string {
  if (!/^(?:\(.*\)|\[.*\]|\{.*\})$/.test(text) || !/[\p{L}\p{N}]/u.test(text)) return text;
  const inside = text.slice(1, -1);
  let depth = 0;
  for (const character of inside) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth < 0) return text;
  }
  return inside.trim();
}

/** In a list of numbers, `.50` is `0.5`. Elsewhere `3.10` may be a version, and zeros in front always count. */
function withShortDecimals(text: string): string {
  if (!text.split(/[\s,]+/).every((item) => /^-?\d*\.?\d+$/.test(item))) return text;
  return text.replace(/(\d*)(\.\d+)/g, (_, whole: string, fraction: string) =>
    `${whole || 0}${fraction}`.replace(/\.?0*$/, ''),
  );
}

/** An answer in one spelling, without the punctuation and brackets around it. */
export function tidied(typed: string): string {
  return withShortDecimals(unwrapped(unpunctuated(spelled(typed))));
}

function itemsOf(typed: string): Items {
  const tidy = tidied(typed);
  const items: Items = { text: '', gaps: new Set(), listGaps: [], wordGaps: [] };
  for (const [, gap = '', item = ''] of tidy.matchAll(/([\s,]*)([^\s,]+)/g)) {
    const place = items.text.length;
    const seam = `${items.text.slice(-1)} ${item.slice(0, 2)}`;
    if (place > 0) items.gaps.add(place);
    if (place > 0 && (gap.includes(',') || /^\d [-.]?\d/.test(seam))) items.listGaps.push(place);
    if (/^[a-z] [a-z]/.test(seam)) items.wordGaps.push(place);
    items.text += item;
  }
  return { ...items, text: items.text || tidy };
}

/** Words may be run together, as in `breadthfirst`, but not parted elsewhere: `ab c` is not `a bc`. */
function areSame(a: Items, b: Items): boolean {
  const within = (places: number[], { gaps }: Items): boolean => places.every((place) => gaps.has(place));
  return (
    a.text === b.text &&
    within(a.listGaps, b) &&
    within(b.listGaps, a) &&
    (within(a.wordGaps, b) || within(b.wordGaps, a))
  );
}

const LEAD_IN =
  /^(?:(?:the |my )?ans(?:wer)?(?: is:? | ?[:=])|it(?:"s| is) |정?답(?:은|\s*[:=]| ))?\s*(?:(?:an?|the) (?=[a-z]{4}))?/;

/** Korean sentence endings. Each is tried in turn, since `고양이요` could be `고양이` + `요` or `고양` + `이요`. */
const ENDINGS = [/요[.!?~]*$/, /(?:이요|입니다|이에요|이예요|이다|이야)[.!?~]*$/, /(?:예요|에요|임)[.!?~]*$/];

/** Whether `typed` has the key's items in the key's order, perhaps in a sentence such as `답은 스택이요`. */
export function hasSameItems(key: string, typed: string): boolean {
  const wanted = itemsOf(key);
  return [typed, spelled(typed).replace(LEAD_IN, '')]
    .flatMap((text) => [text, ...ENDINGS.map((ending) => text.replace(ending, ''))])
    .some((text) => areSame(wanted, itemsOf(text)));
}

/** The key's items with nothing between them. */
export function runTogether(key: string): string {
  return itemsOf(key).text;
}
