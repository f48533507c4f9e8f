import { broken } from '../../course/bfs/puzzle.js';
import { knight } from '../../course/counting/puzzle.js';
import { contest } from '../../course/dp/puzzle.js';
import { pushes } from '../../course/greedy/puzzle.js';
import { shuffled } from '../../course/layout/puzzle.js';
import { usual } from '../../course/rule/puzzle.js';
import type { Puzzle } from '../puzzle/puzzle.js';

/** The only list of puzzles. Stored questions hold these names, so none may change. */
const PUZZLES = { usual, shuffled, pushes, broken, knight, contest };

export type PuzzleName = keyof typeof PUZZLES;
export type ApproachOf<Name extends PuzzleName> = (typeof PUZZLES)[Name]['approaches'][number];

export const PUZZLE_NAMES = Object.keys(PUZZLES) as readonly PuzzleName[];

export function puzzleNamed(name: PuzzleName): Puzzle {
  return PUZZLES[name];
}
