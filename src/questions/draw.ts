import { drawInput, drawMiddles, type Size } from '../puzzle/draw-input.js';
import { HANDS, type Hand, type Input, otherThumb, PHONE, type Thumb, thumbOf } from '../puzzle/keypad.js';
import { between, firstFound, pick, type Random } from '../puzzle/random.js';
import type { Press } from '../puzzle/solver.js';
import type { RuleTopic } from './maker.js';
import { topicOf } from './topic.js';

/** An input with its deciding press marked. */
export interface MarkedInput {
  input: Input;
  deciding: number;
}

export interface Plan {
  size: Size;
  hand: Hand;
  topic: RuleTopic;
  /** Which of the middle keys decides, from 0. */
  rank: number;
  /** The thumb that must make the deciding press, if it matters. */
  thumb?: Thumb;
  /** Whether the deciding press is the only one that may be a tie. */
  noOtherTie?: boolean;
}

/**
 * Draws a hand, and the thumb that makes the deciding press. A tie always goes to the hand's own thumb. So the other
 * topics pick that thumb only a third of the time, which makes it half over all four topics.
 */
export function drawSides(topic: RuleTopic, random: Random, ownShare = 1 / 3): { hand: Hand; thumb: Thumb } {
  const hand = pick(HANDS, random);
  const own = thumbOf(hand);
  return { hand, thumb: topic === 'tie' || random() < ownShare ? own : otherThumb(own) };
}

/** Any middle key may decide, but the starting places matter only early on. */
export function drawRank(size: Size, topic: RuleTopic, random: Random): number {
  return between(0, topic === 'start' ? 2 : size.middles - 1, random);
}

/** How many more of the letters are the hand's own thumb than the other. Ties push this up, which a guesser could use. */
export function leanOf(letters: string, hand: Hand): number {
  return [...letters].reduce((lean, letter) => lean + (letter === thumbOf(hand) ? 1 : -1), 0);
}

export function middleIndexes({ keys }: Input): number[] {
  return [...keys.keys()].filter((index) => PHONE.middleKeys.includes(keys[index] ?? -1));
}

export function drawMarkedInput(plan: Plan, random: Random): MarkedInput {
  return firstFound(() => {
    const middles = drawMiddles(plan.size, random);
    const deciding = [...middles.keys()].filter((index) => middles[index])[plan.rank];
    // The deciding press must not be the first, which could be answered without tracking the thumbs.
    if (!deciding) return undefined;
    const input = drawInput(middles, plan.hand, random, (press, index) => fitsPlan(plan, press, index - deciding));
    return input && { input, deciding };
  });
}

function fitsPlan({ hand, topic, thumb, noOtherTie }: Plan, press: Press, pastDeciding: number): boolean {
  if (pastDeciding === 0) return press.thumb === (thumb ?? press.thumb) && topicOf(press, hand) === topic;
  if (noOtherTie && press.reason === 'tie') return false;
  const oneThumbWaits = press.after.left === PHONE.start.left || press.after.right === PHONE.start.right;
  return topic !== 'start' || pastDeciding > 0 || oneThumbWaits;
}
