import { chooseUnit, puzzleOf } from '../course/units.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../puzzle/random.js';
import { digitPicker } from './choices/digits.js';
import { letterPicker } from './choices/letters.js';
import { numberPicker } from './choices/numbers.js';
import type { Case } from './choices/wrong-answers.js';
import type { Maker, OnPuzzle, Order } from './maker.js';

export interface SolveQuestion extends OnPuzzle {
  kind: 'solve';
  /** For each wrong choice, the wrong approach that gives it, or the two that give it together. */
  followed: Record<string, string[]>;
}

export const solveMaker: Maker<SolveQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 60, normal: 90, hard: 150 },
};

const PICKERS = { number: numberPicker, letters: letterPicker, digits: digitPicker };

/**
 * Wrong approaches tend to err in one direction, so the right choice would usually be the lowest. To prevent that, its
 * place among the four is drawn first, and inputs are then drawn until their wrong answers fit around it.
 */
function make({ difficulty, unit: wanted }: Order, random: Random): SolveQuestion {
  const unit = chooseUnit('solve', wanted, random);
  const puzzle = puzzleOf(unit);
  const below = between(0, 3, random);
  const draw = (): Case => drawCase(puzzle, difficulty, random);
  const pickWrong = PICKERS[puzzle.answers](puzzle, random, draw);
  return firstFound(() => {
    const right = draw();
    const wrong = pickWrong(right, below);
    if (!wrong) return undefined;
    const choices = shuffled([right.answer, ...wrong.map(([choice]) => choice)], random);
    if (puzzle.answers === 'number') choices.sort((one, other) => Number(one) - Number(other));
    return { kind: 'solve', difficulty, unit, ...right, choices, followed: Object.fromEntries(wrong) };
  });
}

function drawCase(puzzle: Puzzle, difficulty: Difficulty, random: Random): Case {
  return firstFound(() => {
    const lines = puzzle.small(difficulty, random);
    if (String(lines) === String(puzzle.example)) return undefined;
    const answer = puzzle.solve(lines);
    return puzzle.tempting && puzzle.solve(lines, puzzle.tempting) === answer ? undefined : { lines, answer };
  });
}
