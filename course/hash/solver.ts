import { groupBy } from '../../src/lists.js';
import { altered, type Lines, sum } from '../../src/puzzle/puzzle.js';

interface Rule {
  read(line: string): string[];
  /** The parts of a number that are looked up in the book. */
  parts(number: string): string[];
  /** Whether the number at one place in the book can block the number at another. */
  mayBlock(blocker: number, blocked: number): boolean;
  /** If given, the book is walked in this order instead, and each number is compared with the last one not blocked. */
  order?(book: string[]): string[];
  /** What the walk keeps of a number that is not blocked. */
  kept(number: string): string;
  /** The answer, from the blockers of each number. */
  count(blockers: string[][]): number;
}

/** The shorter beginnings of a number, shortest first. */
export function prefixesOf(number: string): string[] {
  // Judging one answer calls this tens of thousands of times, and `Array.from` would take most of that time.
  const prefixes: string[] = [];
  for (let length = 1; length < number.length; length++) prefixes.push(number.slice(0, length));
  return prefixes;
}

/** The prefixes, and the whole number. */
function beginningsOf(number: string): string[] {
  return [...prefixesOf(number), number];
}

function endingsOf(number: string): string[] {
  return prefixesOf(number).map(({ length }) => number.slice(length));
}

const RULE: Rule = {
  read: (line) => line.split(' '),
  parts: prefixesOf,
  mayBlock: () => true,
  kept: (number) => number,
  count: (blockers) => blockers.filter(({ length }) => length > 0).length,
};

const AS_INTEGERS: Partial<Rule> = { read: (line) => RULE.read(line).map((number) => String(Number(number))) };
const EACH_BLOCKER: Partial<Rule> = { count: (blockers) => new Set(blockers.flat()).size };

export const APPROACHES = {
  // Sorting puts a blocker right before a number that it blocks, so these two agree on every book. A verdict on code
  // names the first, whose text covers both. The second is for questions by hand, which come before sorting is taught.
  neighboursOnly: EACH_BLOCKER,
  countsBlockers: EACH_BLOCKER,
  countsPairs: { count: (blockers) => sum(blockers.map(({ length }) => length)) },
  countsCallable: { count: (blockers) => blockers.length - RULE.count(blockers) },
  atMostOne: { count: (blockers) => Math.min(1, RULE.count(blockers)) },
  allBlocked: { parts: beginningsOf },
  noneBlocked: { parts: () => [] },
  contains: {
    parts: (number) => [...new Set([...prefixesOf(number), ...endingsOf(number).flatMap(beginningsOf)])],
  },
  endsWith: { parts: endingsOf },
  skipsShortest: { parts: (number) => prefixesOf(number).slice(1) },
  skipsLongest: { parts: (number) => prefixesOf(number).slice(0, -1) },
  shortestOnly: { parts: (number) => prefixesOf(number).slice(0, 1) },
  longestOnly: { parts: (number) => prefixesOf(number).slice(-1) },
  earlierOnly: { mayBlock: (blocker, blocked) => blocker < blocked },
  laterOnly: { mayBlock: (blocker, blocked) => blocker > blocked },
  // As integers, 02 and 2 are twins. A set of prefixes blocks neither, a sorted walk one, and a loop over pairs both.
  asIntegers: AS_INTEGERS,
  sortedIntegers: { ...AS_INTEGERS, parts: beginningsOf, order: (book) => book.toSorted() },
  pairedIntegers: { ...AS_INTEGERS, parts: beginningsOf, mayBlock: (blocker, blocked) => blocker !== blocked },
  keepsNewline: { read: (line) => RULE.read(`${line}\n`) },
  unsorted: { order: (book) => book },
  sortsByValue: { order: (book) => book.toSorted((one, other) => Number(one) - Number(other)) },
  sortsByLength: { order: (book) => book.toSorted((one, other) => one.length - other.length) },
  sameFirstDigit: { order: (book) => book.toSorted(), kept: (number) => number.slice(0, 1) },
} satisfies Record<string, Partial<Rule>>;

export type Approach = keyof typeof APPROACHES;

function lookUp(book: readonly string[], rule: Rule): string[][] {
  const places = groupBy([...book.keys()], (place) => book[place]);
  return book.map((number, place) =>
    rule.parts(number).filter((part) => places.get(part)?.some((found) => rule.mayBlock(found, place))),
  );
}

function walk(book: readonly string[], rule: Rule): string[][] {
  let last: string | undefined;
  return book.map((number) => {
    if (last !== undefined && rule.parts(number).includes(last)) return [last];
    last = rule.kept(number);
    return [];
  });
}

export function solve([line = '']: Lines, ...wrong: readonly Approach[]): string {
  const rule = altered(RULE, APPROACHES, wrong);
  const book = rule.read(line);
  return String(rule.count(rule.order ? walk(rule.order(book), rule) : lookUp(book, rule)));
}
