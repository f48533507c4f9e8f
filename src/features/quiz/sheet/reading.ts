import type { CellCause, FileCause, RowCause } from '../../../i18n/quiz-sheet.js';

export interface SheetQuestion {
  text: string;
  answers: string[];
  /** Indexes into `answers`, from 0. */
  right: number[];
  seconds?: number;
  explanation?: string;
}

/** Rows count from 1, and a cell has a name such as "B7", as in a spreadsheet. */
export type SheetProblem =
  | { cause: FileCause }
  | { cause: RowCause; row: number; value?: string }
  | { cause: CellCause; cell: string }
  | { cause: 'tooLong' | 'tooManyLines'; cell: string; count: number; most: number };

export type Reading = { questions: SheetQuestion[] } | { problems: SheetProblem[] };

export function refused(cause: FileCause): Reading {
  return { problems: [{ cause }] };
}
