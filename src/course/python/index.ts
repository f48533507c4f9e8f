import type { ApproachOf, PuzzleName } from '../puzzles.js';
import { broken } from './broken.js';
import { contest } from './contest.js';
import { knight } from './knight.js';
import { pushes } from './pushes.js';
import type { Python } from './python.js';
import { shuffled } from './shuffled.js';
import { usual } from './usual.js';

const PYTHON: { [Name in PuzzleName]: Python<ApproachOf<Name>> } = { usual, shuffled, pushes, broken, knight, contest };

export function pythonOf(name: PuzzleName): Python {
  return PYTHON[name];
}
