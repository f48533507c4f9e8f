import type { Difficulty } from './difficulty.js';
import type { Lines, Puzzle } from './puzzle.js';
import { firstFound, pick, type Random } from './random.js';
import { cutsOf } from './smaller.js';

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

/** Takes pieces away from one line of the input, by default the last, for as long as the approach still fails. */
export function shrunk(puzzle: Puzzle, approach: string, lines: Lines, line = lines.length - 1): Lines {
  for (const cut of cutsOf(puzzle, lines, line)) {
    const smaller = cut();
    if (smaller && failsOn(puzzle, approach, smaller)) return shrunk(puzzle, approach, smaller, line);
  }
  return lines;
}
