import type { CoursePuzzle } from '../../../course/content.js';
import { puzzleOf } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { type ApproachText, approachText } from '../../../i18n/puzzles.js';
import { quoted } from '../../../platform/messages/markdown.js';
import type { NumberProblem } from '../../../puzzle/parse-number.js';
import type { OnPuzzle } from '../../../questions/maker.js';

// What the views of the kinds that work for any puzzle are made of.

/** A question's first line, after its puzzle's name if it has one. */
export function titled({ unit, isUnnamed }: OnPuzzle, language: Language, ask: string): string {
  return isUnnamed ? ask : `${puzzleOf(unit).title[language]} · ${ask}`;
}

export function textOfApproach({ unit }: OnPuzzle, approach: string, language: Language): ApproachText {
  return approachText(puzzleOf(unit), approach, language);
}

/** Links to the judges' problems that the puzzle prepares for. */
export function tryNextLine({ links }: CoursePuzzle, language: Language): string {
  const linked = Object.entries(links).map(([title, url]) => `[${title}](${url})`);
  return puzzleKindText[language].program.tryNext(linked.join(', '));
}

export function describeNumberProblem(problem: NumberProblem, language: Language): string {
  const text = puzzleKindText[language].numbers;
  return problem.cause === 'noNumber' ? text.noNumber : text[problem.cause](quoted(problem.text));
}
