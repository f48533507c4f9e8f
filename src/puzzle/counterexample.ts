import type { Difficulty } from './difficulty.js';
import type { Lines, Puzzle } from './puzzle.js';
import { firstFound, pick, type Random } from './random.js';

export function failsOn(puzzle: Puzzle, approach: string, lines: Lines): boolean {
  return puzzle.solve(lines, approach) !== puzzle.solve(lines);
}

/** An input of about this size on which the approach gives a wrong answer. */
export function counterexample(puzzle: Puzzle, approach: string, size: Difficulty, random: Random): Lines {
  const rare = puzzle.rare?.[approach];
  if (rare) return pick(rare, random);
  return firstFound(() => {
    const lines = puzzle.small(size, random);
    return failsOn(puzzle, approach, lines) ? lines : undefined;
  });
}

/** Drops characters from the digits or the word for as long as the approach still fails. */
export function shrunk(puzzle: Puzzle, approach: string, lines: Lines): Lines {
  const index = puzzle.fields.findIndex((field) => field === 'digits' || field === 'word');
  const line = lines[index] ?? '';
  if (line.length <= 1) return lines;
  const shorter = [...line]
    .map((_, at) => lines.with(index, line.slice(0, at) + line.slice(at + 1)))
    .find((candidate) => failsOn(puzzle, approach, candidate));
  return shorter ? shrunk(puzzle, approach, shorter) : lines;
}
