import { type Input, otherThumb, type Place } from '../puzzle/keypad.js';
import { RULE, type Thumbs } from '../puzzle/rule.js';
import { pressKey } from '../puzzle/solver.js';

export interface Way {
  steps: number;
  letters: string;
}

/**
 * The fewest steps when either thumb may press any key. Of equally cheap ways it gives the one that keeps to the rule
 * longest, so its first departure from the rule is one that has to be made.
 */
export function cheapestWay({ keys, hand }: Input): Way {
  const known = new Map<number, Way>();

  function from(index: number, thumbs: Thumbs): Way {
    const key = keys[index];
    if (key === undefined) return { steps: 0, letters: '' };
    const state = stateOf(index, thumbs.left, thumbs.right);
    let best = known.get(state);
    if (best) return best;
    const { thumb: ruled, leftDistance, rightDistance } = pressKey(thumbs, key, hand);
    best = { steps: Number.POSITIVE_INFINITY, letters: '' };
    for (const thumb of [ruled, otherThumb(ruled)]) {
      const after = thumb === 'L' ? { left: key, right: thumbs.right } : { left: thumbs.left, right: key };
      if (after.left === after.right) continue;
      const rest = from(index + 1, after);
      const steps = (thumb === 'L' ? leftDistance : rightDistance) + rest.steps;
      if (steps < best.steps) best = { steps, letters: thumb + rest.letters };
    }
    known.set(state, best);
    return best;
  }

  return from(0, RULE.start);
}

/** Every place is below 16. */
function stateOf(index: number, left: Place, right: Place): number {
  return (index * 16 + left) * 16 + right;
}
