import { KINDS, type Kind, USUAL_KINDS, type UsualKind } from '../course/kinds.js';
import { puzzleOf, type Unit, USUAL_PUZZLE, unitsWith } from '../course/units.js';
import { breakMaker } from './break.js';
import { bugMaker } from './bug.js';
import { handMaker } from './hand.js';
import { lineMaker } from './line.js';
import type { Maker, Order } from './maker.js';
import { missingMaker } from './missing.js';
import { nextMaker } from './next.js';
import { programMaker } from './program.js';
import { shortestMaker } from './shortest.js';
import { slipMaker } from './slip.js';
import { solveMaker } from './solve.js';
import { stringMaker } from './string.js';

const MAKERS = {
  string: stringMaker,
  next: nextMaker,
  missing: missingMaker,
  slip: slipMaker,
  bug: bugMaker,
  hand: handMaker,
  shortest: shortestMaker,
  solve: solveMaker,
  break: breakMaker,
  line: lineMaker,
  program: programMaker,
} satisfies Record<Kind, unknown>;

/** Plain JSON that is stored whole. Later releases must still show it, so add fields but never change one. */
export type Question = ReturnType<(typeof MAKERS)[keyof typeof MAKERS]['make']>;
export type QuestionOf<Of extends Kind> = Extract<Question, { kind: Of }>;

export type UsualQuestion = QuestionOf<UsualKind>;

export interface Wanted extends Order {
  kind: Kind;
  /** Set if `unit` lends its question to a lesson of another unit. */
  isBorrowed?: boolean;
  method?: string | undefined;
}

export function makerOf(kind: Kind): Maker<Question> {
  return MAKERS[kind];
}

export const HARD_TO_GUESS: readonly Kind[] = USUAL_KINDS.filter((kind) => makerOf(kind).hardToGuess);

/** The kinds that can be answered with a button, as a quiz needs. */
export const CHOICE_KINDS: readonly Kind[] = KINDS.filter((kind) => !makerOf(kind).alwaysTyped);

export function isUsual(question: Question): question is UsualQuestion {
  return USUAL_KINDS.some((kind) => kind === question.kind);
}

export function unitOf(question: Question): Unit {
  return isUsual(question) ? (unitsWith(question.kind)[0] as Unit) : question.unit;
}

/** The runs of digits on which a public `/keypad` would give the answer away. */
export function keysThatSpoil(question: Question): string[] {
  if (!isUsual(question)) {
    return question.kind === 'solve' && puzzleOf(question.unit).name === USUAL_PUZZLE ? question.lines.slice(-1) : [];
  }
  const inputs = makerOf(question.kind).possibleInputs?.(question) ?? [question.input];
  return inputs.map(({ keys }) => keys.join(''));
}
