import type { Lines, Puzzle } from '../../puzzle/puzzle.js';
import { type Random, shuffled } from '../../puzzle/random.js';

// What the wrong choices of a `solve` question are picked from.

/** An answer, and the wrong approaches that give it. */
export type Wrong = [answer: string, approaches: string[]];

/** An input, and its right answer. */
export interface Case {
  lines: Lines;
  answer: string;
}

/** Gives three wrong choices for a case, `below` of which stand below the right one, if it has them. */
export type Picker = (right: Case, below: number) => Wrong[] | undefined;

/** Each approach that goes wrong here, the tempting one first. */
export function singles(puzzle: Puzzle, { lines, answer }: Case, random: Random): Wrong[] {
  return shuffled(puzzle.approaches, random)
    .filter((approach) => !puzzle.codeOnly?.includes(approach))
    .sort((one, other) => Number(other === puzzle.tempting) - Number(one === puzzle.tempting))
    .map((approach): Wrong => [puzzle.solve(lines, approach), [approach]])
    .filter(([given]) => given !== answer);
}

export function pairsOf(wrong: readonly Wrong[]): [Wrong, Wrong][] {
  return wrong.flatMap((one, index) => wrong.slice(index + 1).map((other): [Wrong, Wrong] => [one, other]));
}

export function together(puzzle: Puzzle, lines: Lines, [[, one], [, other]]: [Wrong, Wrong]): Wrong {
  return [puzzle.solve(lines, ...one, ...other), [...one, ...other]];
}

/** What one approach gives, or two together. Of the ways to reach an answer, one with a single approach is kept. */
export function wrongAnswers(puzzle: Puzzle, right: Case, random: Random): Map<string, string[]> {
  const alone = singles(puzzle, right, random);
  const reached = new Map([...alone, ...pairsOf(alone).map((pair) => together(puzzle, right.lines, pair))].reverse());
  reached.delete(right.answer);
  return reached;
}
