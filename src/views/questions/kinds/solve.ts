import { puzzleOf } from '../../../course/units.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { code } from '../../../platform/messages/markdown.js';
import type { SolveQuestion } from '../../../questions/solve.js';
import { ownPadGrid, padGrid, showValues } from '../puzzles/input.js';
import { textOfApproach, titled } from '../puzzles/parts.js';
import { stepsOf } from '../puzzles/steps.js';
import type { View } from './view.js';

const isText = ({ unit }: SolveQuestion): boolean => puzzleOf(unit).answers !== 'number';

/** The approaches behind one of the wrong choices: the tempting one if it gives any, or else as few as will do. */
function commonMistake({ unit, lines, followed }: SolveQuestion): string[] {
  const { tempting, solve } = puzzleOf(unit);
  if (tempting && followed[solve(lines, tempting)]) return [tempting];
  return Object.values(followed).sort((one, other) => one.length - other.length)[0] ?? [];
}

export const solveView: View<SolveQuestion> = {
  ask: (question, language) => titled(question, language, puzzleOf(question.unit).ask[language]),
  show(question, language) {
    const puzzle = puzzleOf(question.unit);
    return [puzzle.rule[language], ...padGrid(puzzle, question.lines), showValues(puzzle, question.lines)];
  },
  nameOf: (answer, _, question) => (isText(question) ? code(answer) : answer),
  lettered: isText,
  worked: ({ lines, followed }, given) => ({ lines, approach: followed[given]?.[0] }),
  /** A wrong choice is traced to its approach. After a right one, one of the wrong choices is. */
  explain(question, language, given) {
    const { unit, lines, followed } = question;
    const puzzle = puzzleOf(unit);
    const approaches = followed[given] ?? commonMistake(question);
    const texts = approaches.map((approach) => textOfApproach(question, approach, language));
    const names = texts.map(({ name }) => name).join(' + ');
    const text = puzzleKindText[language].solve;
    const blame = approaches.length > 1 ? text.comesFromTwo : followed[given] ? text.comesFrom : text.tempting;
    return {
      reason: [blame(code(puzzle.solve(lines, ...approaches)), names)],
      details: [texts[0]?.fix ?? '', ...stepsOf(puzzle, lines, language, approaches[0], question.method)],
      recap: [...ownPadGrid(puzzle, lines), showValues(puzzle, lines)],
    };
  },
};
