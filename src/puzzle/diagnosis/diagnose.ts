import type { Input } from '../keypad.js';
import { alsoCarriesOver, carriesOneThumb, mayBeCarried, onlyCarriesOver } from './carry-over.js';
import { type Clue, clueIn } from './clue.js';
import { confirmingInputs } from './confirm.js';
import { type Explanation, fittingExplanations, isGenerated, programOf, reproduces, simplestOf } from './explain.js';
import { countWrong, follow } from './follow.js';
import { EXTRA_PROBES, PROBES } from './probes.js';
import {
  hasLetterPerKey,
  headOf,
  type Program,
  RIGHT_PROGRAM,
  type Run,
  rightLetters,
  runOf,
  wrongPrefix,
} from './program.js';
import { keysBeforeDifference, shortestDifference } from './search.js';

const MOST_PASTES = 3;

/** With fewer wrong presses than this, one of thousands of explanations can fit by chance. */
const TELLING_PRESSES = 6;
/** The rest are left for the next paste to rule out. */
const MOST_RIVALS = 24;

/** All that a learner has pasted, and the explanations that fit it, simplest first. */
export interface Evidence {
  runs: readonly Run[];
  pastes: number;
  fitting: readonly Explanation[];
  /** Whether they were put to the test with inputs chosen for them. */
  isConfirmed: boolean;
}

export type Diagnosis =
  /** The probes' letters are right. Some mistakes get past them, so `inputs` are to be run too. */
  | { kind: 'rightSoFar'; inputs: readonly Input[] }
  | { kind: 'right' }
  /** The thumbs are kept from one call to the next. Unless that is `all`, something else is wrong too. */
  | { kind: 'carriedOver'; all: boolean }
  /** `output` is what the program returns for the counterexample, where that is known. */
  | { kind: 'unknown'; counterexample: Input; output?: string; clue?: Clue }
  /** The outputs for `inputs` would confirm the suspect, or rule it out. */
  | { kind: 'unsure'; suspect: Explanation; hasRivals: boolean; inputs: readonly Input[] }
  /**
   * The explanations give the same output on every input. The program was seen to fail the counterexample, which is
   * a shortest one unless the pastes ran out first.
   */
  | { kind: 'explained'; explanations: [Explanation, ...Explanation[]]; counterexample: Run; isShortest: boolean };

/** The wrong runs, the one that goes wrong soonest first. */
function failures(runs: readonly Run[]): Run[] {
  return runs.filter((run) => wrongPrefix(run)).sort((one, other) => rightLetters(one) - rightLetters(other));
}

/** The evidence of the probes' outputs. */
export function evidenceOf(runs: readonly Run[]): Evidence {
  return { runs, pastes: 1, fitting: failures(runs).length > 0 ? fittingExplanations(runs) : [], isConfirmed: false };
}

export function withPaste({ runs, pastes, fitting }: Evidence, more: readonly Run[]): Evidence {
  // After outputs that were all right, there are no explanations yet to narrow down.
  if (failures(runs).length === 0) return { ...evidenceOf([...runs, ...more]), pastes: pastes + 1 };
  const left = fitting.filter((explanation) => reproduces(programOf(explanation), more));
  return { runs: [...runs, ...more], pastes: pastes + 1, fitting: left, isConfirmed: true };
}

function isTelling(runs: readonly Run[]): boolean {
  const wrongIn = (run: Run): number =>
    hasLetterPerKey(run) ? countWrong(follow(run)) : Math.abs(run.output.length - run.input.keys.length);
  return runs.reduce((total, run) => total + wrongIn(run), 0) >= TELLING_PRESSES;
}

/** Whether any explanation behaves differently from the first on some input. */
function hasRivals([first = [], ...others]: readonly Explanation[]): boolean {
  const program = programOf(first);
  return others.some((other) => shortestDifference(program, programOf(other)));
}

/**
 * The shortest prefix of any run's input that the program gets wrong. Writing no letter for a key, or two, counts as
 * wrong at that key.
 */
function soonestFailure(program: Program, runs: readonly Run[]): Input {
  const prefixes = runs.flatMap(({ input }) => {
    const length = keysBeforeDifference(program, RIGHT_PROGRAM, input) + 1;
    return length > 0 ? { keys: input.keys.slice(0, length), hand: input.hand } : [];
  });
  return prefixes.reduce((best, prefix) => (prefix.keys.length < best.keys.length ? prefix : best));
}

/** The first explanation, and those as simple that give the same output on every input. */
function alternatives(first: Explanation, fitting: readonly Explanation[]): [Explanation, ...Explanation[]] {
  const program = programOf(first);
  const same = simplestOf(fitting).filter((other) => other === first || !shortestDifference(program, programOf(other)));
  // Few are shown, so one of each family comes before a second of any.
  const familyOf = (one: Explanation): string => (isGenerated(one) ? one[0].family : '');
  const leading = same.filter((one) => same.find((other) => familyOf(other) === familyOf(one)) === one);
  return [first, ...[...new Set([...leading, ...same])].slice(1)];
}

/**
 * The diagnosis when no known mistake fits. Its counterexample is the failing input, cut as short as it can be while
 * still being sure to fail.
 */
function unexplained(failing: Run, clue?: Clue): Diagnosis {
  switch (clue?.kind) {
    case 'backwards':
    case 'outOfOrder':
      // The letters are not in the keys' order, so a shortened input might pass. Keep the whole input.
      return { kind: 'unknown', counterexample: failing.input, clue };
    case 'oneLetter':
    case 'skipsFirst':
    case 'skipsLast':
      return { kind: 'unknown', counterexample: headOf(failing, 2).input, clue };
    default: {
      const { input, output } = headOf(failing, rightLetters(failing) + 1);
      // With letters missing or added, there is no telling which of them belong to these keys.
      return { kind: 'unknown', counterexample: input, output: hasLetterPerKey(failing) ? output : undefined, clue };
    }
  }
}

export function diagnose({ runs, pastes, fitting, isConfirmed }: Evidence): Diagnosis {
  const [soonest] = failures(runs);
  if (!soonest) return pastes === 1 ? { kind: 'rightSoFar', inputs: EXTRA_PROBES } : { kind: 'right' };
  if (pastes === 1 && onlyCarriesOver(runs)) return { kind: 'carriedOver', all: true };
  const [suspect] = fitting;
  if (!suspect) {
    // Each paste comes from a new process, so thumbs carry over only within one.
    const probed = runs.slice(0, PROBES.length);
    if (carriesOneThumb(probed)) return { kind: 'carriedOver', all: true };
    if (alsoCarriesOver(probed)) return { kind: 'carriedOver', all: false };
    const surest = failures(runs).find((run) => !mayBeCarried(runs, run)) ?? soonest;
    return unexplained(surest, clueIn(runs));
  }

  const program = programOf(suspect);
  // A difference always exists, since the suspect reproduces a wrong output.
  const shortest = shortestDifference(RIGHT_PROGRAM, program) as Input;
  const seen = soonestFailure(program, runs);
  const isShortest = seen.keys.length === shortest.keys.length;
  const rivalled = pastes < MOST_PASTES && hasRivals(fitting);
  if (pastes < MOST_PASTES && (rivalled || !isShortest || (!isConfirmed && !isTelling(runs)))) {
    const rivals = fitting.slice(1, MOST_RIVALS + 1).map(programOf);
    return { kind: 'unsure', suspect, hasRivals: rivalled, inputs: confirmingInputs(program, shortest, rivals) };
  }
  const counterexample = runOf(program, seen);
  return { kind: 'explained', explanations: alternatives(suspect, fitting), counterexample, isShortest };
}

export function inputsAskedBy(diagnosis: Diagnosis): readonly Input[] {
  return 'inputs' in diagnosis ? diagnosis.inputs : [];
}

/**
 * Plays the exchange through for a program, as far as `pastes` pastes. An explanation that fits a learner's outputs
 * stands in for their program here, so that a follow-up needs no storage.
 */
export function afterPastes(run: (input: Input) => Run, pastes = MOST_PASTES): Evidence & { diagnosis: Diagnosis } {
  let evidence = evidenceOf(PROBES.map(run));
  let diagnosis = diagnose(evidence);
  while (inputsAskedBy(diagnosis).length > 0 && evidence.pastes < pastes) {
    evidence = withPaste(evidence, inputsAskedBy(diagnosis).map(run));
    diagnosis = diagnose(evidence);
  }
  return { ...evidence, diagnosis };
}
