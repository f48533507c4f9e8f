import type { CellCause, RowCause } from '../../../i18n/quiz-sheet.js';

/** What a cell shows, or why that cannot be told. */
export type Cell = string | { unreadable: CellCause };

export interface Row {
  /** From 1, as in the spreadsheet. */
  number: number;
  /** The filled cells, from left to right, by their column from 0. */
  cells: Map<number, Cell>;
  /** In a CSV file, the number of cells, empty ones included. */
  width?: number;
  broken?: RowCause;
}

/** The rows that hold something, from the top. */
export type Grid = Row[];

/** Text without invisible characters or the space around it. Several lines may be code, so the first keeps its indentation. */
export function tidied(text: string): string {
  const lines = text
    .normalize('NFC')
    .replace(/[^\P{Cc}\t\r\n]|[\u200b\ufeff]/gu, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.trimEnd());
  const filled = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  return filled.length > 1 ? filled.join('\n') : (filled[0]?.trim() ?? '');
}

function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function cellName(column: number, row: number): string {
  return `${columnName(column)}${row}`;
}

/** The reverse of `cellName`. */
export function placeOf(name: string): { column: number; row: number } {
  const letters = [...name.replace(/\d/g, '')];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(name.slice(letters.length)) };
}
