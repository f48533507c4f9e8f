import type { RowCause } from '../../../i18n/quiz-sheet.js';
import { cellName, type Grid, type Row } from './grid.js';
import { type Header, headerOf, isComplete } from './header.js';
import { SHEET_LIMITS } from './limits.js';
import { type Reading, refused, type SheetProblem, type SheetQuestion } from './reading.js';
import { meaningsOf } from './right-answer.js';

const DURATION = /^(\d+(?:[.,]\d+)?) ?(?:(m|mins?|minutes?|분)|s|secs?|seconds?|초)?\.?$/;

function secondsIn(cell: string): number | undefined {
  const [, amount = '', minutes] = DURATION.exec(cell.normalize('NFKC').toLowerCase()) ?? [];
  const seconds = Number(amount.replace(',', '.')) * (minutes ? 60 : 1);
  const isAllowed = seconds >= SHEET_LIMITS.leastSeconds && seconds <= SHEET_LIMITS.mostSeconds;
  return Number.isInteger(seconds) && isAllowed ? seconds : undefined;
}

/** A row's question, or all that is wrong with it. */
function questionIn(row: Row, header: Header): SheetQuestion | SheetProblem[] {
  if (row.broken) return [{ cause: row.broken, row: row.number }];
  // A separator inside a cell that has no quotes has pushed the later cells to the right.
  if ([...row.cells.keys()].some((column) => column >= (header.row.width ?? Infinity))) {
    return [{ cause: 'extraCells', row: row.number }];
  }

  const problems: SheetProblem[] = [];
  const report = (cause: RowCause, value?: string) => problems.push({ cause, row: row.number, value });
  let isReadable = true;

  function textAt(column = -1, most = Infinity, mostLines = Infinity): string {
    const content = row.cells.get(column) ?? '';
    const cell = cellName(column, row.number);
    if (typeof content !== 'string') {
      isReadable = false;
      problems.push({ cause: content.unreadable, cell });
      return '';
    }
    // A tab is shown as four spaces.
    const count = content.replaceAll('\t', '    ').length;
    const lines = content.split('\n').length;
    if (count > most) problems.push({ cause: 'tooLong', cell, count, most });
    else if (lines > mostLines) problems.push({ cause: 'tooManyLines', cell, count: lines, most: mostLines });
    return content;
  }

  const text = textAt(header.question, SHEET_LIMITS.questionLength, SHEET_LIMITS.questionLines);
  const answers = header.answers
    .map(({ column, label }) => ({ label, text: textAt(column, SHEET_LIMITS.answerLength) }))
    .filter((answer) => answer.text);
  const named = textAt(header.right);
  const time = textAt(header.seconds);
  const explanation = textAt(header.explanation, SHEET_LIMITS.explanationLength);
  if (!isReadable) return problems;

  const [right, otherMeaning] = meaningsOf(named, answers, header.isKahoot);
  // Players could not tell a wrong answer from a right one that reads the same.
  const rightTexts = right?.map((index) => answers[index]?.text);
  const twin = answers.find((answer, index) => !right?.includes(index) && rightTexts?.includes(answer.text));
  const seconds = secondsIn(time);
  if (!text) report('noQuestion');
  if (answers.length < 2) report('fewAnswers');
  else if (answers.length > SHEET_LIMITS.answers) report('manyAnswers');
  else if (!named) report('noRight');
  else if (!right) report('unknownRight', named);
  else if (twin) report('sameAnswers', twin.text);
  else if (otherMeaning) report('ambiguousRight', named);
  if (time && !seconds) report('badSeconds', time);
  if (!right || problems.length > 0) return problems;

  return {
    text,
    answers: answers.map((answer) => answer.text),
    right,
    ...(seconds && { seconds }),
    ...(explanation && { explanation }),
  };
}

/** The rows below the header, but for its repeats and those with only a number or a time, as in a template. */
function rowsUnder(header: Header, grid: Grid): Row[] {
  const columns = [header.question, header.right, ...header.answers.map(({ column }) => column)];
  return grid.filter(
    ({ number, cells, broken }) =>
      number > header.row.number &&
      (broken || columns.some((column = -1) => cells.has(column))) &&
      columns.some((column = -1) => cells.get(column) !== header.row.cells.get(column)),
  );
}

function questionsOf(rows: Row[], header: Header): Reading {
  const questions: SheetQuestion[] = [];
  const problems: SheetProblem[] = [];
  const firstExtra = rows[SHEET_LIMITS.questions];
  if (firstExtra) problems.push({ cause: 'manyQuestions', row: firstExtra.number });
  for (const row of rows.slice(0, SHEET_LIMITS.questions)) {
    const read = questionIn(row, header);
    if (Array.isArray(read)) problems.push(...read);
    else questions.push(read);
  }
  return problems.length > 0 ? { problems } : { questions };
}

/** The questions of the first grid that has a header with something under it. */
export function questionsIn(grids: Grid[]): Reading {
  let hasHeader = false;
  for (const grid of grids) {
    const header = grid.map(headerOf).find(isComplete);
    if (!header) continue;
    hasHeader = true;
    const { row, repeated } = header;
    if (repeated) return { problems: [{ cause: 'repeatedHeading', row: row.number, value: repeated }] };
    const rows = rowsUnder(header, grid);
    if (rows.length > 0) return questionsOf(rows, header);
  }
  return refused(hasHeader ? 'noQuestions' : 'noHeader');
}
