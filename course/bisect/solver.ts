import { altered, type Lines, sum } from '../../src/puzzle/puzzle.js';

/** The clicks that one call takes on each phone. */
export type Times = readonly number[];

interface Rule {
  clicksOf(number: string): number;
  /** The phones that are counted. */
  dialling(times: Times): Times;
  calls(times: Times, clicks: number): number;
  isEnough(calls: number, n: number): boolean;
  /** The two ends of the range, when the search starts. */
  low(times: Times, n: number): number;
  high(times: Times, n: number): number;
  /** The new upper end, after a guess that was enough. */
  lowered(mid: number): number;
  stopsAt(calls: number, n: number): boolean;
  result(low: number): number;
}

export function callsOfEach(times: Times, clicks: number): number[] {
  return times.map((time) => Math.floor(clicks / time));
}

export function callsBy(times: Times, clicks: number): number {
  return sum(callsOfEach(times, clicks));
}

/** What a 32-bit `int` makes of a number. */
export function wrapped(number: number): number {
  return number | 0;
}

const RULE: Rule = {
  clicksOf: (number) => sum([...number].map((digit) => Number(digit) || 10)),
  dialling: (times) => times,
  calls: callsBy,
  isEnough: (calls, n) => calls >= n,
  low: () => 1,
  high: (times, n) => Math.min(...times) * n,
  lowered: (mid) => mid,
  stopsAt: () => false,
  result: (low) => low,
};

const slowestAlone: Rule['high'] = (times, n) => Math.max(...times) * n;

// A verdict names the first approach that fits, so one with a single output stands before a looser one that has it too.
export const APPROACHES = {
  zeroFree: { clicksOf: (number) => sum([...number].map(Number)) },
  lastDigit: { clicksOf: (number) => RULE.clicksOf(number.slice(-1)) },
  fastestAlone: { dialling: (times) => [Math.min(...times)] },
  equalOnce: { dialling: (times) => [...new Set(times)] },
  equalShares: { calls: (times, clicks) => times.length * Math.min(...callsOfEach(times, clicks)), high: slowestAlone },
  roundsUp: { calls: (times, clicks) => sum(times.map((time) => Math.ceil(clicks / time))) },
  oneCallShort: { isEnough: (calls, n) => calls + 1 >= n },
  moreThanN: { isEnough: (calls, n) => calls > n },
  oneClickShort: { result: (low) => low - 1 },
  dropsMid: { lowered: (mid) => mid - 1 },
  averageRate: { calls: (times, clicks) => sum(times.map((time) => clicks / time)) },
  stopsAtN: { stopsAt: (calls, n) => calls === n },
  lowIsSlowest: { low: (times) => Math.max(...times) },
  lowIsN: { low: (_times, n) => n },
  highIsOneCall: { high: (times) => Math.max(...times) },
  highIsShared: { high: (times, n) => Math.floor(slowestAlone(times, n) / times.length) },
  clicksOverflow: { high: (times, n) => wrapped(RULE.high(times, n)) },
  highTooLow: { high: () => 1_000_000_000 },
  callsOverflow: { calls: (times, clicks) => wrapped(callsBy(times, clicks)), high: slowestAlone },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

export function timesOf([phones = '']: Lines, rule = RULE): Times {
  return rule.dialling(phones.split(' ').map(rule.clicksOf));
}

export interface Guess {
  low: number;
  high: number;
  mid: number;
}

/** Halves the range until one number is left. */
export function search(lines: Lines, ...wrong: readonly Approach[]): { guesses: Guess[]; answer: number } {
  const rule = altered(RULE, APPROACHES, wrong);
  const [times, n] = [timesOf(lines, rule), Number(lines[1])];
  const guesses: Guess[] = [];
  // A call that takes no clicks is made any number of times at once.
  if (times.includes(0)) return { guesses, answer: 0 };
  let [low, high] = [rule.low(times, n), rule.high(times, n)];
  while (low < high) {
    const mid = Math.floor((low + high) / 2);
    const calls = rule.calls(times, mid);
    guesses.push({ low, high, mid });
    if (rule.stopsAt(calls, n)) return { guesses, answer: mid };
    if (rule.isEnough(calls, n)) high = rule.lowered(mid);
    else low = mid + 1;
  }
  return { guesses, answer: rule.result(low) };
}

export function solve(lines: Lines, ...wrong: readonly Approach[]): string {
  return String(search(lines, ...wrong).answer);
}
