import { JOINER } from './typed-text.js';

/** From the bracket before the first number to the last bracket. That leaves out a declaration, or the rest of a call. */
const IN_BRACKETS = /[[{][\s"]*\d.*[\]}]/s;
/** The name that code would put before a value. */
export const LABEL = /^[\p{L}_ ]+[=:]|^solution(?=\()/iu;

/** The items of a typed list. `after` are the input's later lines, which some type too. */
export function itemsIn(text: string, after: readonly string[]): string[] {
  const lines = text.split(/\s*[\n/]\s*/);
  const isWholeInput = lines.slice(1).join('\n') === after.join('\n');
  const list = IN_BRACKETS.exec(text)?.[0] ?? (isWholeInput ? lines[0] : text) ?? '';
  return list
    .replace(LABEL, '')
    .split(JOINER)
    .flatMap((part) => part.split(/[\s,.;/"()[\]{}]+/))
    .filter(Boolean);
}
