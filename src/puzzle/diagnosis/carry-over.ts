// Thumbs kept in globals: each call starts where the one before it ended.
import { RULE, type Thumbs } from '../rule.js';
import { combinationsOf, programOf } from './explain.js';
import { countWrong, follow } from './follow.js';
import { CATALOGUE, placesOf } from './generated/catalogue.js';
import { programWith } from './generated/families.js';
import { rememberedPresses } from './generated/grid.js';
import { hasLetterPerKey, headOf, type Program, RIGHT_PROGRAM, type Run, replay, rightLetters } from './program.js';

/** After about this many keys both thumbs have moved, so their starting places no longer affect the output. */
const START_SHOWS_FOR = 12;

function everyStart(): Thumbs[] {
  return placesOf('L').flatMap((left) => placesOf('R').map((right) => ({ left, right })));
}

/**
 * Whether the program gives these outputs if each call starts where the last one ended. `reset` names any thumb that
 * each call does put back.
 */
function fitsCarried(program: Program, runs: readonly Run[], start = program.start, reset?: Partial<Thumbs>): boolean {
  let thumbs: Thumbs | undefined = start;
  for (const run of runs) thumbs &&= replay(program, run, reset ? { ...thumbs, ...reset } : thumbs);
  return thumbs !== undefined;
}

/** Where a run would start if the thumbs were kept. */
function carriedStart(runs: readonly Run[], index: number): Thumbs {
  const before = runs[index - 1];
  return (before && follow(before).at(-1)?.after) ?? RULE.start;
}

/** Whether a run, other than the first, goes wrong early enough for the thumbs' starting places to be the cause. */
function beginsWrongly(runs: readonly Run[], run: Run): boolean {
  return run !== runs[0] && rightLetters(run) < START_SHOWS_FOR;
}

/** Whether carried thumbs are all that is wrong. The first call can start anywhere, after the learner's own tests. */
export function onlyCarriesOver(runs: readonly Run[]): boolean {
  return everyStart().some((start) => fitsCarried(RIGHT_PROGRAM, runs, start));
}

/** Whether the runs fit a program that resets one thumb and keeps the other. */
export function carriesOneThumb(runs: readonly Run[]): boolean {
  const { left, right } = RULE.start;
  return [{ left }, { right }].some((reset) =>
    everyStart().some((start) => fitsCarried(RIGHT_PROGRAM, runs, start, reset)),
  );
}

/**
 * Whether the program seems to keep its thumbs between calls as well as having another mistake. It does if that and a
 * known mistake explain the outputs, or if it explains their first letters better than any fixed start.
 */
export function alsoCarriesOver(runs: readonly Run[]): boolean {
  if (!runs.some((run) => beginsWrongly(runs, run))) return false;
  const named = [1, 2, 3].flatMap((size) => combinationsOf(size));
  if (named.some((mistakes) => fitsCarried(programOf(mistakes), runs))) return true;
  const presses = rememberedPresses();
  if (CATALOGUE.some((mistake) => fitsCarried(programWith(mistake, presses), runs))) return true;

  if (!runs.every(hasLetterPerKey)) return false;
  const heads = runs.map((run) => headOf(run, START_SHOWS_FOR));
  const wrongFrom = (startOf: (index: number) => Thumbs): number =>
    countWrong(heads.flatMap((head, index) => follow(head, startOf(index))));
  const carried = wrongFrom((index) => carriedStart(runs, index));
  return wrongFrom(() => RULE.start) >= carried + 3 && everyStart().every((start) => wrongFrom(() => start) > carried);
}

/**
 * Whether a run's first wrong press could be due to thumbs kept from the call before. If so, the input might pass when
 * run alone, and makes a poor counterexample.
 */
export function mayBeCarried(runs: readonly Run[], run: Run): boolean {
  if (!runs.every(hasLetterPerKey)) return beginsWrongly(runs, run);
  return !follow(run, carriedStart(runs, runs.indexOf(run)))[rightLetters(run)]?.isWrong;
}
