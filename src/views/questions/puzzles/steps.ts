import type { CoursePuzzle } from '../../../course/content.js';
import type { Language } from '../../../i18n/language.js';
import { puzzleKindText } from '../../../i18n/puzzle-kinds.js';
import { sayFor } from '../../../i18n/puzzles.js';
import { questionsText } from '../../../i18n/questions.js';
import { codeBlock, small } from '../../../platform/messages/markdown.js';
import type { Step, TableRow } from '../../../puzzle/explaining.js';
import type { Lines } from '../../../puzzle/puzzle.js';
import type { Press } from '../../../puzzle/solver.js';
import { pressTable } from '../press-table.js';

function distances(presses: readonly Press[], language: Language): string[] {
  const text = puzzleKindText[language].distances;
  const measured = (side: 'leftDistance' | 'rightDistance'): TableRow[1] =>
    presses.map((press) => (press.reason === 'column' ? '.' : press[side]));
  const rows: TableRow[] = [
    [text.left, measured('leftDistance')],
    [text.right, measured('rightDistance')],
    [questionsText[language].rows.thumb, presses.map(({ thumb }) => thumb)],
  ];
  const keys = presses.map(({ key }) => key);
  return [small(text.caption), pressTable(keys, rows, language)];
}

function linesOf(step: Step, language: Language): string[] {
  if ('text' in step) return [step.text];
  if ('smallText' in step) return [small(step.smallText)];
  if ('code' in step) return [codeBlock(step.code)];
  return 'presses' in step ? distances(step.presses, language) : [pressTable(step.keys, step.rows, language)];
}

/** How the puzzle's technique works a small input out. `approach` is the wrong one in question, if any. */
export function stepsOf(
  puzzle: CoursePuzzle,
  lines: Lines,
  language: Language,
  approach?: string,
  method?: string,
): string[] {
  return puzzle.steps(lines, sayFor(puzzle, language), approach, method).flatMap((step) => linesOf(step, language));
}
