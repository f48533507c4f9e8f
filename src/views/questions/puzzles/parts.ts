import type { Trick } from '../../../course/python/python.js';
import { puzzleNameOf } from '../../../course/units.js';
import { approachText } from '../../../i18n/approaches.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { puzzleText } from '../../../i18n/puzzles.js';
import { quoted, small } from '../../../platform/messages/markdown.js';
import type { NumberProblem } from '../../../puzzle/parse-number.js';
import type { OnPuzzle } from '../../../questions/maker.js';

// What the views of the kinds that work for any puzzle are made of.

type OfUnit = Pick<OnPuzzle, 'unit'>;

export function textOfPuzzle({ unit }: OfUnit, language: Language): (typeof puzzleText)[Language]['usual'] {
  return puzzleText[language][puzzleNameOf(unit)];
}

/** A question's first line, after its puzzle's name. */
export function titled(question: OfUnit, language: Language, ask: string): string {
  return `${textOfPuzzle(question, language).name} · ${ask}`;
}

export function textOfApproach(
  { unit }: OfUnit,
  approach: string,
  language: Language,
): ReturnType<typeof approachText> {
  return approachText(puzzleNameOf(unit), approach, language);
}

/** What a reader of some code needs to be told, if anything, after a `lead`. */
export function trickLines(tricks: readonly Trick[], language: Language, ...lead: string[]): string[] {
  const notes = [...lead, ...tricks.map((trick) => puzzleKindText[language].tricks[trick])];
  return notes.length > 0 ? [small(notes.join(' '))] : [];
}

export function describeNumberProblem(problem: NumberProblem, language: Language): string {
  const text = puzzleKindText[language].numbers;
  return problem.cause === 'noNumber' ? text.noNumber : text[problem.cause](quoted(problem.text));
}
