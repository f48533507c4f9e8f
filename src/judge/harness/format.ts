import { createHash } from 'node:crypto';
import type { Lines } from '../../puzzle/puzzle.js';

// What a harness prints. It is one line, to which each case adds a record as soon as it ends:
//
//   @begin:LABEL;@4="LRL";@29=!KeyError:7:no%20such%20key;@end:LABEL;
//
// The label is the puzzle's name, the language, the number of cases and their checksum, with colons between.
// A record's value is a text in quotes, an error as `!kind:line:message`, or else JSON. Spaces, the format's own signs
// and all bytes outside ASCII are written as %XX, so the line can be read however a terminal wraps it.
// A record's number is the length of all the values so far, which shows whether a part of the paste is missing.

/** The characters for all records. The form's other 400 are for the labels, line wraps and a prompt. */
export const ROOM = 3600;
/** The most that a record adds to its value. */
export const FRAME = '@000=;'.length;
/** A record's number is a remainder by this, to keep it to three digits. */
export const MODULUS = 997;
export const LONGEST_ERROR = 150;
/** Stands for the value that no longer fits, and ends the run. Right answers all fit, so some result was wrong. */
export const NO_ROOM = '~';

export function checksumOf(cases: readonly Lines[]): string {
  return createHash('sha256').update(JSON.stringify(cases)).digest('hex').slice(0, 6);
}
