import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { digitTable, type Say, type Step } from '../../src/puzzle/explaining.js';
import { DIGITS, type Place } from '../../src/puzzle/keypad.js';
import {
  ALL_KEYS,
  altered,
  brokenKeysOf,
  brokenLineOf,
  fits,
  gapsOf,
  type Lines,
  namesOf,
  type Puzzle,
  sum,
} from '../../src/puzzle/puzzle.js';
import { between, firstFound, type Random, shuffled } from '../../src/puzzle/random.js';

// Knight's dial: a chess knight starts on any sound digit and hops between sound digits. Count the numbers of n digits.

const MODULUS = 1_000_000_007;

interface Rule {
  starts: readonly Place[];
  landings: readonly Place[];
  mayStartOnBroken: boolean;
  mayLandOnBroken: boolean;
  isHop(from: Place, to: Place): boolean;
  hops(n: number): number;
  modulus: number;
  /** Whether each new count is written into the row that is being read. */
  reusesRow?: true;
  /** The answer, from the table's last row. */
  total(row: readonly number[]): number;
  /** The answer, from a way to count with any keys broken. */
  withBroken(count: (broken: readonly Place[]) => number, broken: readonly Place[]): number;
}

const RULE: Rule = {
  starts: DIGITS,
  landings: DIGITS,
  mayStartOnBroken: false,
  mayLandOnBroken: false,
  isHop(from, to) {
    const [rows, columns] = gapsOf(from, to);
    return rows * columns === 2;
  },
  hops: (n) => n - 1,
  modulus: MODULUS,
  total: (row) => sum(row) % MODULUS,
  withBroken: (count, broken) => count(broken),
};

const APPROACHES = {
  ignoresBroken: { withBroken: (count) => count([]) },
  startsOnBroken: { mayStartOnBroken: true },
  landsOnBroken: { mayLandOnBroken: true },
  extraHop: { hops: (n) => n },
  missingHop: { hops: (n) => Math.max(0, n - 2) },
  landsOnCorners: { landings: ALL_KEYS },
  cornersAsDigits: { starts: ALL_KEYS, landings: ALL_KEYS },
  noHopToZero: { landings: DIGITS.filter((key) => key !== 0) },
  noStartOnZero: { starts: DIGITS.filter((key) => key !== 0) },
  noFive: { starts: DIGITS.filter((key) => key !== 5) },
  threeSteps: { isHop: (from, to) => sum(gapsOf(from, to)) === 3 },
  largestCount: { total: (row) => Math.max(...row) },
  noRemainder: { total: sum },
  sameRow: { reusesRow: true },
  subtractsEach: {
    withBroken(count, broken) {
      const all = count([]);
      const left = all - sum(broken.map((key) => all - count([key])));
      return ((left % MODULUS) + MODULUS) % MODULUS;
    },
  },
} satisfies Record<string, Partial<Rule>>;

type Approach = keyof typeof APPROACHES;

/** Calls `visit` with each row of the table: for one more digit each time, how many numbers end on each of ALL_KEYS. */
function lastRow(broken: readonly Place[], n: number, rule: Rule, visit?: (row: number[]) => void): number[] {
  const sources = ALL_KEYS.map((to) =>
    rule.landings.includes(to) && (rule.mayLandOnBroken || !broken.includes(to))
      ? ALL_KEYS.flatMap((from, index) => (rule.isHop(from, to) ? [index] : []))
      : [],
  );
  let row: number[] = ALL_KEYS.map((key) =>
    rule.starts.includes(key) && (rule.mayStartOnBroken || !broken.includes(key)) ? 1 : 0,
  );
  visit?.(row);
  for (let hop = rule.hops(n); hop > 0; hop--) {
    const before = row;
    if (!rule.reusesRow) row = [];
    sources.forEach((indexes, cell) => {
      let count = 0;
      for (const index of indexes) count += before[index] ?? 0;
      row[cell] = count % rule.modulus;
    });
    visit?.(row);
  }
  return row;
}

/** Past this length, a count has three digits, and the table is too wide for a phone. */
const LONGEST_TABLE = 6;

/** For each length from 1 to n, how many numbers end on each digit. */
function tableSteps([line = '', n]: Lines, say: Say): Step[] {
  if (Number(n) > LONGEST_TABLE) return [];
  const rows: number[][] = [];
  const last = lastRow(brokenKeysOf(line), Number(n), RULE, (row) => rows.push(row.slice(0, DIGITS.length)));
  return [
    { smallText: say('endings') },
    digitTable(rows.map((row, index) => [String(index + 1), row])),
    { text: say('lastRow', { total: sum(last) }) },
  ];
}

/** Past this length, the numbers that end on one digit do not fit a line. */
const LONGEST_LISTED = 3;

function numbersEndingOn(last: number, length: number, working: readonly number[]): string[] {
  if (length === 1) return [String(last)];
  return working
    .filter((key) => RULE.isHop(key, last))
    .flatMap((key) => numbersEndingOn(key, length - 1, working).map((number) => number + last));
}

/** Every number, listed under its last digit. */
function caseSteps([line = '', n]: Lines, say: Say): Step[] {
  if (Number(n) > LONGEST_LISTED) return [];
  const working = DIGITS.filter((key) => !brokenKeysOf(line).includes(key));
  const cases = working.map((key) => ({ key, numbers: numbersEndingOn(key, Number(n), working) }));
  return [
    { smallText: say('cases') },
    { code: cases.map(({ key, numbers }) => [`${key} |`, ...numbers, `(${numbers.length})`].join(' ')) },
    { text: say('allCases', { total: sum(cases.map(({ numbers }) => numbers.length)) }) },
  ];
}

function drawBroken(least: number, most: number, from: readonly number[], random: Random): string {
  return brokenLineOf(shuffled(from, random).slice(0, between(least, most, random)));
}

const LENGTHS: Record<Difficulty, number> = { easy: 2, normal: 3, hard: 4 };

export const puzzle: Puzzle<Approach> = {
  fields: ['broken', 'n'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  tempting: 'ignoresBroken',
  codeOnly: ['sameRow'],
  accepts: (lines) => fits(lines, /^(-|0?1?2?3?4?5?6?7?8?9?)$/, /^[1-9]\d*$/) && lines[0] !== '',
  solve([line = '', n], ...wrong) {
    const rule = altered(RULE, APPROACHES, wrong);
    return String(rule.withBroken((broken) => rule.total(lastRow(broken, Number(n), rule)), brokenKeysOf(line)));
  },
  // With no remainder taken anywhere, the count has hundreds of digits.
  recognise: (given, answer) => (BigInt(given) % BigInt(MODULUS) === BigInt(answer) ? 'noRemainder' : undefined),
  example: ['4', '3'],
  edgeExamples: [
    ['-', '2'],
    // The last row's sum passes 32 bits, and some numbers would use both broken keys.
    ['17', '50'],
  ],
  small: (difficulty, random) => [drawBroken(1, 4, DIGITS, random), String(LENGTHS[difficulty])],
  large: (random) =>
    firstFound(() => {
      // No hop reaches 5, so breaking it would change nothing. Some approaches need 2 and 0 in reach to go wrong.
      const lines = [drawBroken(2, 2, [1, 3, 4, 6, 7, 8, 9], random), String(between(1000, 5000, random))];
      return lines[0] !== '46' && Number(puzzle.solve(lines, 'noRemainder')) >= MODULUS ? lines : undefined;
    }),
  rare: {
    noFive: [['-', '1']],
    noRemainder: [
      ['-', '24'],
      ['-', '25'],
    ],
  },
  signature: {
    name: 'solution',
    parameters: [
      { name: 'broken', type: 'text', line: 0 },
      { name: 'n', type: 'int', line: 1 },
    ],
    returns: 'int',
  },
  leetCode: { name: 'knightDialer', parameters: [{ name: 'n', type: 'int', line: 1 }], returns: 'int' },
  edges: ['-', '5', '0', '46'].flatMap((broken) => ['1', '2', '3'].map((n) => [broken, n])),
  sized: (size, random) => [drawBroken(0, 3, DIGITS, random), String(size)],
  fullSize: 5000,
  // By 200 digits, the count has passed every limit that matters.
  largestNumber: ([line = '', n]) =>
    sum(lastRow(brokenKeysOf(line), Math.min(Number(n), 200), { ...RULE, modulus: Number.POSITIVE_INFINITY })),
  traps: [
    { approach: 'noFive', difficulty: 'easy', field: 'n', most: 12 },
    { approach: 'noFive', difficulty: 'normal', field: 'n', most: 20 },
    { approach: 'subtractsEach', difficulty: 'normal', field: 'broken', most: 2, given: () => ['', '2'] },
    { approach: 'subtractsEach', difficulty: 'hard', field: 'broken', most: 2, given: () => ['', '2'] },
  ],
  steps: (lines, say, _, method) => (method === 'cases' ? caseSteps : tableSteps)(lines, say),
  methods: ['cases'],
};
