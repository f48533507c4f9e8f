import { describe, expect, test } from 'vitest';
import { USUAL_KINDS } from '../../src/course/kinds.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { solve } from '../../src/puzzle/solver.js';
import { makeQuestion } from '../../src/questions/make.js';
import { count, expectNoShortcut, stringStrategies } from '../support/guessing.js';

const COUNT = 600;

const ownLetter = ({ input }) => (input.hand === 'left' ? 'L' : 'R');
const letterOfHand = { left: 'L', right: 'R' };

const STRATEGIES = {
  string: stringStrategies((q) => q.input.hand),
  next: {
    'the stated hand': (q, c) => c === ownLetter(q),
    'the last side key': (q, c) =>
      (c === 'L' ? [1, 4, 7] : [3, 6, 9]).includes(
        q.input.keys.slice(0, q.deciding).findLast((key) => key % 3 !== 2 && key),
      ),
  },
  missing: {
    'how often the key is on show': (q, c) => count(q.input.keys.toSpliced(q.hidden, 1), c),
    'a neighbour of the gap': (q, c) => count([q.input.keys[q.hidden - 1], q.input.keys[q.hidden + 1]], c),
  },
  slip: {
    'the letter L': (q, c) => q.output[c - 1] === 'L',
    'the stated hand': (q, c) => q.output[c - 1] === ownLetter(q),
    'a change of thumb': (q, c) => q.output[c - 1] !== q.output[c - 2],
    'the key 0': (q, c) => q.input.keys[c - 1] === 0,
  },
  bug: { 'the length of the name': (_, c) => c.length },
  hand: {
    'the commoner letter': (q, c) =>
      c === 'unknown' ? q.input.keys.length / 2 : count(solve(q.input), letterOfHand[c]),
    'the first middle key': (q, c) =>
      solve(q.input)[q.input.keys.findIndex((key) => key % 3 === 2 || !key)] === letterOfHand[c],
  },
  shortest: { 'closeness to 1.5 steps a key': (q, c) => Math.abs(c - 1.5 * q.input.keys.length) },
};

describe.each(USUAL_KINDS)('%s', (kind) => {
  test.each(DIFFICULTIES)('at %s gives nothing away, and does not repeat', (difficulty) => {
    const random = seededRandom(7);
    const questions = Array.from({ length: COUNT }, () => makeQuestion({ kind, difficulty, typed: false }, random));
    expectNoShortcut(questions, STRATEGIES[kind]);

    // At easy, about one year in six holds a repeated question. The other difficulties repeat far more rarely.
    const year = questions.slice(0, 365).map(({ input }) => JSON.stringify(input));
    expect(new Set(year).size).toBeGreaterThanOrEqual(363);
    expect(new Set(questions.map((question) => question.topic)).size).toBe(kind === 'shortest' ? 1 : 4);
  });
});
