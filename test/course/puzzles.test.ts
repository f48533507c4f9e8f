import { describe, expect, test } from 'vitest';
import { legsOf } from '../../course/bfs/solver.js';
import { bestMoves, costOfAll, greedyMoves, statesOf, waysOf } from '../../course/dp/solver.js';
import { PUZZLE_NAMES, puzzleNamed } from '../../src/course/units.js';
import { counterexample, shrunk } from '../../src/puzzle/counterexample.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';

// The oracles try everything, read places off a string, and share nothing with the solvers.
const PAD = '123456789*0#';
function gaps(from, to, pad = PAD) {
  const [a, b] = [pad.indexOf(from), pad.indexOf(to)];
  return [Math.abs(Math.floor(a / 3) - Math.floor(b / 3)), Math.abs((a % 3) - (b % 3))];
}
const apart = (from, to, pad = PAD) => gaps(from, to, pad)[0] + gaps(from, to, pad)[1];

function thumbs([pad, hand, digits]) {
  const at = { L: '*', R: '#' };
  const letters = [...digits].map((key) => {
    const lead = apart(at.R, key, pad) - apart(at.L, key, pad);
    const thumb = ['L', lead > 0 || (lead === 0 && hand === 'left') ? 'L' : 'R', 'R'][pad.indexOf(key) % 3];
    at[thumb] = key;
    return thumb;
  });
  return letters.join('');
}

/** Gives each letter in turn every number of pushes that still has a free key. */
function fewestPushes(counts, free = [8, 8, 8], known = new Map()) {
  if (counts.length === 0) return 0;
  const costs = () =>
    free.map((left, tier) =>
      left ? counts[0] * (tier + 1) + fewestPushes(counts.slice(1), free.with(tier, left - 1), known) : Infinity,
    );
  if (!known.has(String(free))) known.set(String(free), Math.min(...costs()));
  return known.get(String(free));
}

/** Tries every path that visits no key twice. */
function cheapestPath(from, to, closed, costOf) {
  if (from === to) return 0;
  const steps = [...PAD].filter((key) => !closed.includes(key) && key !== from && costOf(from, key));
  return Math.min(...steps.map((key) => costOf(from, key) + cheapestPath(key, to, closed + from, costOf)));
}

function dialled(start, broken, n) {
  if (start.length === n) return 1;
  const next = [...'0123456789'].filter(
    (key) => !broken.includes(key) && (!start || ['1,2', '2,1'].includes(String(gaps(start.at(-1), key)))),
  );
  return next.reduce((sum, key) => sum + dialled(start + key, broken, n), 0);
}

/** The cost of every move, by relaxing single steps until nothing changes. */
const MOVES = {};
for (const a of PAD) for (const b of PAD) MOVES[a + b] = { '0,1': 2, '1,0': 2, '1,1': 3 }[String(gaps(a, b))] ?? 99;
for (const via of PAD)
  for (const a of PAD) for (const b of PAD) MOVES[a + b] = Math.min(MOVES[a + b], MOVES[a + via] + MOVES[via + b]);
for (const key of PAD) MOVES[key + key] = 1;

function leastTotal([key, ...rest], left = '4', right = '6') {
  if (left === right) return Infinity;
  if (key === undefined) return 0;
  return Math.min(MOVES[left + key] + leastTotal(rest, key, right), MOVES[right + key] + leastTotal(rest, left, key));
}

const ORACLES = {
  usual: (lines) => thumbs([PAD, ...lines]),
  shuffled: thumbs,
  pushes: ([word]) => fewestPushes([...new Set(word)].map((letter) => word.split(letter).length - 1)),
  broken: ([broken, digits]) =>
    [...digits].reduce(
      (sum, key, index) =>
        sum + cheapestPath(digits[index - 1] ?? '*', key, broken, (a, b) => Number(apart(a, b) === 1)),
      0,
    ),
  knight: ([broken, n]) => dialled('', broken, Number(n)),
  contest: ([digits]) => leastTotal(digits),
};

test.each([
  ['usual', 'right 13458214595', 'LRLLLRLLRRL'],
  ['shuffled', '508213974*6# left 13458', 'LRRLR'],
  ['pushes', 'abcde', '5'],
  ['pushes', 'xyzxyzxyzxyz', '12'],
  ['pushes', 'aabbccddeeffgghhiiiiii', '24'],
  ['broken', '58 460', '9'],
  ['knight', '- 1', '10'],
  ['knight', '- 2', '20'],
  ['knight', '- 3131', '136006598'],
  ['knight', '4 3', '28'],
  ['knight', '4 1000', '294744020'],
  ['contest', '1756', '10'],
  ['contest', '5123', '8'],
])('the %s puzzle answers %s with %s', (name, input, answer) => {
  expect(puzzleNamed(name).solve(input.split(' '))).toBe(answer);
});

test.each([
  ['pushes', 'firstSeen', 'abcdefghii', '12', '11'],
  ['pushes', 'countsNewline', 'abcdefgh', '10', '8'],
  ['broken', 'manhattan', '58 460', '7', '9'],
  ['knight', 'landsOnBroken', '137 3', '31', '14'],
  ['broken', 'stackForQueue', '58 791', '11', '9'],
  ['contest', 'greedyLeft', '01', '10', '7'],
  ['contest', 'sharesKey', '151506', '14', '15'],
  ['contest', 'noDiagonals', '0', '6', '5'],
])('in the %s puzzle, %s answers %s with %s for %s', (name, approach, input, wrong, right) => {
  const { solve } = puzzleNamed(name);
  expect([solve(input.split(' '), approach), solve(input.split(' '))]).toEqual([wrong, right]);
});

test('a missing remainder first shows at 24 digits', () => {
  const { solve } = puzzleNamed('knight');
  expect(['23', '24'].map((n) => solve(['-', n], 'noRemainder') === solve(['-', n]))).toEqual([true, false]);
});

describe.each(PUZZLE_NAMES)('the %s puzzle', (name) => {
  const puzzle = puzzleNamed(name);

  test.each(DIFFICULTIES)('agrees with trying everything, on %s inputs', (difficulty) => {
    const random = seededRandom(3);
    for (let count = 0; count < 100; count++) {
      const lines = puzzle.small(difficulty, random);
      expect(puzzle.solve(lines), lines.join(' ')).toBe(String(ORACLES[name](lines)));
    }
  });

  test.each(puzzle.approaches)('has a small input on which %s is wrong', (approach) => {
    const lines = shrunk(puzzle, approach, counterexample(puzzle, approach, 'easy', seededRandom(1)));
    // Numbers of 24 digits are too many to list.
    const right = approach === 'noRemainder' ? puzzle.solve(lines) : String(ORACLES[name](lines));
    expect(puzzle.solve(lines, approach)).not.toBe(right);
  });
});

describe('the steps that explain a case', () => {
  test('the rings of a search go round the broken keys', () => {
    const [, second] = legsOf(['58', '460']);
    expect([1, 2, 3, 6, 5].map((key) => second.rings.get(key))).toEqual([1, 2, 3, 4, undefined]);
  });

  test('a row of the knight’s table counts the numbers that end on each digit', () => {
    const [, { code }] = puzzleNamed('knight').steps(['4', '2'], String);
    expect(code.slice(1)).toEqual(['1 |  1  1  1  1  0  1  1  1  1  1', '2 |  1  2  2  1  0  0  3  2  2  1']);
  });

  test('before the table is taught, the knight’s numbers are listed by their last digit', () => {
    const { steps, small } = puzzleNamed('knight');
    const [, { code }] = steps(['23579', '2'], String, undefined, 'cases');
    expect(code).toEqual(['0 | 40 60 (2)', '1 | 61 81 (2)', '4 | 04 (1)', '6 | 06 16 (2)', '8 | 18 (1)']);
    const random = seededRandom(5);
    for (let count = 0; count < 50; count++) {
      const lines = small('normal', random);
      const { text } = steps(lines, (_, values) => values?.total, undefined, 'cases').at(-1);
      expect(text).toBe(ORACLES.knight(lines));
    }
  });

  test('the contest’s states, its ways and its cheapest way all come to the least total', () => {
    const random = seededRandom(5);
    for (const [digits] of [
      ['151506'],
      ...Array.from({ length: 100 }, () => puzzleNamed('contest').small('hard', random)),
    ]) {
      expect(statesOf(digits).at(-1)[0].total).toBe(leastTotal(digits));
      expect(costOfAll(waysOf(digits)[0])).toBe(leastTotal(digits));
      expect(bestMoves(digits).reduce((sum, { cost }) => sum + cost, 0)).toBe(leastTotal(digits));
    }
  });

  test('greedy takes the tie that leaves it the longest move', () => {
    expect(greedyMoves('01', 'greedyLeft')).toMatchObject([
      { thumb: 'L', cost: 5 },
      { thumb: 'R', cost: 5 },
    ]);
  });
});
