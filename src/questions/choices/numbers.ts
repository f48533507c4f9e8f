import type { Puzzle } from '../../puzzle/puzzle.js';
import { type Random, shuffled } from '../../puzzle/random.js';
import { type Case, type Picker, wrongAnswers } from './wrong-answers.js';

const OTHER_CASES = 24;
/**
 * How many inputs to try against the planned choices. If answers vary widely, the plan is hardly ever met, so it is
 * then dropped.
 */
const TRIES_WITH_PLAN = 150;

/**
 * Plans four plausible choices in ascending order, before the input is drawn. Otherwise the typical gap between a wrong
 * answer and the right one, such as 2 for a detour, would give the right one away.
 */
function planChoices(likely: readonly string[], random: Random): string[] {
  return [...new Set(shuffled(likely, random))].slice(0, 4).sort((one, other) => Number(one) - Number(other));
}

/** A wrong number must be the right answer to some other input of this size, or it could be ruled out by its looks. */
export function numberPicker(puzzle: Puzzle, random: Random, draw: () => Case): Picker {
  const likely = Array.from({ length: OTHER_CASES }, () => draw().answer);
  const plan = planChoices(likely, random);
  let tries = 0;
  return (right, below) => {
    const hasPlan = tries++ < TRIES_WITH_PLAN;
    if (hasPlan && right.answer !== plan[below]) return undefined;
    if (!hasPlan) {
      // Add a plausible answer at each attempt, in case those drawn so far cannot fit.
      likely.push(draw().answer);
      // The lowest choice should be right when answers run low, and the highest when they run high. Otherwise the
      // choice nearest to the usual answer would be the best guess.
      const rivals = shuffled(likely, random).slice(0, below === 0 || below === 3 ? 2 : 1);
      if (rivals.some((rival) => Number(rival) > Number(right.answer) !== below < 2)) return undefined;
    }
    const fitting = (answers: readonly string[]): string[] => [
      ...answers.filter((answer) => Number(answer) < Number(right.answer)).slice(0, below),
      ...answers.filter((answer) => Number(answer) > Number(right.answer)).slice(0, 3 - below),
    ];
    const wanted = hasPlan ? plan : [...new Set(shuffled(likely, random))];
    if (fitting(wanted).length < 3) return undefined;
    const reached = wrongAnswers(puzzle, right, random);
    const picked = fitting([1, 2].flatMap((count) => wanted.filter((answer) => reached.get(answer)?.length === count)));
    return picked.length === 3 ? [...reached].filter(([answer]) => picked.includes(answer)) : undefined;
  };
}
