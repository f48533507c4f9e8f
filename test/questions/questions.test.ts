import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { USUAL_KINDS } from '../../src/course/kinds.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { ALL_MISTAKES, ruleWith } from '../../src/puzzle/mistakes.js';
import { firstFound, pick, pickWeighted, seededRandom, shuffled } from '../../src/puzzle/random.js';
import { solve } from '../../src/puzzle/solver.js';
import { makeQuestion } from '../../src/questions/make.js';
import { TOPICS } from '../../src/questions/maker.js';
import { HARD_TO_GUESS, keysThatSpoil } from '../../src/questions/question.js';

// The oracle reads places off a string, and shares nothing with the solver or the makers.
const PAD = '123456789*0#';
function steps(from, to) {
  const [a, b] = [PAD.indexOf(from), PAD.indexOf(to)];
  return Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3));
}

function walk(keys, hand) {
  const at = { L: '*', R: '#' };
  return keys.map(String).map((key) => {
    const lead = steps(at.R, key) - steps(at.L, key);
    const middle = '2580'.includes(key);
    const toLeft = middle ? lead > 0 || (lead === 0 && hand === 'left') : '147'.includes(key);
    const press = { key, middle, tie: middle && lead === 0, thumb: toLeft ? 'L' : 'R', before: at.L + at.R };
    at[press.thumb] = key;
    return press;
  });
}

const letters = (keys, hand) =>
  walk(keys, hand)
    .map((press) => press.thumb)
    .join('');

/** Tries every way. The first presses must go to the thumbs in `forced`. */
function fewest(keys, forced = '', left = '*', right = '#') {
  if (left === right) return Infinity;
  if (keys.length === 0) return 0;
  const [key, ...rest] = keys.map(String);
  return Math.min(
    forced[0] === 'R' ? Infinity : steps(left, key) + fewest(rest, forced.slice(1), key, right),
    forced[0] === 'L' ? Infinity : steps(right, key) + fewest(rest, forced.slice(1), left, key),
  );
}

function isRight(question, choice) {
  const { keys, hand } = question.input;
  const result = letters(keys, hand);
  const hands = ['left', 'right'].filter((other) => letters(keys, other) === result);
  return {
    string: () => choice === result,
    next: () => choice === result[question.deciding],
    missing: () => letters(keys.with(question.hidden, choice), hand) === result,
    slip: () => Number(choice) === [...result].findIndex((letter, index) => letter !== question.output[index]) + 1,
    bug: () => solve(question.input, ruleWith(choice)) === question.output && question.output !== result,
    hand: () => choice === (hands.length === 2 ? 'unknown' : hands[0]),
    shortest: () => Number(choice) === fewest(keys),
  }[question.kind]();
}

function forAll(fixed, check, numRuns = 200) {
  const wanted = fc.record({
    difficulty: fc.constantFrom(...DIFFICULTIES),
    topic: fc.constantFrom(undefined, ...TOPICS),
  });
  const property = fc.property(wanted, fc.nat(), (drawn, seed) => {
    check(makeQuestion({ typed: false, ...drawn, ...fixed }, seededRandom(seed)));
  });
  fc.assert(property, { seed: 1, numRuns });
}

describe.each(USUAL_KINDS)('%s', (kind) => {
  test('has exactly one right choice, and survives storage', () => {
    forAll({ kind }, (question) => {
      expect(question.choices.filter((choice) => isRight(question, choice))).toEqual([question.answer]);
      expect(new Set(question.choices).size).toBe(question.choices.length);
      expect(question.choices.length === 4).toBe(HARD_TO_GUESS.includes(kind));
      expect(JSON.parse(JSON.stringify(question))).toStrictEqual(question);
    });
  });

  test('turns on a middle key of which its topic is true', () => {
    forAll({ kind }, ({ input, deciding, topic }) => {
      const { key, middle, tie, before } = walk(input.keys, input.hand)[deciding];
      const holds = {
        tie,
        zero: !tie && (key + before).includes('0'),
        start: !tie && /[*#]/.test(before),
        distance: !tie && !/[*#0]/.test(key + before),
        planning: kind === 'shortest',
      };
      expect(middle && holds[topic]).toBe(true);
    });
  });

  test.each([0, 0.5, 1 - 2 ** -53])('is made even when the random number is always %d', (always) => {
    expect(makeQuestion({ kind, difficulty: 'hard', typed: false }, () => always).kind).toBe(kind);
  });
});

test.each(['string', 'next', 'slip', 'bug'])('%s takes the topic asked for', (kind) => {
  for (const topic of ['tie', 'zero', 'start', 'distance'])
    forAll({ kind, topic }, (question) => expect(question.topic).toBe(topic), 15);
});

test('a typed string has no choices, and 300 keys at hard', () => {
  forAll({ kind: 'string', typed: true }, ({ input, answer, choices, difficulty }) => {
    expect([answer, choices]).toEqual([letters(input.keys, input.hand), []]);
    expect(input.keys).toHaveLength({ easy: 7, normal: 10, hard: 300 }[difficulty]);
  });
});

test('every wrong string is the output of one or two mistakes, and one goes wrong at the deciding press', () => {
  const rules = ALL_MISTAKES.flatMap((one) => ALL_MISTAKES.map((other) => ruleWith(one, other)));
  const check = ({ input, choices, answer, deciding }) => {
    expect(rules.map((rule) => solve(input, rule))).toEqual(
      expect.arrayContaining(choices.filter((c) => c !== answer)),
    );
    expect(choices.some((choice) => choice[deciding] !== answer[deciding])).toBe(true);
  };
  forAll({ kind: 'string' }, check, 40);
});

test('the way kept with shortest is a cheapest one, and following the rule at the deciding press costs more', () => {
  forAll({ kind: 'shortest' }, ({ input: { keys, hand }, way, answer, deciding }) => {
    expect(fewest(keys, way)).toBe(Number(answer));
    expect(fewest(keys, letters(keys, hand).slice(0, deciding + 1))).toBeGreaterThan(Number(answer));
  });
});

test('a hard next cannot be answered from the last few keys', () => {
  forAll({ kind: 'next', difficulty: 'hard' }, ({ input, deciding }) => {
    expect(input.keys.slice(deciding - 5, deciding).join('')).not.toMatch(/[147].*[369]|[369].*[147]/);
  });
});

test('the keys that spoil are the keys, with every candidate for a hidden one', () => {
  const input = { keys: [1, 5, 3], hand: 'left' };
  expect(keysThatSpoil({ kind: 'next', input })).toEqual(['153']);
  expect(keysThatSpoil({ kind: 'missing', input, hidden: 1, choices: ['2', '5'] })).toEqual(['123', '153']);
});

test('picking and shuffling are even, and weights count', () => {
  const random = seededRandom(1);
  const share = (happens) => Array.from({ length: 6000 }).filter(happens).length / 6000;
  expect(share(() => pick([1, 2, 3], random) === 3)).toBeCloseTo(1 / 3, 1);
  expect(share(() => shuffled([1, 2, 3], random).join('') === '123')).toBeCloseTo(1 / 6, 1);
  expect(share(() => pickWeighted([0, 1, 3], (item) => item, random) === 3)).toBeCloseTo(3 / 4, 1);
  expect(share(() => pickWeighted([0, 1, 3], (item) => item, random) === 0)).toBe(0);
});

test('a maker gives up on a question that nothing fits', () => {
  expect(() => firstFound(() => undefined)).toThrow('No question fitted');
});
