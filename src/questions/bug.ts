import { SIZES } from '../puzzle/draw-input.js';
import { HANDS, type Hand } from '../puzzle/keypad.js';
import { type Mistake, ruleWith } from '../puzzle/mistakes.js';
import { firstFound, pick, type Random, shuffled } from '../puzzle/random.js';
import { firstDifference, solve } from '../puzzle/solver.js';
import { drawMarkedInput, drawRank } from './draw.js';
import { type Common, type Maker, type Order, RULE_TOPICS, type RuleTopic } from './maker.js';
import { chooseTopic, TOPIC_MISTAKES } from './topic.js';

export interface BugQuestion extends Common {
  kind: 'bug';
  /** What the program printed. */
  output: string;
}

export const bugMaker: Maker<BugQuestion> = { make, hardToGuess: true, seconds: { easy: 45, normal: 60, hard: 90 } };

/** These change nothing for the hand, so they could be ruled out at a glance. */
const HARMLESS: Record<Hand, Mistake> = { left: 'tieAlwaysLeft', right: 'tieAlwaysRight' };

/**
 * The choices are one mistake from each topic, so that no mistake is more likely to be right just because it is
 * offered.
 */
function make({ difficulty, topic: wanted }: Order, random: Random): BugQuestion {
  const topic = chooseTopic(wanted, random);
  const hand = pick(HANDS, random);
  const mistakeOf = (topic: RuleTopic): Mistake =>
    pick(
      TOPIC_MISTAKES[topic].filter((mistake) => mistake !== HARMLESS[hand]),
      random,
    );
  const answer = mistakeOf(topic);
  const rivals = RULE_TOPICS.filter((other) => other !== topic).map(mistakeOf);
  const size = SIZES[difficulty];
  return firstFound(() => {
    const marked = drawMarkedInput({ size, hand, topic, rank: drawRank(size, topic, random) }, random);
    const output = solve(marked.input, ruleWith(answer));
    if (firstDifference(solve(marked.input), output) !== marked.deciding) return undefined;
    if (rivals.some((rival) => solve(marked.input, ruleWith(rival)) === output)) return undefined;
    return {
      kind: 'bug',
      difficulty,
      topic,
      ...marked,
      output,
      choices: shuffled([answer, ...rivals], random),
      answer,
    };
  });
}
