import { counterexample, shrunk } from '../puzzle/counterexample.js';
import { DIFFICULTIES } from '../puzzle/difficulty.js';
import type { Lines, Puzzle } from '../puzzle/puzzle.js';
import { type Random, seededRandom } from '../puzzle/random.js';
import { weightOf } from '../puzzle/smaller.js';

export interface Case {
  lines: Lines;
  /** Only a random case has this. A slow program is spared some of those, and none of the others. */
  size?: number;
}

const SMALL_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 30, 40, 60];
const CASES_OF_EACH_SIZE = 30;
/** Each large size is this many times the one before. */
const GROWTH = 4;

function times<Item>(count: number, make: () => Item): Item[] {
  return Array.from({ length: count }, make);
}

/** Random cases miss some wrong approaches for thousands of tries, so each one's counterexample is among these. */
function chosenInputs(puzzle: Puzzle, random: Random): Lines[] {
  const counterexamples = puzzle.approaches.map((approach) =>
    shrunk(puzzle, approach, counterexample(puzzle, approach, 'easy', random)),
  );
  const byHand = DIFFICULTIES.flatMap((difficulty) => times(2, () => puzzle.small(difficulty, random)));
  return [puzzle.example, ...puzzle.edgeExamples, ...puzzle.edges, ...counterexamples, ...byHand];
}

/** Some hundreds of cases, smallest first. They are the same every time, so the same code gets the same verdict. */
export function smallCases(puzzle: Puzzle, ofEachSize = CASES_OF_EACH_SIZE): Case[] {
  const random = seededRandom(1);
  const chosen = chosenInputs(puzzle, random).map((lines): Case => ({ lines }));
  const sizes = new Set(SMALL_SIZES.map((size) => Math.min(size, puzzle.fullSize)));
  const drawn = [...sizes].flatMap((size) =>
    times(ofEachSize, (): Case => ({ lines: puzzle.sized(size, random), size })),
  );
  const distinct = new Map([...drawn, ...chosen].map((one) => [one.lines.join('\n'), one]));
  return [...distinct.values()].sort((one, other) => weightOf(puzzle, one.lines) - weightOf(puzzle, other.lines));
}

/** The sizes above the small ones, up to the puzzle's full size. */
export function largeSizes({ fullSize }: Puzzle): number[] {
  const sizes: number[] = [];
  for (let size = fullSize; size > Math.max(...SMALL_SIZES); size = Math.floor(size / GROWTH)) sizes.unshift(size);
  return sizes;
}

/** What is left of a form's 4,000 characters, with room for separators and for answers longer than the right ones. */
const ROOM_FOR_ANSWERS = 2200;
const LONGEST_LINE_IN_FILE = 5000;

/** The cases for a member's own machine: as many as have answers that can be pasted back. */
export function casesToRunYourself(puzzle: Puzzle): Lines[] {
  const random = seededRandom(1);
  const large = largeSizes(puzzle)
    .filter((size) => size <= LONGEST_LINE_IN_FILE)
    .map((size) => puzzle.sized(size, random))
    .filter((lines) => lines.every((line) => line.length <= LONGEST_LINE_IN_FILE) && puzzle.solve(lines).length < 100);
  for (let ofEachSize = 6; ; ofEachSize--) {
    const inputs = [...smallCases(puzzle, ofEachSize).map(({ lines }) => lines), ...large];
    if (ofEachSize === 1 || inputs.map((lines) => puzzle.solve(lines)).join('').length <= ROOM_FOR_ANSWERS)
      return inputs;
  }
}
