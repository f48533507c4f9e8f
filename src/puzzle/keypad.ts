export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];
export type Thumb = 'L' | 'R';

export const MAX_KEYS = 1000;

/** The two arguments of the judge's `solution`. Every key is 0 to 9. */
export interface Input {
  keys: readonly number[];
  hand: Hand;
}

/** Where a thumb can rest: a digit's own value, STAR or HASH. */
export type Place = number;
export const STAR: Place = 10;
export const HASH: Place = 12;

// Some wrong solutions start the thumbs a row above the keypad. Those places would be numbered -2 and 0, but 0 is a
// key, so the second is -1.
export const ABOVE_1: Place = -2;
export const ABOVE_3: Place = -1;

export const DIGITS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export interface Position {
  row: number;
  column: number;
}

/** The keys, row by row from the top. */
export type Layout = readonly (readonly Place[])[];

/** A layout, and all that follows from it. */
export interface Keypad {
  layout: Layout;
  /** The bottom corners. */
  start: { left: Place; right: Place };
  /** The digits of the outer columns, and the rest, in reading order. */
  sideKeys: readonly number[];
  middleKeys: readonly number[];
  positionOf(place: Place): Position;
  /** The thumb that owns a key's column, if one does. */
  columnThumb(key: number): Thumb | undefined;
}

export function keypadOf(layout: Layout): Keypad {
  const bottom = layout.at(-1) ?? [];
  const [left, right] = [bottom[0], bottom.at(-1)];
  if (left === undefined || right === undefined) throw new RangeError('A keypad needs a row of keys');
  const lastColumn = bottom.length - 1;

  // The solver looks these up at every press. An array is the fastest table, and ABOVE_1 is the lowest place.
  const positions: Position[] = [];
  const put = (place: Place, row: number, column: number): void => {
    positions[place - ABOVE_1] = { row, column };
  };
  put(ABOVE_1, -1, 0);
  put(ABOVE_3, -1, lastColumn);
  for (const [row, places] of layout.entries()) {
    for (const [column, place] of places.entries()) put(place, row, column);
  }

  function positionOf(place: Place): Position {
    const position = positions[place - ABOVE_1];
    if (!position) throw new RangeError(`The keypad has no ${labelOf(place)}`);
    return position;
  }

  function columnThumb(key: number): Thumb | undefined {
    const { column } = positionOf(key);
    if (column === 0) return 'L';
    return column === lastColumn ? 'R' : undefined;
  }

  const digits = layout.flat().filter((place) => DIGITS.includes(place));
  return {
    layout,
    start: { left, right },
    sideKeys: digits.filter(columnThumb),
    middleKeys: digits.filter((key) => !columnThumb(key)),
    positionOf,
    columnThumb,
  };
}

/** The puzzle's own keypad. */
export const PHONE = keypadOf([
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [STAR, 0, HASH],
]);

export function labelOf(place: Place): string {
  if (place === STAR) return '*';
  return place === HASH ? '#' : String(place);
}

export function thumbOf(hand: Hand): Thumb {
  return hand === 'left' ? 'L' : 'R';
}

export function otherThumb(thumb: Thumb): Thumb {
  return thumb === 'L' ? 'R' : 'L';
}

/** The keys that a run of digits spells. */
export function keysOf(digits: string): number[] {
  return digits.split('').map(Number);
}

/** The input as the judge writes it: `[1, 3, 4], "right"`. */
export function formatInput({ keys, hand }: { keys: readonly (number | '?')[]; hand: Hand }): string {
  return `[${keys.join(', ')}], "${hand}"`;
}

export function withKey({ keys, hand }: Input, index: number, key: number): Input {
  return { keys: keys.with(index, key), hand };
}
