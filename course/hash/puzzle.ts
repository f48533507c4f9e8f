import type { Difficulty } from '../../src/puzzle/difficulty.js';
import { DIGITS } from '../../src/puzzle/keypad.js';
import { drawText, type Lines, namesOf, type Puzzle } from '../../src/puzzle/puzzle.js';
import { between, firstFound, pick, type Random, shuffled } from '../../src/puzzle/random.js';
import { steps } from './explain.js';
import { APPROACHES, type Approach, solve } from './solver.js';

// Speed dial: the phone rings as soon as the digits typed equal a number in the book. Count those never called.

const LONGEST = 12;

function accepts(lines: Lines): boolean {
  const book = lines[0]?.split(' ') ?? [];
  const isNumber = (number: string): boolean => /^\d+$/.test(number) && number.length <= LONGEST;
  return lines.length === 1 && book.every(isNumber) && new Set(book).size === book.length;
}

/** Random numbers hardly ever meet, so most are made from an earlier one: with digits after it, before it, or both. */
function drawBook(size: number, shortest: number, longest: number, random: Random): string[] {
  const digits = (least: number, most: number): string => drawText(between(least, most, random), DIGITS, random);
  const book = [digits(shortest, shortest + 1)];
  const makers = [
    () => digits(shortest, shortest + 2),
    () => pick(book, random) + digits(1, 1),
    () => pick(book, random) + digits(1, 2),
    () => digits(1, 1) + pick(book, random) + digits(0, 1),
    () => `0${pick(book, random)}${digits(0, 1)}`,
  ];
  const saved = new Set(book);
  while (book.length < size) {
    const number = pick(makers, random)();
    if (number.length > longest || saved.has(number)) continue;
    saved.add(number);
    book.push(number);
  }
  return shuffled(book, random);
}

/** A larger book has longer numbers, or the short ones would block nearly all, and a search of pairs would end early. */
function sized(size: number, random: Random): Lines {
  const shortest = String(size).length;
  return [drawBook(size, shortest, Math.min(LONGEST, shortest + 6), random).join(' ')];
}

const TASK_SIZE = 2000;

/** It has one number of a single digit, and ends in a blocker, so that the slips at either end change the answer. */
function large(random: Random): Lines {
  return firstFound(() => {
    const book = drawBook(TASK_SIZE - 3, 4, 9, random);
    const last = drawText(6, DIGITS, random);
    const others = shuffled([...book, drawText(1, DIGITS, random), `${last}0`], random);
    const lines = [[...others, last].join(' ')];
    if (!accepts(lines)) return undefined;
    const answer = solve(lines);
    return solve(lines, 'keepsNewline') === answer || solve(lines, 'asIntegers') === answer ? undefined : lines;
  });
}

const SIZES: Record<Difficulty, number> = { easy: 7, normal: 8, hard: 10 };
/** A longer line is a chore to work by hand. */
const MOST_BY_HAND = 36;

function small(difficulty: Difficulty, random: Random): Lines {
  return firstFound(() => {
    const line = drawBook(SIZES[difficulty], 1, 4, random).join(' ');
    return line.length <= MOST_BY_HAND ? [line] : undefined;
  });
}

export const puzzle: Puzzle<Approach> = {
  fields: ['book'],
  answers: 'number',
  approaches: namesOf(APPROACHES),
  codeOnly: [
    'neighboursOnly',
    'atMostOne',
    'allBlocked',
    'noneBlocked',
    'sortedIntegers',
    'pairedIntegers',
    'keepsNewline',
    'unsorted',
    'sortsByValue',
    'sortsByLength',
  ],
  readsFile: ['keepsNewline'],
  accepts,
  solve,
  example: ['11 119 1190 112 02 2'],
  edgeExamples: [['5'], ['123 23 012 12']],
  small,
  large,
  signature: { name: 'solution', parameters: [{ name: 'book', type: 'texts', line: 0 }], returns: 'int' },
  edges: [['0'], ['1 2'], ['0 00'], ['00 0'], ['1 01'], ['12 13'], ['1 12 123'], ['99999999999 999999999999']],
  sized,
  fullSize: 100_000,
  traps: [
    { approach: 'earlierOnly', difficulty: 'easy', field: 'book', most: 2 },
    { approach: 'contains', difficulty: 'easy', field: 'book', most: 2 },
    { approach: 'countsPairs', difficulty: 'normal', field: 'book', most: 3 },
    { approach: 'neighboursOnly', difficulty: 'normal', field: 'book', most: 3 },
    { approach: 'asIntegers', difficulty: 'hard', field: 'book', most: 2 },
    { approach: 'sortsByValue', difficulty: 'hard', field: 'book', most: 3 },
  ],
  steps,
  methods: ['dial'],
};
