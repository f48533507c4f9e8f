import type { Difficulty } from '../puzzle/difficulty.js';
import type { Kind } from './kinds.js';
import { type TaughtUnit, UNITS, type Unit } from './units.js';

// The syllabus. Lessons are stored by their number, from 1, so none may be moved.

interface Entry {
  /** The key of its text. */
  name: string;
  kind: Kind;
  difficulty: Difficulty;
  /** For `break`: the wrong approach that the lesson prepares for. */
  approach?: string;
  /** For `line`: the program that the lesson speaks of. */
  listing?: number;
  /** In `review`: the unit whose question it borrows. */
  from?: TaughtUnit;
}

const SYLLABUS = {
  rule: [
    { name: 'simulation', kind: 'next', difficulty: 'easy' },
    { name: 'manhattan', kind: 'string', difficulty: 'easy' },
    { name: 'ties', kind: 'solve', difficulty: 'normal' },
    { name: 'loop', kind: 'line', difficulty: 'easy', listing: 0 },
    { name: 'firstProgram', kind: 'program', difficulty: 'normal' },
  ],
  testing: [
    { name: 'firstDifference', kind: 'slip', difficulty: 'easy' },
    { name: 'suspects', kind: 'bug', difficulty: 'easy' },
    { name: 'counterexample', kind: 'break', difficulty: 'easy', approach: 'stillAfterSide' },
    { name: 'tracing', kind: 'line', difficulty: 'normal', listing: 1 },
    { name: 'edgeCases', kind: 'break', difficulty: 'normal', approach: 'zeroOnStar' },
  ],
  layout: [
    { name: 'coordinates', kind: 'solve', difficulty: 'easy' },
    { name: 'lookupTable', kind: 'solve', difficulty: 'normal' },
    { name: 'hardCoding', kind: 'break', difficulty: 'easy', approach: 'usualSides' },
    { name: 'dataAndLogic', kind: 'line', difficulty: 'easy' },
    { name: 'complexity', kind: 'program', difficulty: 'normal' },
  ],
  greedy: [
    { name: 'greedyChoice', kind: 'solve', difficulty: 'easy' },
    { name: 'exchange', kind: 'solve', difficulty: 'normal' },
    { name: 'luckyOrder', kind: 'break', difficulty: 'easy', approach: 'firstSeen' },
    { name: 'offByOne', kind: 'line', difficulty: 'easy' },
    { name: 'countAndSort', kind: 'program', difficulty: 'normal' },
  ],
  bfs: [
    { name: 'rings', kind: 'solve', difficulty: 'easy' },
    { name: 'visited', kind: 'solve', difficulty: 'normal' },
    { name: 'assumptions', kind: 'break', difficulty: 'normal', approach: 'manhattan' },
    { name: 'queue', kind: 'line', difficulty: 'easy', listing: 1 },
    { name: 'precompute', kind: 'program', difficulty: 'normal' },
  ],
  counting: [
    { name: 'cases', kind: 'solve', difficulty: 'easy' },
    { name: 'recurrence', kind: 'solve', difficulty: 'normal' },
    { name: 'overlap', kind: 'break', difficulty: 'normal', approach: 'subtractsEach' },
    { name: 'table', kind: 'line', difficulty: 'easy', listing: 0 },
    { name: 'remainders', kind: 'program', difficulty: 'normal' },
  ],
  dp: [
    { name: 'bruteForce', kind: 'solve', difficulty: 'easy' },
    { name: 'greedyFails', kind: 'break', difficulty: 'easy', approach: 'greedyLeft' },
    { name: 'state', kind: 'solve', difficulty: 'normal' },
    { name: 'transition', kind: 'line', difficulty: 'easy', listing: 0 },
    { name: 'wholeDp', kind: 'program', difficulty: 'normal' },
  ],
  review: [
    { name: 'readTheAsk', kind: 'solve', difficulty: 'normal', from: 'bfs' },
    { name: 'doubt', kind: 'break', difficulty: 'normal', approach: 'alphabetical', from: 'greedy' },
    { name: 'threeChecks', kind: 'line', difficulty: 'normal', from: 'layout' },
    { name: 'limits', kind: 'solve', difficulty: 'normal', from: 'counting' },
    { name: 'blankFile', kind: 'program', difficulty: 'normal', from: 'dp' },
  ],
} as const satisfies Record<Unit, readonly Entry[]>;

export type LessonName = (typeof SYLLABUS)[Unit][number]['name'];

export interface Lesson extends Entry {
  name: LessonName;
  number: number;
  unit: Unit;
}

export const LESSONS: readonly Lesson[] = UNITS.flatMap((unit) =>
  SYLLABUS[unit].map((entry) => ({ ...entry, unit })),
).map((lesson, index) => ({ ...lesson, number: index + 1 }));

/** The numbers go on after the last lesson, and those have none. */
export function lessonAt(number: number): Lesson | undefined {
  return LESSONS[number - 1];
}

export function lessonsOf(unit: Unit): Lesson[] {
  return LESSONS.filter((lesson) => lesson.unit === unit);
}

export function startOf(unit: Unit): number {
  return LESSONS.findIndex((lesson) => lesson.unit === unit) + 1;
}
