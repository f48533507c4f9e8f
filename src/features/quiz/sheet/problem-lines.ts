import type { Language } from '../../../i18n/language.js';
import { quizSheetText } from '../../../i18n/quiz-sheet.js';
import { groupBy } from '../../../lists.js';
import { quoted } from '../../../platform/messages/markdown.js';
import { SHEET_LIMITS } from './limits.js';
import type { SheetProblem } from './reading.js';

/** Characters for all the lines. That is at most 7,500 bytes, so a message has room for a title and the limits too. */
const ROOM = 2500;

function causeText(problem: SheetProblem, language: Language, showsValue: boolean): string {
  const text = quizSheetText[language];
  if ('count' in problem) return text[problem.cause](problem.most, showsValue ? problem.count : undefined);
  if ('cell' in problem) return text.cell[problem.cause];
  if (!('row' in problem)) return text.file[problem.cause](SHEET_LIMITS);
  const value = showsValue && problem.value ? ` (${quoted(problem.value, 20)})` : '';
  return text.row[problem.cause]({ ...SHEET_LIMITS, value });
}

function linesOf(problems: readonly SheetProblem[], language: Language, showsValues: boolean): string[] {
  const text = quizSheetText[language];
  return [...groupBy(problems, (problem) => causeText(problem, language, showsValues))].map(([cause, alike]) => {
    const rows = alike.flatMap((problem) => ('row' in problem ? problem.row : []));
    const cells = alike.flatMap((problem) => ('cell' in problem ? problem.cell : []));
    if (rows.length > 0) return `**${text.rows(rows)}**: ${cause}`;
    return cells.length > 0 ? `**${text.cells(cells)}**: ${cause}` : cause;
  });
}

/**
 * A line for each cause, with its rows or cells. Where that is too long for a message, what the cells hold is left out
 * first, so that more of them share a line, and then the last problems are.
 */
export function problemLines(problems: readonly SheetProblem[], language: Language): string[] {
  const fits = (lines: string[]) => lines.join('\n').length <= ROOM;
  const full = linesOf(problems, language, true);
  if (fits(full)) return full;
  for (let count = problems.length; ; count = Math.floor(count * 0.9)) {
    const lines = linesOf(problems.slice(0, count), language, false);
    if (count < problems.length) lines.push(quizSheetText[language].more(problems.length - count));
    if (fits(lines)) return lines;
  }
}
