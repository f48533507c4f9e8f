import { SIZES } from '../puzzle/draw-input.js';
import { HANDS } from '../puzzle/keypad.js';
import { firstFound, pick, type Random } from '../puzzle/random.js';
import { solve } from '../puzzle/solver.js';
import { drawMarkedInput, drawRank, leanOf } from './draw.js';
import type { Common, Maker, Order } from './maker.js';
import { chooseTopic } from './topic.js';

export interface HandQuestion extends Common {
  kind: 'hand';
}

export const handMaker: Maker<HandQuestion> = { make, hardToGuess: false, seconds: { easy: 20, normal: 30, hard: 45 } };

export const HAND_CHOICES = [...HANDS, 'unknown'] as const;
export type HandChoice = (typeof HAND_CHOICES)[number];

/**
 * Only a tie reveals the hand, so the input has one tie or none. The answer is drawn first and the topic chosen to fit,
 * since a requested topic would give the answer away.
 */
function make({ difficulty, topic: wanted }: Order, random: Random): HandQuestion {
  const answer = pick(HAND_CHOICES, random);
  const topic = answer === 'unknown' ? chooseTopic(wanted, random, ['zero', 'start', 'distance']) : 'tie';
  const hand = answer === 'unknown' ? pick(HANDS, random) : answer;
  const size = SIZES[difficulty];
  const lean = pick([-1, 1], random);
  return firstFound(() => {
    const marked = drawMarkedInput(
      { size, hand, topic, rank: drawRank(size, topic, random), noOtherTie: true },
      random,
    );
    if (Math.sign(leanOf(solve(marked.input), hand)) !== lean) return undefined;
    return { kind: 'hand', difficulty, topic, ...marked, choices: [...HAND_CHOICES], answer };
  });
}
