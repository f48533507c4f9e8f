import { withoutConsole, withoutTiming } from './parse-number.js';
import type { Parsed } from './typed-text.js';

export type DigitsProblem = { cause: 'noDigits' } | { cause: 'stray'; text: string };

/** The digits in a name such as `python3` are not the answer's. */
const NAME = /\b[a-z_]\w*/gi;
/** What stands between two digits, or a sign that touches one. */
const STRAY = /(?<=\d)\D+(?=\d)|[<-](?=\d)|(?<=\d)[<>-]/;

/** Reads one string of digits, with any zeros at its start. A terminal may have wrapped it, and a program labelled it. */
export function parseDigits(typed: string): Parsed<string, DigitsProblem> {
  const text = withoutTiming(withoutConsole(typed))
    .replace(NAME, (name) => name.replace(/\d/g, ''))
    .replace(/(?<=\d)\s+(?=\d)/g, '');
  const [digits] = /\d+/.exec(text) ?? [];
  if (!digits) return { problem: { cause: 'noDigits' } };
  const [stray] = STRAY.exec(text) ?? [];
  return stray ? { problem: { cause: 'stray', text: stray } } : { value: digits };
}
