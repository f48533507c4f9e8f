import type { Hand, Place, Thumb } from '../../keypad.js';
import type { Reason, Thumbs } from '../../rule.js';
import type { Press } from '../../solver.js';
import { cellOf } from './grid.js';

/** A place, any place in the middle column, or any place outside it. */
export type Resting = Place | 'middle' | 'side';

/** The presses that one branch of a program handles. All the conditions that are given must hold. */
export interface When {
  key?: number;
  /** Why the rule gives the key to its thumb. `middle` is `nearer` or `tie`. */
  reason?: Reason | 'middle';
  /** The thumb that the rule gives the key to. */
  thumb?: Thumb;
  hand?: Hand;
  leftOn?: Resting;
  rightOn?: Resting;
  /** The thumb that should press is on the key already. */
  onKey?: true;
}

/** `press` is what the rule does with these thumbs. */
export type Test = (press: Press, thumbs: Thumbs, hand: Hand) => boolean;

function rests(place: Place, on: Resting): boolean {
  return typeof on === 'number' ? place === on : (cellOf(place).column === 1) === (on === 'middle');
}

export function testFor({ key, reason, thumb, hand, leftOn, rightOn, onKey }: When): Test {
  return (press, thumbs, given) =>
    (key === undefined || key === press.key) &&
    (!thumb || thumb === press.thumb) &&
    (!reason || reason === press.reason || (reason === 'middle' && press.reason !== 'column')) &&
    (!hand || hand === given) &&
    (leftOn === undefined || rests(thumbs.left, leftOn)) &&
    (rightOn === undefined || rests(thumbs.right, rightOn)) &&
    (!onKey || press.from === press.key);
}
