import { SIZES, type Size } from '../puzzle/draw-input.js';
import type { Input } from '../puzzle/keypad.js';
import { ALL_MISTAKES, type Mistake, ruleWith } from '../puzzle/mistakes.js';
import { firstFound, pick, type Random, shuffled } from '../puzzle/random.js';
import { firstDifference, solve } from '../puzzle/solver.js';
import { drawMarkedInput, drawRank, drawSides, leanOf } from './draw.js';
import type { Common, Maker, Order } from './maker.js';
import { chooseTopic, TOPIC_MISTAKES } from './topic.js';

export interface StringQuestion extends Common {
  kind: 'string';
}

export const stringMaker: Maker<StringQuestion> = {
  make,
  hardToGuess: true,
  seconds: { easy: 20, normal: 30, hard: 45 },
};

/** Too long to do by hand: this one is for the member's own program. */
const PROGRAM_SIZE: Size = { keys: 300, middles: 180 };

function make({ difficulty, typed, topic: wanted }: Order, random: Random): StringQuestion {
  const topic = chooseTopic(wanted, random);
  const sides = drawSides(topic, random);
  const size = typed && difficulty === 'hard' ? PROGRAM_SIZE : SIZES[difficulty];
  const lean = pick([-1, 1], random);
  return firstFound(() => {
    const marked = drawMarkedInput({ size, topic, rank: drawRank(SIZES[difficulty], topic, random), ...sides }, random);
    const answer = solve(marked.input);
    const question: StringQuestion = { kind: 'string', difficulty, topic, ...marked, choices: [], answer };
    if (typed) return question;
    const mistake = shuffled(TOPIC_MISTAKES[topic], random).find(
      (mistake) => firstDifference(answer, solve(marked.input, ruleWith(mistake))) === marked.deciding,
    );
    const choices = mistake && fourOutputs(marked.input, mistake, lean, random);
    return choices && { ...question, choices: shuffled(choices, random) };
  });
}

/**
 * Four choices: the right output, and those with this mistake, with a second mistake, and with both. Each disputed
 * press splits them two against two, so a majority vote on the letters does not find the answer. `lean` is 1 if the
 * second mistake must favour the hand's own thumb, and -1 if it must favour the other.
 */
function fourOutputs(input: Input, mistake: Mistake, lean: number, random: Random): string[] | undefined {
  const answer = solve(input);
  const output = solve(input, ruleWith(mistake));
  for (const second of shuffled(ALL_MISTAKES, random)) {
    const other = solve(input, ruleWith(second));
    if (other === output || Math.sign(leanOf(other, input.hand) - leanOf(answer, input.hand)) !== lean) continue;
    const both = solve(input, ruleWith(mistake, second));
    const isEven = [...answer].every((letter, index) => (letter === output[index]) === (other[index] === both[index]));
    if (isEven) return [answer, output, other, both];
  }
  return undefined;
}
