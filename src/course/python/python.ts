import type { Lines } from '../../puzzle/puzzle.js';

// A phone's code block holds 34 characters a line, and a line that can be offered needs 3 of them for its letter.
// The bot runs none of this: each wrong line is one of the puzzle's wrong approaches, and the tests prove it.

/** Names the note that explains a trick which keeps some code short. */
export type Trick = 'places' | 'sign' | 'digitText' | 'firstOfEquals' | 'neighbours' | 'walls' | 'hops' | 'anyThumb';

/** A right `solution` of at most 14 lines, for `line` questions. */
export interface Program<Approach extends string = string> {
  code: string;
  tricks: readonly Trick[];
  /** The arguments for an input. */
  call(lines: Lines): string;
  /** For four or more line numbers: what the line would be under each wrong approach. */
  bugs: Record<number, Partial<Record<Approach, string>>>;
}

export interface Python<Approach extends string = string> {
  programs: readonly Program<Approach>[];
  /** Reads `input.txt` and prints the answer. */
  model: string;
  modelTricks: readonly Trick[];
}

export function asList(digits = ''): string {
  return `[${digits === '-' ? '' : [...digits].join(', ')}]`;
}

export function asStrings(lines: Lines): string {
  return lines.map((line) => `"${line}"`).join(', ');
}
