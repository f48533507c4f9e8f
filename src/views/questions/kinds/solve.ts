import { puzzleOf } from '../../../course/units.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { code } from '../../../platform/messages/markdown.js';
import type { SolveQuestion } from '../../../questions/solve.js';
import { ownPadGrid, padGrid, showValues } from '../puzzles/input.js';
import { textOfApproach, titled } from '../puzzles/parts.js';
import { stepsOf } from '../puzzles/steps.js';
import type { View } from './view.js';

const isLetters = ({ unit }: SolveQuestion): boolean => puzzleOf(unit).answers === 'letters';

export const solveView: View<SolveQuestion> = {
  ask: (question, language) => titled(question, language, puzzleOf(question.unit).ask[language]),
  show(question, language) {
    const puzzle = puzzleOf(question.unit);
    return [puzzle.rule[language], ...padGrid(puzzle, question.lines), showValues(puzzle, question.lines)];
  },
  nameOf: (answer, _, question) => (isLetters(question) ? code(answer) : answer),
  lettered: isLetters,
  worked: ({ lines, followed }, given) => ({ lines, approach: followed[given]?.[0] }),
  /** A wrong choice is traced to its approach. After a right one, the tempting approach is shown to fail. */
  explain(question, language, given) {
    const { unit, lines, followed } = question;
    const puzzle = puzzleOf(unit);
    const { tempting, solve } = puzzle;
    const approaches = followed[given] ?? (tempting ? [tempting] : (Object.values(followed)[0] ?? []));
    const texts = approaches.map((approach) => textOfApproach(question, approach, language));
    const names = texts.map(({ name }) => name).join(' + ');
    const text = puzzleKindText[language].solve;
    const blame = !followed[given] ? text.tempting : approaches.length > 1 ? text.comesFromTwo : text.comesFrom;
    return {
      reason: [blame(code(solve(lines, ...approaches)), names)],
      details: [texts[0]?.fix ?? '', ...stepsOf(puzzle, lines, language, approaches[0])],
      recap: [...ownPadGrid(puzzle, lines), showValues(puzzle, lines)],
    };
  },
};
