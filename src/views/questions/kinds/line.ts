import { puzzleOf } from '../../../course/units.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { code, codeBlock, small } from '../../../platform/messages/markdown.js';
import type { LineQuestion } from '../../../questions/line.js';
import { letterOf } from '../parts.js';
import { textOfApproach, titled } from '../puzzles/parts.js';
import type { View } from './view.js';

const LETTER_COLUMN = 32;

/** Each of the `marked` lines ends in its letter. That is a comment, so the code can be copied and run. */
function listing(question: LineQuestion, lines: readonly string[], marked: readonly string[]): string {
  const withLetter = (line: string, index: number): string => {
    const number = String(index + 1);
    return marked.includes(number) ? `${line.padEnd(LETTER_COLUMN)}#${letterOf(question, number)}` : line;
  };
  return codeBlock(lines.map(withLetter), 'py');
}

function run({ call, output, expected }: LineQuestion, language: Language): string {
  return `${code(`solution(${call})`)} ${puzzleKindText[language].line.returns(code(output), code(expected))}`;
}

/** What the function's helpers do. */
function noteLines({ unit, tricks }: LineQuestion, language: Language): string[] {
  const notes = tricks.flatMap((name) => puzzleOf(unit).texts[name]?.[language] ?? []);
  return notes.length > 0 ? [small(notes.join(' '))] : [];
}

export const lineView: View<LineQuestion> = {
  ask: (question, language) => titled(question, language, puzzleKindText[language].line.ask),
  show: (question, language) => [
    run(question, language),
    ...noteLines(question, language),
    listing(question, question.code, question.choices),
  ],
  nameOf: (number, _, question) => letterOf(question, number),
  lettered: () => false,
  worked: ({ lines, approach }) => ({ lines, approach }),
  explain(question, language) {
    const { answer, approach, mended } = question;
    const { name } = textOfApproach(question, approach, language);
    const index = Number(answer) - 1;
    return {
      reason: [
        puzzleKindText[language].line.mistake(name),
        `${code(question.code[index]?.trim() ?? '')} → ${code(mended.trim())}`,
      ],
      // The approach's own advice is for code in general, and can contradict this listing's numbering.
      details: [listing(question, question.code.with(index, mended), [answer])],
      recap: [],
    };
  },
};
