import * as z from 'zod';
import { COURSE_LANGUAGES } from '../../course/code-languages.js';
import { lessonNamed } from '../../course/lessons.js';
import { PUZZLE_NAMES, puzzleOf } from '../../course/units.js';
import type { Language } from '../../i18n/language.js';
import { taskHelpText } from '../../i18n/task-help.js';
import { action, wholeNumber } from '../../platform/interactions/action.js';
import { type Button, button } from '../../platform/messages/components.js';
import type { Question } from '../../questions/question.js';
import { ruleButton } from './rule.js';

// None of this help depends on who asks or on one question's input, so the buttons need nothing stored.

const puzzle = z.enum(PUZZLE_NAMES);
/** A button that has this picks that programming language, and shows its own message again in it. */
const picked = z.enum(COURSE_LANGUAGES).optional();

export const showSecondPage = action('more', z.tuple([z.string(), picked]));
export const showHint = action('hint', z.tuple([puzzle, wholeNumber, picked]));
export const showWorkedSolution = action('worked', z.tuple([puzzle, picked]));
/** The id names the listing. Its wrong line is read from the question's message, since an id is no secret. */
export const showWholeProgram = action('whole-program', z.tuple([puzzle, z.string()]));

/** **Rule**, and the help that the question's kind has. None of them gives the answer away. */
export function helpButtons(question: Question, language: Language): Button[] {
  const text = taskHelpText[language];
  const buttons = [ruleButton(question, language)];
  if (question.kind === 'program')
    buttons.push(button(showHint.id(puzzleOf(question.unit).name, 1, undefined), text.hint));
  if (question.kind === 'line' && question.listing) {
    buttons.push(button(showWholeProgram.id(puzzleOf(question.unit).name, question.listing), text.wholeProgram));
  }
  return buttons;
}

export function moreButtons(lessonName: string | null | undefined, language: Language): Button[] {
  const lesson = lessonNamed(lessonName);
  return lesson?.hasSecondPage ? [button(showSecondPage.id(lesson.name, undefined), taskHelpText[language].more)] : [];
}

/** A task's **Solution**. It is never offered to a member who can still score on that task. */
export function workedSolutionButtons(question: Question, language: Language): Button[] {
  if (question.kind !== 'program') return [];
  return [button(showWorkedSolution.id(puzzleOf(question.unit).name, undefined), taskHelpText[language].solution)];
}
