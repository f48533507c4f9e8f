import type { Difficulty } from './difficulty.js';
import { type Hand, type Input, PHONE } from './keypad.js';
import { type Random, shuffled } from './random.js';
import { RULE } from './rule.js';
import { type Press, pressKey } from './solver.js';

export interface Size {
  keys: number;
  middles: number;
}

/**
 * Even `easy` has four middle keys. With fewer, three blind tries at a typed answer would succeed over one time in
 * four.
 */
export const SIZES: Record<Difficulty, Size> = {
  easy: { keys: 7, middles: 4 },
  normal: { keys: 10, middles: 6 },
  hard: { keys: 14, middles: 10 },
};

/** Draws keys one at a time, never the same one twice running. Gives nothing if none `fits` at some point. */
export function drawInput(
  middles: readonly boolean[],
  hand: Hand,
  random: Random,
  fits: (press: Press, index: number) => boolean = () => true,
): Input | undefined {
  const keys: number[] = [];
  let thumbs = RULE.start;
  for (const [index, isMiddle] of middles.entries()) {
    const key = shuffled(isMiddle ? PHONE.middleKeys : PHONE.sideKeys, random).find(
      (key) => key !== keys.at(-1) && fits(pressKey(thumbs, key, hand), index),
    );
    if (key === undefined) return undefined;
    keys.push(key);
    thumbs = pressKey(thumbs, key, hand).after;
  }
  return { keys, hand };
}

/** For each press, whether it is a middle key. */
export function drawMiddles({ keys, middles }: Size, random: Random): boolean[] {
  return shuffled(
    Array.from({ length: keys }, (_, index) => index < middles),
    random,
  );
}
