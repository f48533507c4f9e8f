import type { Unit } from '../course/units.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import type { Input } from '../puzzle/keypad.js';
import type { Lines } from '../puzzle/puzzle.js';
import type { Random } from '../puzzle/random.js';

/** The parts of the puzzle's rule on which a press can turn. */
export const RULE_TOPICS = ['tie', 'zero', 'start', 'distance'] as const;
export type RuleTopic = (typeof RULE_TOPICS)[number];

/** `planning` belongs to `shortest` alone, which sets the rule aside. */
export const TOPICS = [...RULE_TOPICS, 'planning'] as const;
export type Topic = (typeof TOPICS)[number];

/** What every kind of question holds. */
export interface Asked {
  difficulty: Difficulty;
  /** Empty when the answer is typed. */
  choices: string[];
  answer: string;
}

/** What the kinds that are about the usual keypad alone hold. */
export interface Common extends Asked {
  topic: Topic;
  /** The true keys and hand, including what the question hides. */
  input: Input;
  /** The index of the press on which the answer turns. */
  deciding: number;
}

/** What the kinds that work for any puzzle hold. */
export interface OnPuzzle extends Asked {
  unit: Unit;
  lines: Lines;
  /** Set in a review, where the puzzle's name and its worked example would tell the technique. */
  isUnnamed?: true;
  /** One of the puzzle's `methods`, if its steps are not to use the unit's technique. */
  method?: string;
}

/** What a maker is asked for. */
export interface Order {
  difficulty: Difficulty;
  /** Whether the answer may be one that is typed. */
  typed: boolean;
  topic?: Topic | undefined;
  /** For the kinds that work for any puzzle. Without one, any unit that has the kind is drawn. */
  unit?: Unit | undefined;
  /** For `break`: the wrong approach, out of those that the puzzle has a trap for. */
  approach?: string | undefined;
  /** For `line`: the name of one of the puzzle's listings. */
  listing?: string | undefined;
  /** For `program`: whether the input has the real judge's size. */
  isFullSize?: boolean | undefined;
}

/** All that a kind of question is, short of showing it. */
export interface Maker<Made extends Asked> {
  /** `random` is seeded with 32 bits. A secret needs more than that, and is drawn from `source`. */
  make(order: Order, random: Random, source: Random): Made;
  /** Whether it cannot be guessed more often than one time in four. The daily's `mixed` takes only these. */
  hardToGuess: boolean;
  /** An estimate of how long it takes to read it and work out the right choice. A mixed quiz goes by this. */
  seconds: Record<Difficulty, number>;
  /** Whether it has no choices, whatever the order says. */
  alwaysTyped?: true;
  /** For a question that hides a key: every input that it could be, as a member who cannot see that key would try. */
  possibleInputs?(question: Made): Input[];
}
