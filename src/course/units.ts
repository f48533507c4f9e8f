import type { Puzzle } from '../puzzle/puzzle.js';
import { pick, type Random } from '../puzzle/random.js';
import { type PuzzleName, puzzleNamed } from './puzzles.js';

const ON_ANY_PUZZLE = ['solve', 'break', 'line', 'program'] as const;

/** The units that teach something new, in the course's order: each one's puzzle, and its kinds of question. */
const TAUGHT = {
  rule: { puzzle: 'usual', kinds: ['string', 'next', 'missing', 'hand', ...ON_ANY_PUZZLE] },
  testing: { puzzle: 'usual', kinds: ['slip', 'bug', 'solve', 'break', 'line'] },
  layout: { puzzle: 'shuffled', kinds: ON_ANY_PUZZLE },
  greedy: { puzzle: 'pushes', kinds: ON_ANY_PUZZLE },
  bfs: { puzzle: 'broken', kinds: ON_ANY_PUZZLE },
  counting: { puzzle: 'knight', kinds: ON_ANY_PUZZLE },
  dp: { puzzle: 'contest', kinds: ['shortest', ...ON_ANY_PUZZLE] },
} as const satisfies Record<string, { puzzle: PuzzleName; kinds: readonly string[] }>;

export type TaughtUnit = keyof typeof TAUGHT;
/** `review` has no questions of its own, and borrows the other units'. */
export type Unit = TaughtUnit | 'review';
type UnitKind = (typeof TAUGHT)[TaughtUnit]['kinds'][number];

export const TAUGHT_UNITS = Object.keys(TAUGHT) as readonly TaughtUnit[];
export const UNITS: readonly Unit[] = [...TAUGHT_UNITS, 'review'];

export function kindsOf(unit: Unit): readonly UnitKind[] {
  return unit === 'review' ? [...new Set(TAUGHT_UNITS.flatMap(kindsOf))] : TAUGHT[unit].kinds;
}

export function unitsWith(kind: UnitKind): TaughtUnit[] {
  return TAUGHT_UNITS.filter((unit) => kindsOf(unit).includes(kind));
}

export function puzzleNameOf(unit: TaughtUnit): PuzzleName {
  return TAUGHT[unit].puzzle;
}

export function puzzleOf(unit: TaughtUnit): Puzzle {
  return puzzleNamed(puzzleNameOf(unit));
}

/** The unit that was asked for, or else any that has the kind. */
export function chooseUnit(kind: UnitKind, wanted: Unit | undefined, random: Random): TaughtUnit {
  if (wanted === undefined || wanted === 'review') return pick(unitsWith(kind), random);
  if (!kindsOf(wanted).includes(kind)) throw new RangeError(`The unit ${wanted} has no ${kind} questions`);
  return wanted;
}
