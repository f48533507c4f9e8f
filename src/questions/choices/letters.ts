import type { Hand } from '../../puzzle/keypad.js';
import { lineOf, type Puzzle } from '../../puzzle/puzzle.js';
import { type Random, shuffled } from '../../puzzle/random.js';
import { leanOf } from '../draw.js';
import { type Picker, pairsOf, singles, together } from './wrong-answers.js';

/** The fourth string, with which every press in dispute splits the choices two against two. */
function evenedOut(answer: string, one: string, other: string): string {
  return [...answer]
    .map((letter, at) => (one[at] === letter ? other[at] : other[at] === letter ? one[at] : letter))
    .join('');
}

/** About one question in a hundred needs more inputs than this. It then takes the strings in any order. */
const TRIES_IN_ORDER = 80;

/**
 * Picks three wrong strings: the outputs of two wrong approaches, alone and together. Each disputed press must split
 * the four choices two against two. A string counts as lower if it gives the stated hand fewer presses.
 */
export function letterPicker(puzzle: Puzzle, random: Random): Picker {
  let tries = 0;
  return (right, below) => {
    const { lines, answer } = right;
    const hand = lineOf(puzzle, lines, 'hand') as Hand;
    const needsOrder = tries++ < TRIES_IN_ORDER;
    for (const pair of shuffled(pairsOf(singles(puzzle, right, random)), random)) {
      const [[one], [other]] = pair;
      if (one === other) continue;
      const fourth = evenedOut(answer, one, other);
      const ranked = shuffled([answer, one, other, fourth], random).sort((a, b) => leanOf(a, hand) - leanOf(b, hand));
      // Solving costs the most, so it comes last.
      if (needsOrder && ranked[below] !== answer) continue;
      const both = together(puzzle, lines, pair);
      if (both[0] === fourth) return [...pair, both];
    }
    return undefined;
  };
}
