import { puzzleOf } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { type ApproachText, approachText } from '../../../i18n/puzzles.js';
import { quoted, small } from '../../../platform/messages/markdown.js';
import type { NumberProblem } from '../../../puzzle/parse-number.js';
import type { OnPuzzle } from '../../../questions/maker.js';

// What the views of the kinds that work for any puzzle are made of.

type OfUnit = Pick<OnPuzzle, 'unit'>;

/** A question's first line, after its puzzle's name. */
export function titled({ unit }: OfUnit, language: Language, ask: string): string {
  return `${puzzleOf(unit).title[language]} · ${ask}`;
}

export function textOfApproach({ unit }: OfUnit, approach: string, language: Language): ApproachText {
  return approachText(puzzleOf(unit), approach, language);
}

/** What a reader of some code needs to be told, if anything: the `lead`, and then the puzzle's texts of these names. */
export function noteLines({ unit }: OfUnit, names: readonly string[], language: Language, ...lead: string[]): string[] {
  const notes = [...lead, ...names.flatMap((name) => puzzleOf(unit).texts[name]?.[language] ?? [])];
  return notes.length > 0 ? [small(notes.join(' '))] : [];
}

export function describeNumberProblem(problem: NumberProblem, language: Language): string {
  const text = puzzleKindText[language].numbers;
  return problem.cause === 'noNumber' ? text.noNumber : text[problem.cause](quoted(problem.text));
}
