import * as z from 'zod';
import type { CoursePuzzle } from '../../course/content.js';
import { KINDS, type Kind } from '../../course/kinds.js';
import { PUZZLE_NAMES, puzzleNamed, puzzleOf } from '../../course/units.js';
import type { Language } from '../../i18n/language.js';
import { puzzleKindText } from '../../i18n/puzzle-kinds.js';
import { questionsText } from '../../i18n/questions.js';
import { action } from '../../platform/interactions/action.js';
import { type Button, button } from '../../platform/messages/components.js';
import { code, heading } from '../../platform/messages/markdown.js';
import type { Text } from '../../platform/messages/message.js';
import { RULE } from '../../puzzle/rule.js';
import { isUsual, type Question } from '../../questions/question.js';
import { keypadGrid } from '../trace/press.js';
import { viewOf } from './kinds/index.js';
import { padGrid, showValues } from './puzzles/input.js';
import { stepsOf } from './puzzles/steps.js';

export const showRule = action('rule', z.tuple([z.enum(KINDS)]));
/** The id may name the method by which the example is worked through, or say that it is not. */
export const showPuzzleRule = action('puzzle-rule', z.tuple([z.enum(PUZZLE_NAMES), z.string().optional()]));
const UNWORKED = 'unworked';

/** Answers privately with the keypad and the question's rule. It goes below the choices, which are the first row. */
export function ruleButton(question: Question, language: Language): Button {
  if (!isUsual(question))
    return puzzleRuleButton(puzzleOf(question.unit), language, question.isUnnamed ? UNWORKED : question.method);
  return button(showRule.id(question.kind), questionsText[language].ruleLabel);
}

export function puzzleRuleButton({ name }: CoursePuzzle, language: Language, method?: string): Button {
  return button(showPuzzleRule.id(name, method), questionsText[language].ruleLabel);
}

/** A puzzle's rule, and its example worked through. */
export function puzzleRuleParagraphs(language: Language, name: string, method?: string): Text[] {
  const puzzle = puzzleNamed(name);
  const { title, example, rule, ask } = puzzle;
  const isWorked = method !== UNWORKED;
  const solved = puzzleKindText[language].example(showValues(puzzle, example), code(puzzle.solve(example)));
  return [
    heading(isWorked ? title[language] : questionsText[language].ruleLabel),
    `${rule[language]} ${ask[language]}`,
    [...padGrid(puzzle, example), solved],
    isWorked ? stepsOf(puzzle, example, language, undefined, method) : [],
  ];
}

/** The keypad, and the puzzle's rule or the one that a kind has in its place. */
export function ruleParagraphs(language: Language, kind?: Kind): string[] {
  const own = kind && viewOf({ kind }).ownRule?.(language).reminder;
  return [keypadGrid(RULE.start), own ?? questionsText[language].rule.join('\n')];
}
