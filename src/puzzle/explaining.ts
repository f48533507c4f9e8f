import type { Place, Thumb } from './keypad.js';
import type { Press } from './solver.js';

// What a puzzle gives to explain a small input. It is plain data: src/views words it, and features/keypad draws it.

/** Gives one of the `texts` in the puzzle's unit.yaml, in the reader's language, with each `{name}` filled in. */
export type Say = (text: string, values?: Record<string, string | number>) => string;

export type TableRow = [label: string, cells: readonly (string | number)[]];

/** One part of the working. A phone's code block holds 34 characters a line. */
export type Step =
  | { text: string }
  | { smallText: string }
  | { code: string[] }
  /** A table with a column for each key. */
  | { keys: readonly number[]; rows: TableRow[] }
  /** A table of both thumbs' distances under the usual rule. */
  | { presses: Press[] };

/** One thumb's move, on a keypad of its own. */
export interface Frame {
  /** Such as `3/11`, which no key could be. */
  heading: string;
  /** Stands opposite the heading. */
  mark: string;
  thumb: Thumb;
  /** The keys that the thumb passes, from where it starts to the one that it presses. */
  way: Place[];
  /** The twelve keys row by row, if they are not the usual ones. A place is still named by its usual key. */
  labels?: string;
  /** Where the other thumb is, if there is one. */
  resting?: Place;
  /** A small number to write on each key. A key that has none is drawn as broken. */
  numbers?: ReadonlyMap<Place, number>;
}

/** Frames in reading order. */
export interface Sketch {
  frames: Frame[];
  columns?: number;
}

export interface Picture<Page = Sketch> {
  page: Page;
  caption: string;
  altText: string;
}

/** A table with a column for each digit from 0 to 9. */
export function digitTable(rows: readonly TableRow[]): Step {
  const lineOf = ([label, cells]: TableRow): string =>
    `${label} |${cells.map((cell) => String(cell).padStart(3)).join('')}`;
  return { code: [lineOf([' ', [...'0123456789']]), ...rows.map(lineOf)] };
}
