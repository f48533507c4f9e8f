import type { Lines, Puzzle } from '../puzzle/puzzle.js';
import { returnedText } from '../puzzle/signature.js';
import type { Ending } from '../sandbox/calls.js';

/** What a program did on one input, whether the bot ran it or the member did. */
export type Run = Ending & { lines: Lines; printed?: string };

export function isPassed(puzzle: Puzzle, run: Run): boolean {
  return 'returned' in run && run.returned === returnedText(puzzle.signature, puzzle.solve(run.lines));
}

/** A wrong answer or an error. A run that was stopped is neither passed nor failed. */
export function isFailed(puzzle: Puzzle, run: Run): boolean {
  return !('stopped' in run) && !isPassed(puzzle, run);
}

/** The answer that a run gave, as the puzzle's solver writes it, unless it gave none of the right type. */
export function answerOf({ signature }: Puzzle, run: Run): string | undefined {
  if (!('returned' in run)) return undefined;
  // A script that prints an empty text has no last line.
  if (signature.returns === 'text' && run.returned === 'null') return '';
  return (signature.returns === 'text' ? /^"([^"]*)"$/ : /^(-?\d+)$/).exec(run.returned)?.[1];
}
