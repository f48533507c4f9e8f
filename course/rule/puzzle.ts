import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { drawInput, drawMiddles, SIZES } from '../../src/puzzle/draw-input.js';
import { DIGITS, HANDS, type Hand, type Input, keysOf, MAX_KEYS } from '../../src/puzzle/keypad.js';
import { ALL_MISTAKES, type Mistake, ruleWith } from '../../src/puzzle/mistakes.js';
import { drawText, type Lines, type Puzzle, programmers, type Trap } from '../../src/puzzle/puzzle.js';
import { firstFound, pick } from '../../src/puzzle/random.js';
import { solve } from '../../src/puzzle/solver.js';

// The usual keypad: the side columns belong to their thumbs, and a middle key goes to the nearer one.

/** The hand and the digits are the last two lines, here and on a shuffled keypad. */
export function inputOf(lines: Lines): Input {
  const [hand, digits = ''] = lines.slice(-2);
  return { keys: keysOf(digits), hand: hand as Hand };
}

/** These can show only in the first few presses. Every other mistake gets hundreds of chances in a large input. */
const WRONG_STARTS: readonly Mistake[] = ['startOnZero', 'startAbove', 'startOn46', 'startOn79'];
const OPENING = 6;

function traps(difficulty: Difficulty, most: number, mistakes: readonly Mistake[]): Trap<Mistake>[] {
  return mistakes.map((approach) => ({ approach, difficulty, field: 'digits', most }));
}

export const usual: Puzzle<Mistake> = {
  fields: ['hand', 'digits'],
  answers: 'letters',
  approaches: ALL_MISTAKES,
  solve: (lines, ...wrong) => solve(inputOf(lines), ruleWith(...wrong)),
  example: ['right', '13458'],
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
      const answer = usual.solve(lines);
      return WRONG_STARTS.every((start) => usual.solve(lines, start) !== answer) ? lines[1] : undefined;
    });
    return [hand, opening + drawText(MAX_KEYS - OPENING, DIGITS, random)];
  },
  traps: [
    ...traps('easy', 2, ['zeroOnTop', 'startOn46', 'startOn79', 'stillAfterSide', 'lastThumb']),
    ...traps('normal', 3, ['rowsOnly', 'largerGap', 'zeroOnStar', 'stillAfterMiddle', 'stillAfterTie']),
    ...traps('hard', 3, ['euclidean', 'threeMistyped', 'wrongThumbMoves']),
  ],
  practice: [programmers(67256)],
};
