import { type Lines, namesOf, sum } from '../../src/puzzle/puzzle.js';
import { APPROACHES, type Approach, callsBy, search, solve, type Times, timesOf, wrapped } from './solver.js';

// Learners start a binary search from different bounds and end it in different ways, so one mistake has many outputs.

const INT_LIMIT = 2 ** 31;
const LONG_LIMIT = 2 ** 63;

/** The numbers that people write for "large enough". */
const ROUND_BOUNDS = [
  ...Array.from({ length: 17 }, (_, index) => 10 ** (index + 2)).flatMap((power) =>
    [1, 2, 3, 4, 5, 9].map((digit) => digit * power),
  ),
  ...Array.from({ length: 54 }, (_, index) => 2 ** (index + 10)),
  987_654_321,
  1_000_000_007,
].flatMap((bound) => [bound, bound - 1]);

interface Output {
  given: number;
  answer: number;
  times: Times;
  n: number;
  lines: Lines;
}

/** The fastest phone alone and the slowest alone. Either is a right upper bound. */
function safeBounds({ times, n }: Output): number[] {
  return [Math.min(...times) * n, Math.max(...times) * n];
}

function unsafeBounds({ times, n }: Output): number[] {
  const [fastest, slowest, phones] = [Math.min(...times), Math.max(...times), times.length];
  return [
    ...[1, 10, 100, phones].map((factor) => factor * n),
    ...[fastest, slowest].flatMap((time) => [Math.floor((time * n) / phones), time * Math.floor(n / phones)]),
    slowest,
    sum(times),
    fastest * n - 1,
    ...ROUND_BOUNDS,
  ];
}

/** A search in which no guess is enough returns its bound, the number after it, or its result's first value. */
function ranOut(given: number, bounds: readonly number[], wanted: number): boolean {
  return bounds.some((bound) => bound < wanted && [bound, bound + 1, 0, -1].includes(given));
}

const VARIANTS: Partial<Record<Approach, (output: Output) => boolean>> = {
  moreThanN(output) {
    const next = search(output.lines.with(1, String(output.n + 1))).answer;
    return output.given === next || ranOut(output.given, safeBounds(output), next);
  },
  dropsMid: ({ given, answer }) => given === answer || given === answer - 1,
  averageRate: ({ given, times, n }) => Math.abs(given - n / sum(times.map((time) => 1 / time))) <= 1,
  stopsAtN: ({ given, answer, times, n }) => given === answer || callsBy(times, given) === n,
  highTooLow: (output) => output.given === output.answer || ranOut(output.given, unsafeBounds(output), output.answer),
  clicksOverflow(output) {
    const { given, answer } = output;
    if (given === answer) return answer < INT_LIMIT;
    const overflowed = safeBounds(output).filter((bound) => bound >= INT_LIMIT);
    if (overflowed.length === 0) return false;
    return given <= 1 || given === wrapped(answer) || ranOut(given, overflowed.map(wrapped), answer);
  },
  // A count that has wrapped round looks too small, so the search ends among guesses whose counts pass 32 bits.
  callsOverflow: ({ given, answer, times }) =>
    given === answer ||
    (given < LONG_LIMIT && callsBy(times, given) >= INT_LIMIT && !ranOut(given, ROUND_BOUNDS, Infinity)),
};

export function couldGive(approach: Approach, given: string | undefined, lines: Lines): boolean {
  // A number of zeros alone then takes no clicks, and what a division by 0 does is up to the language.
  if (approach === 'zeroFree') return /\b0+\b/.test(lines[0] ?? '') && given !== solve(lines);
  const isVariant = VARIANTS[approach];
  if (!isVariant || given === undefined) return false;
  const { answer } = search(lines);
  return isVariant({ given: Number(given), answer, times: timesOf(lines), n: Number(lines[1]), lines });
}

/** The approaches that one output is enough to tell. A 0 fits the first two, and the first is true of both. */
const TELLING: readonly Approach[] = ['highTooLow', 'clicksOverflow', 'callsOverflow'];

export function recognise(given: string, _answer: string, lines: Lines): Approach | undefined {
  const variant = TELLING.find((approach) => couldGive(approach, given, lines));
  return variant && (namesOf(APPROACHES).find((approach) => solve(lines, approach) === given) ?? variant);
}
