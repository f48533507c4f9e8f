import { describe, expect, test } from 'vitest';
import { puzzleOf, TAUGHT_UNITS } from '../../src/course/units.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { isRight } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { parseBreak } from '../../src/questions/parse-break.js';
import { count, expectNoShortcut, stringStrategies } from '../support/guessing.js';

const COUNT = 600;
/** `testing` has the same puzzle as `rule`. */
const UNITS = TAUGHT_UNITS.filter((unit) => unit !== 'testing');

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const others = (q, c) => q.choices.filter((other) => other !== c);

function numberStrategies(questions) {
  const usual = mean(questions.map((q) => Number(q.answer)));
  return {
    'closeness to the usual answer': (_, c) => Math.abs(c - usual),
    'closeness to the others': (q, c) => mean(others(q, c).map((other) => Math.abs(c - other))),
    'closeness to the nearest other': (q, c) => Math.min(...others(q, c).map((other) => Math.abs(c - other))),
    ...Object.fromEntries(
      [-2, -1, 1, 2].map((gap) => [`another at ${gap}`, (q, c) => count(q.choices, String(Number(c) + gap))]),
    ),
    'being even': (_, c) => c % 2,
  };
}

/** The fewest digits to add, remove or change to turn one string into the other. */
function edits(one, other) {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (const digit of one) {
    const next = [row[0] + 1];
    for (const [at, wanted] of [...other].entries())
      next.push(Math.min(row[at + 1] + 1, next[at] + 1, row[at] + Number(digit !== wanted)));
    row = next;
  }
  return row.at(-1);
}

const typedDigits = (q) => q.lines.join('').replace(/\D/g, '');
const agreeing = (partOf) => (q, c) => count(q.choices.map(partOf), partOf(c));

const DIGIT_STRATEGIES = {
  length: (_, c) => c.length,
  'a length that others have': agreeing((c) => String(c.length)),
  'its value': (_, c) => Number(c),
  'closeness to the others': (q, c) => mean(others(q, c).map((other) => edits(c, other))),
  'closeness to the nearest other': (q, c) => Math.min(...others(q, c).map((other) => edits(c, other))),
  'a vote at each place': (q, c) => mean([...c].map((_, at) => agreeing((other) => other[at])(q, c))),
  'a first digit that others have': agreeing((c) => c[0]),
  'a last digit that others have': agreeing((c) => c.at(-1)),
  'the same digits as others': agreeing((c) => [...c].sort().join('')),
  'closeness to the digits as typed': (q, c) => edits(c, typedDigits(q)),
  'starting as the input does': (q, c) => Number(c[0] === typedDigits(q)[0]),
  'ending as the input does': (q, c) => Number(c.at(-1) === typedDigits(q).at(-1)),
};

const LINE_STRATEGIES = {
  'the length of the line': (q, c) => q.code[c - 1].trim().length,
  'its digits': (q, c) => q.code[c - 1].replace(/\D/g, '').length,
  'its indentation': (q, c) => q.code[c - 1].search(/\S/),
};

describe.each(UNITS)('in %s', (unit) => {
  const made = (kind, difficulty) => {
    const random = seededRandom(7);
    return Array.from({ length: COUNT }, () => makeQuestion({ kind, unit, difficulty, typed: false }, random));
  };

  test.each(DIFFICULTIES)('a solve question at %s gives nothing away', (difficulty) => {
    const questions = made('solve', difficulty);
    const letters = stringStrategies((q) => q.lines.at(-2));
    const strategies = { number: numberStrategies(questions), letters, digits: DIGIT_STRATEGIES };
    expectNoShortcut(questions, strategies[puzzleOf(unit).answers]);
  });

  test.each(DIFFICULTIES)('at %s, the example behind the Rule button answers no question', (difficulty) => {
    const { example, fields } = puzzleOf(unit);
    const random = seededRandom(8);
    for (let round = 0; round < 150; round++) {
      const [solve, asked] = ['solve', 'break'].map((kind) => makeQuestion({ kind, unit, difficulty }, random));
      expect(solve.lines).not.toEqual(example);
      const { value } = parseBreak(asked, example[fields.indexOf(asked.field)]);
      expect(value !== undefined && isRight(asked, value), String(asked.lines)).toBe(false);
    }
  });

  test('a line question gives nothing away', () => {
    expectNoShortcut(made('line', 'normal'), LINE_STRATEGIES);
  });
});
