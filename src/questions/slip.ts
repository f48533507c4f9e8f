import { SIZES } from '../puzzle/draw-input.js';
import { otherThumb } from '../puzzle/keypad.js';
import { firstFound, pick, type Random, shuffled } from '../puzzle/random.js';
import { RULE } from '../puzzle/rule.js';
import { lettersOf, solve, trace } from '../puzzle/solver.js';
import { drawMarkedInput, drawSides, middleIndexes } from './draw.js';
import type { Common, Maker, Order } from './maker.js';
import { chooseTopic } from './topic.js';

export interface SlipQuestion extends Common {
  kind: 'slip';
  /** The answer that is shown. */
  output: string;
}

export const slipMaker: Maker<SlipQuestion> = { make, hardToGuess: true, seconds: { easy: 20, normal: 30, hard: 45 } };

/** The shown answer has one wrong press and carries on correctly from there, as a person working by hand would. */
function make({ difficulty, topic: wanted }: Order, random: Random): SlipQuestion {
  const topic = chooseTopic(wanted, random);
  // The wrong press shows the opposite thumb. This share makes it show the hand's own thumb as often as the other
  // choices do, so that its letter does not give it away.
  const sides = drawSides(topic, random, 1 / 6);
  const size = SIZES[difficulty];
  const offered = shuffled([...Array(size.middles).keys()], random).slice(0, 4);
  const rank = pick(offered, random);
  return firstFound(() => {
    const { input, deciding } = drawMarkedInput({ size, topic, rank, ...sides }, random);
    const choices = middleIndexes(input).flatMap((index, rank) => (offered.includes(rank) ? [String(index + 1)] : []));
    // The first press never decides, so offering it would give a choice away.
    if (choices.includes('1')) return undefined;
    // Two topics often make key 0 the wrong press. Discard most of those draws, so that 0 is not a good guess.
    if (input.keys[deciding] === 0 && random() < 0.7) return undefined;
    const output = lettersOf(trace(input, RULE, solve(input).slice(0, deciding) + otherThumb(sides.thumb)));
    // A wrong press changes thumb more often than a right one does. Discard some of those draws for the same reason.
    if (output[deciding] !== output[deciding - 1] && random() < 0.55) return undefined;
    return { kind: 'slip', difficulty, topic, input, deciding, output, choices, answer: String(deciding + 1) };
  });
}
