import type { Kind } from '../course/kinds.js';
import { kindsOf, puzzleOf, TAUGHT_UNITS } from '../course/units.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import type { Random } from '../puzzle/random.js';
import { makeQuestion } from './make.js';
import type { Question } from './question.js';

// After the last lesson, the units come in turn, and so do the kinds.

const KINDS_IN_TURN: readonly Kind[] = ['solve', 'line', 'solve', 'break', 'program'];
/** A unit has few listings and traps, so this many draws all but surely find a fresh one, if there is one. */
const DRAWS = 12;

/** What a member would remember of a question, for the kinds that have only a few. */
function identityOf(question: Question): string | undefined {
  if (question.kind === 'line') return `${puzzleOf(question.unit).name} ${question.listing}`;
  if (question.kind === 'break') return `${puzzleOf(question.unit).name} ${question.approach} ${question.lines}`;
  return undefined;
}

/** The question for a round, from 1. It repeats no program or counterexample that is among the `recent` questions. */
export function reviewQuestion(
  round: number,
  level: Difficulty,
  recent: readonly Question[],
  random: Random,
): Question {
  const [pass, place] = [Math.floor((round - 1) / TAUGHT_UNITS.length), (round - 1) % TAUGHT_UNITS.length];
  const unit = TAUGHT_UNITS[place];
  // Each pass starts one kind later, so that a unit meets every kind however many units there are.
  const kind = KINDS_IN_TURN[(place + pass) % KINDS_IN_TURN.length] ?? 'solve';
  // A hard `break` may take a program to find, which is too much for a day's review.
  const difficulty = kind === 'break' && level === 'hard' ? 'normal' : level;
  const seen = new Set(recent.flatMap((question) => identityOf(question) ?? []));
  for (let draws = 0; draws < DRAWS && kindsOf(unit).includes(kind); draws++) {
    const question = makeQuestion({ kind, unit, difficulty, typed: true }, random);
    if (!seen.has(identityOf(question) ?? '')) return question;
  }
  return makeQuestion({ kind: 'solve', unit, difficulty: level, typed: true }, random);
}
