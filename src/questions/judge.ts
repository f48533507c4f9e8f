import { puzzleOf } from '../course/units.js';
import { failsOn } from '../puzzle/counterexample.js';
import { withTyped } from './break.js';
import { ownTask } from './program.js';
import type { Question } from './question.js';

/** A stored question as one member has it. Only a `program` task differs from member to member. */
export function questionFor(question: Question, memberId: string): Question {
  return question.kind === 'program' ? ownTask(question, memberId) : question;
}

/** Whether it is a task as stored, or as a channel's post shows it: with nobody's input. */
export function needsOwnInput(question: Question): boolean {
  return question.kind === 'program' && question.lines.length === 0;
}

/** `question` is the member's own, and `given` is in the form of its `answer`. */
export function isRight(question: Question, given: string): boolean {
  if (question.kind !== 'break') return given === question.answer;
  return failsOn(puzzleOf(question.unit), question.approach, withTyped(question, given));
}
