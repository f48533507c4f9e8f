import type { Difficulty } from '../puzzle/difficulty.js';
import { drawInput, drawMiddles, type Size } from '../puzzle/draw-input.js';
import { HANDS } from '../puzzle/keypad.js';
import { between, firstFound, pick, type Random } from '../puzzle/random.js';
import { firstDifference, lettersOf, trace } from '../puzzle/solver.js';
import { cheapestWay } from './cheapest.js';
import type { Common, Maker, Order } from './maker.js';

export interface ShortestQuestion extends Common {
  kind: 'shortest';
  /** The thumbs of one cheapest way. */
  way: string;
}

export const shortestMaker: Maker<ShortestQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 60, normal: 120, hard: 180 },
};

/** `lowest` is the range of the smallest choice, set so that all four choices are common totals at that size. */
const LEVELS: Record<Difficulty, { size: Size; lowest: [number, number] }> = {
  easy: { size: { keys: 7, middles: 3 }, lowest: [9, 10] },
  normal: { size: { keys: 9, middles: 4 }, lowest: [12, 13] },
  hard: { size: { keys: 12, middles: 5 }, lowest: [16, 17] },
};

/** At some middle key, the thumb that the rule would choose costs more in the end. */
function make({ difficulty }: Order, random: Random): ShortestQuestion {
  const { size, lowest } = LEVELS[difficulty];
  const least = between(...lowest, random);
  const choices = [0, 1, 2, 3].map((more) => String(least + more));
  const answer = pick(choices, random);
  return firstFound(() => {
    const input = drawInput(drawMiddles(size, random), pick(HANDS, random), random);
    if (!input) return undefined;
    const { steps, letters: way } = cheapestWay(input);
    if (String(steps) !== answer) return undefined;
    const presses = trace(input);
    const deciding = firstDifference(lettersOf(presses), way);
    if ((presses[deciding]?.reason ?? 'column') === 'column') return undefined;
    return { kind: 'shortest', difficulty, topic: 'planning', input, deciding, way, choices, answer };
  });
}
