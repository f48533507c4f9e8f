import {
  type Explanation,
  fittingGenerated,
  fittingNamed,
  MOST_MISTAKES,
  programOf,
  reproduces,
  simplestOf,
} from './explain.js';
import { countWrong, follow } from './follow.js';
import type { Run } from './program.js';
import { keysToDiffer } from './search.js';
import { statesOf } from './states.js';

/** Thousands of candidates cannot each be replayed over 1,000 keys, so they start this far before the wrong press. */
const LEAD_IN = 40;

/**
 * The generated mistakes that explain an answer. Gives none if those that fit behave differently from each other, or if
 * only one press is wrong, which is too little to go on.
 */
function generatedBehind(run: Run): Explanation[] {
  const presses = follow(run);
  if (countWrong(presses) < 2) return [];
  const cut = Math.max(0, presses.findIndex(({ isWrong }) => isWrong) - LEAD_IN);
  const tail = { input: { keys: run.input.keys.slice(cut), hand: run.input.hand }, output: run.output.slice(cut) };
  const fitting = fittingGenerated([tail], cut > 0 ? presses[cut]?.thumbs : undefined).filter((explanation) =>
    reproduces(programOf(explanation), [run]),
  );
  // Compare the candidates for this hand only, since one answer tells nothing about the other hand.
  const simplest = simplestOf(fitting);
  const [first, ...others] = simplest.map((explanation) => statesOf(programOf(explanation), run.input.hand));
  return first && others.some((other) => keysToDiffer(first, other)) ? [] : simplest;
}

/** The simplest explanations of one wrong answer. */
export function explainAnswer(run: Run): Explanation[] {
  for (let size = 1; size <= MOST_MISTAKES; size++) {
    const named = fittingNamed([run], size);
    const fitting = named.length === 0 && size === 1 ? generatedBehind(run) : named;
    if (fitting.length > 0) return fitting;
  }
  return [];
}
