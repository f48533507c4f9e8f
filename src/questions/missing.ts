import { drawInput, drawMiddles, SIZES } from '../puzzle/draw-input.js';
import { HANDS, PHONE, withKey } from '../puzzle/keypad.js';
import { firstFound, pick, type Random } from '../puzzle/random.js';
import { firstDifference, lettersOf, solve, trace } from '../puzzle/solver.js';
import { middleIndexes } from './draw.js';
import type { Common, Maker, Order, RuleTopic } from './maker.js';
import { chooseTopic, topicOf } from './topic.js';

export interface MissingQuestion extends Common {
  kind: 'missing';
  /** The index of the key that is not shown. */
  hidden: number;
}

export const missingMaker: Maker<MissingQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 30, normal: 60, hard: 90 },
  possibleInputs: ({ input, hidden, choices }) => choices.map((key) => withKey(input, hidden, Number(key))),
};

/** The topics that can single out each key. The key is drawn first, or a topic would favour some keys. */
const HIDDEN_KEYS: readonly { key: number; topics: readonly RuleTopic[] }[] = [
  { key: 2, topics: ['tie', 'zero', 'distance'] },
  { key: 5, topics: ['tie'] },
  { key: 8, topics: ['tie', 'distance'] },
  { key: 0, topics: ['tie', 'zero', 'start'] },
];

/** The choices are always the middle keys, since a side key could be ruled out from its letter alone. */
function make({ difficulty, topic: wanted }: Order, random: Random): MissingQuestion {
  const { key, topics } = pick(HIDDEN_KEYS, random);
  const topic = chooseTopic(wanted, random, topics);
  const hand = pick(HANDS, random);
  const rivals = PHONE.middleKeys.filter((rival) => rival !== key);
  return firstFound(() => {
    const drawn = drawInput(drawMiddles(SIZES[difficulty], random), hand, random);
    if (!drawn) return undefined;
    const hidden = pick(middleIndexes(drawn).slice(0, -1), random);
    if (random() > shareKept(key, drawn.keys, hidden)) return undefined;
    const input = withKey(drawn, hidden, key);
    const presses = trace(input);
    const result = lettersOf(presses);
    const ruledOutAt = rivals.map((rival) => firstDifference(result, solve(withKey(input, hidden, rival))));
    const deciding = Math.max(...ruledOutAt);
    const press = presses[deciding];
    if (ruledOutAt.includes(-1) || !press || topicOf(press, hand) !== topic) return undefined;
    const choices = PHONE.middleKeys.map(String);
    return { kind: 'missing', difficulty, topic, input, deciding, hidden, choices, answer: String(key) };
  });
}

/**
 * The chance of keeping a draw. The hidden key tends to be one that is not next to the gap and not shown elsewhere,
 * which a guesser could use, so most such draws are discarded.
 */
function shareKept(key: number, keys: readonly number[], hidden: number): number {
  if (keys[hidden - 1] === key || keys[hidden + 1] === key) return 1;
  return keys.toSpliced(hidden, 1).includes(key) ? 0.3 : 0.1;
}
