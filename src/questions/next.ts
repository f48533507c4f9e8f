import type { Difficulty } from '../puzzle/difficulty.js';
import { SIZES } from '../puzzle/draw-input.js';
import { PHONE } from '../puzzle/keypad.js';
import { between, firstFound, type Random } from '../puzzle/random.js';
import { drawMarkedInput, drawSides, type MarkedInput, middleIndexes } from './draw.js';
import type { Common, Maker, Order } from './maker.js';
import { chooseTopic } from './topic.js';

export interface NextQuestion extends Common {
  kind: 'next';
}

export const nextMaker: Maker<NextQuestion> = { make, hardToGuess: false, seconds: { easy: 10, normal: 20, hard: 30 } };

/** The fewest and most middle keys to work through before the marked one. */
const LOOK_BACK: Record<Difficulty, [number, number]> = { easy: [0, 1], normal: [2, 4], hard: [5, 9] };

function make({ difficulty, topic: wanted }: Order, random: Random): NextQuestion {
  const topic = chooseTopic(wanted, random);
  const sides = drawSides(topic, random);
  const [fewest, most] = LOOK_BACK[difficulty];
  return firstFound(() => {
    const marked = drawMarkedInput(
      { size: SIZES[difficulty], topic, rank: between(fewest, most, random), ...sides },
      random,
    );
    if (lookBack(marked) < fewest) return undefined;
    // The thumb that last pressed a side key is more often the wrong answer. Discard some of those draws, so that a
    // guesser cannot use this.
    const lastAside = marked.input.keys.slice(0, marked.deciding).map(PHONE.columnThumb).findLast(Boolean);
    if (lastAside !== sides.thumb && random() < 0.25) return undefined;
    return { kind: 'next', difficulty, topic, ...marked, choices: ['L', 'R'], answer: sides.thumb };
  });
}

/** Once each thumb has pressed a key of its own column, nothing before those two presses matters. */
function lookBack({ input, deciding }: MarkedInput): number {
  const columns = input.keys.slice(0, deciding).map(PHONE.columnThumb);
  const since = Math.min(columns.lastIndexOf('L'), columns.lastIndexOf('R'));
  return middleIndexes(input).filter((index) => index > since && index < deciding).length;
}
