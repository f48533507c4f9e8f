import { type Input, MAX_KEYS, PHONE, type Thumb } from '../keypad.js';
import { ALL_MISTAKES, MISTAKES, type Mistake, ruleWith } from '../mistakes.js';
import type { Thumbs } from '../rule.js';
import { follow } from './follow.js';
import { CATALOGUE, isConfined } from './generated/catalogue.js';
import { type GeneratedMistake, onlyChooses, programWith } from './generated/families.js';
import { rememberedPresses } from './generated/grid.js';
import { following, hasLetterPerKey, type Program, type Run, replay, rightLetters, runOf } from './program.js';

/** One of the named mistakes, or a generated one. */
export type AnyMistake = Mistake | GeneratedMistake;

/** Named mistakes made together, each in a different part of the rule, or one generated mistake alone. */
export type Explanation = readonly Mistake[] | readonly [GeneratedMistake];

export const MOST_MISTAKES = 3;

const PARTS = new Map(ALL_MISTAKES.map((mistake) => [mistake, Object.keys(MISTAKES[mistake])[0]]));

/** Every combination of this many named mistakes, in the order of MISTAKES. */
export function combinationsOf(size: number, among: readonly Mistake[] = ALL_MISTAKES): Mistake[][] {
  if (size === 1) return among.map((mistake) => [mistake]);
  return among.flatMap((first, index) => {
    const later = among.slice(index + 1).filter((mistake) => PARTS.get(mistake) !== PARTS.get(first));
    return combinationsOf(size - 1, later).map((rest) => [first, ...rest]);
  });
}

export function isGenerated(explanation: Explanation): explanation is readonly [GeneratedMistake] {
  return typeof explanation[0] === 'object';
}

export function programOf(explanation: Explanation): Program {
  return isGenerated(explanation) ? programWith(explanation[0]) : following(ruleWith(...explanation));
}

/** What a program with these mistakes returns. */
export function runWith(explanation: Explanation, input: Input): Run {
  return runOf(programOf(explanation), input);
}

/**
 * Lower is simpler. The order is: one named mistake, a generated mistake, a generated mistake that applies only in a
 * special case, two named mistakes, and three.
 */
function complexityOf(explanation: Explanation): number {
  if (!isGenerated(explanation)) return explanation.length;
  return isConfined(explanation[0]) ? 1.5 : 1.25;
}

/** The simplest of explanations that are in order of complexity. */
export function simplestOf<Some extends Explanation>(explanations: readonly Some[]): Some[] {
  const [first] = explanations;
  return explanations.filter((explanation) => first && complexityOf(explanation) === complexityOf(first));
}

export function reproduces(program: Program, runs: readonly Run[], start?: Thumbs): boolean {
  return runs.every((run) => replay(program, run, start));
}

/**
 * Drops each right press of a side key whose thumb presses another before the next middle key. No named mistake can
 * show in one, so a long stretch of them would otherwise be replayed to its end for every combination.
 */
function withoutIdlePresses({ input, output }: Run): Run {
  const pressingAgain = new Set<Thumb>();
  const kept: number[] = [];
  for (const [index, key] of [...input.keys.entries()].reverse()) {
    const thumb = PHONE.columnThumb(key);
    if (!thumb || thumb !== output[index] || !pressingAgain.has(thumb)) kept.unshift(index);
    if (thumb) pressingAgain.add(thumb);
    else pressingAgain.clear();
  }
  const keys = kept.flatMap((index) => input.keys[index] ?? []);
  return { input: { keys, hand: input.hand }, output: kept.map((index) => output[index]).join('') };
}

/** The combinations of this many named mistakes that reproduce every run. */
export function fittingNamed(runs: readonly Run[], size: number): Mistake[][] {
  if (!runs.every(hasLetterPerKey)) return [];
  const shortened = runs.map(withoutIdlePresses);
  return combinationsOf(size).filter((mistakes) => reproduces(programOf(mistakes), shortened));
}

/**
 * The generated mistakes that reproduce every run, from their own start or the one given, simplest first.
 * At least one run must be wrong.
 */
export function fittingGenerated(runs: readonly Run[], start?: Thumbs): [GeneratedMistake][] {
  const presses = rememberedPresses();
  const wrong = runs.every(hasLetterPerKey)
    ? runs.flatMap((run) => follow(run, start)).find(({ isWrong }) => isWrong)
    : undefined;
  function fits(mistake: GeneratedMistake): boolean {
    const program = programWith(mistake, presses);
    // A shortcut for mistakes that only pick the wrong thumb: the output shows where the thumbs were, so a mistake that
    // would get the first wrong press right can be ruled out without a replay.
    if (onlyChooses(mistake)) {
      if (!wrong || program.press(wrong.thumbs, wrong.press.key, wrong.hand).text === wrong.press.thumb) return false;
    }
    return reproduces(program, runs, start);
  }
  return CATALOGUE.filter(fits)
    .map((mistake): [GeneratedMistake] => [mistake])
    .sort((one, other) => complexityOf(one) - complexityOf(other));
}

/** Every explanation that reproduces the runs, simplest first. At least one run must be wrong. */
export function fittingExplanations(runs: readonly Run[]): Explanation[] {
  // Nearly every candidate fails at the first wrong press, so the run that reaches one soonest goes first.
  const reach = (run: Run): number => Math.min(rightLetters(run), MAX_KEYS);
  const ordered = runs.toSorted((one, other) => reach(one) - reach(other));
  return [
    ...fittingNamed(ordered, 1),
    ...fittingGenerated(ordered),
    ...fittingNamed(ordered, 2),
    ...fittingNamed(ordered, MOST_MISTAKES),
  ];
}
