import { quoted } from '../platform/messages/markdown.js';

/**
 * A member's name in a list, cut to the width of so many Latin letters. Hangul and emoji are about twice as wide.
 * By default it fits beside its rank on a phone.
 */
export function listedName(name: string, width = 26): string {
  let left = width;
  const fitting = [...name].filter((character) => {
    left -= character < '\u1100' ? 1 : 2;
    return left >= 0;
  });
  return quoted(name, fitting.length);
}

/** Alphabetical order. Intl's collator would load megabytes of locale data. */
export function byName(a: { name: string }, b: { name: string }): number {
  const [first, second] = [a.name.toLowerCase(), b.name.toLowerCase()];
  return Number(first > second) - Number(first < second);
}
