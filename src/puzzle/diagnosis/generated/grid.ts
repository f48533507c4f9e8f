import { type Hand, PHONE, type Place, type Position } from '../../keypad.js';
import { RULE, type Rule, type Thumbs } from '../../rule.js';
import { type Press, pressKey } from '../../solver.js';
import type { Step } from '../program.js';

// A wrong coordinate can lie off the keypad, so the keypad is set in a larger grid whose other cells are places too.
const FIRST_OFF_KEYPAD = 16;
const SIZE = 6;
const LINES = [-1, 0, 1, 2, 3, 4];

/** Every cell, row by row. */
export const CELLS: readonly Position[] = LINES.flatMap((row) => LINES.map((column) => ({ row, column })));

export function placeAt({ row, column }: Position): Place {
  return PHONE.layout[row]?.[column] ?? FIRST_OFF_KEYPAD + (row + 1) * SIZE + column + 1;
}

export function isOnKeypad(place: Place): boolean {
  return place < FIRST_OFF_KEYPAD;
}

export function cellOf(place: Place): Position {
  return isOnKeypad(place) ? PHONE.positionOf(place) : (CELLS[place - FIRST_OFF_KEYPAD] as Position);
}

/** The right rule, for thumbs that may be anywhere on the grid. */
export const GRID_RULE: Rule = { ...RULE, positions: cellOf };

/** What the rule does with a key. */
type RightPress = (thumbs: Thumbs, key: number, hand: Hand) => Press & Step;

export const rightPress: RightPress = (thumbs, key, hand) => {
  const { thumb, from, reason, leftDistance, rightDistance, after } = pressKey(thumbs, key, hand, GRID_RULE);
  return { key, thumb, from, reason, leftDistance, rightDistance, after, text: thumb };
};

/** Works each press out once. Thousands of candidates take the same presses, since each is right nearly everywhere. */
export function rememberedPresses(): RightPress {
  const places = FIRST_OFF_KEYPAD + CELLS.length;
  const known = new Array<ReturnType<RightPress> | undefined>(places * places * 20);
  return (thumbs, key, hand) =>
    (known[(thumbs.left * places + thumbs.right) * 20 + key + (hand === 'left' ? 0 : 10)] ??= rightPress(
      thumbs,
      key,
      hand,
    ));
}
