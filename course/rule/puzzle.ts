import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { drawInput, drawMiddles, SIZES } from '../../src/puzzle/draw-input.js';
import { DIGITS, HANDS, MAX_KEYS } from '../../src/puzzle/keypad.js';
import { ALL_MISTAKES, type Mistake, ruleWith } from '../../src/puzzle/mistakes.js';
import { drawText, fits, inputOf, type Puzzle, type Trap } from '../../src/puzzle/puzzle.js';
import { firstFound, pick } from '../../src/puzzle/random.js';
import { solve, trace } from '../../src/puzzle/solver.js';

// The usual keypad: the side columns belong to their thumbs, and a middle key goes to the nearer one.

/** These can show only in the first few presses. Every other mistake gets hundreds of chances in a large input. */
const WRONG_STARTS: readonly Mistake[] = ['startOnZero', 'startAbove', 'startOn46', 'startOn79'];
const OPENING = 6;

function traps(difficulty: Difficulty, most: number, mistakes: readonly Mistake[]): Trap<Mistake>[] {
  return mistakes.map((approach) => ({ approach, difficulty, field: 'digits', most }));
}

export const puzzle: Puzzle<Mistake> = {
  fields: ['hand', 'digits'],
  answers: 'letters',
  approaches: ALL_MISTAKES,
  accepts: (lines) => fits(lines, /^(left|right)$/, /^\d+$/),
  solve: (lines, ...wrong) => solve(inputOf(lines), ruleWith(...wrong)),
  example: ['right', '13458'],
  edgeExamples: [
    ['left', '0289'],
    ['right', '31078'],
  ],
  small(difficulty, random) {
    const { hand, keys } = firstFound(() =>
      drawInput(drawMiddles(SIZES[difficulty], random), pick(HANDS, random), random),
    );
    return [hand, keys.join('')];
  },
  large(random) {
    const hand = pick(HANDS, random);
    const opening = firstFound(() => {
      const lines = [hand, drawText(OPENING, DIGITS, random)];
      const answer = puzzle.solve(lines);
      return WRONG_STARTS.every((start) => puzzle.solve(lines, start) !== answer) ? lines[1] : undefined;
    });
    return [hand, opening + drawText(MAX_KEYS - OPENING, DIGITS, random)];
  },
  signature: {
    name: 'solution',
    parameters: [
      { name: 'numbers', type: 'keys', line: 1 },
      { name: 'hand', type: 'text', line: 0 },
    ],
    returns: 'text',
  },
  edges: HANDS.flatMap((hand) => [...'0123456789', '00', '55', '2580', '0852'].map((digits) => [hand, digits])),
  sized: (size, random) => [pick(HANDS, random), drawText(size, DIGITS, random)],
  fullSize: MAX_KEYS,
  traps: [
    ...traps('easy', 2, ['zeroOnTop', 'startOn46', 'startOn79', 'stillAfterSide', 'lastThumb']),
    ...traps('normal', 3, ['rowsOnly', 'largerGap', 'zeroOnStar', 'stillAfterMiddle', 'stillAfterTie']),
    ...traps('hard', 3, ['euclidean', 'threeMistyped', 'wrongThumbMoves']),
  ],
  steps: (lines) => [{ presses: trace(inputOf(lines)) }],
};
