import { pick, type Random } from '../puzzle/random.js';
import { PUZZLES, UNIT_CONTENTS } from './bundled.js';
import type { CoursePuzzle, UnitContent } from './content.js';
import type { Kind } from './kinds.js';

/** A unit's name, which is that of its folder. Stored questions hold it. */
export type Unit = string;

export const UNITS: readonly Unit[] = UNIT_CONTENTS.map(({ name }) => name);
/** The units that have a puzzle, and so questions of their own. */
export const TAUGHT_UNITS: readonly Unit[] = UNIT_CONTENTS.filter(({ puzzle }) => puzzle).map(({ name }) => name);
export const PUZZLE_NAMES: readonly string[] = PUZZLES.map(({ name }) => name);

/** The puzzle that `/keypad` solves. */
export const USUAL_PUZZLE = 'usual';

function named<Item extends { name: string }>(items: readonly Item[], name: string | undefined): Item {
  const item = items.find((item) => item.name === name);
  if (!item) throw new RangeError(`The course has no ${name}`);
  return item;
}

export function unitNamed(unit: Unit): UnitContent {
  return named(UNIT_CONTENTS, unit);
}

export function puzzleNamed(name: string): CoursePuzzle {
  return named(PUZZLES, name);
}

export function puzzleOf(unit: Unit): CoursePuzzle {
  return named(PUZZLES, unitNamed(unit).puzzle);
}

/** The units that a unit's questions come from: itself or, for a review, those before it. With no unit, all of them. */
export function taughtIn(unit: Unit | undefined): readonly Unit[] {
  if (unit === undefined) return TAUGHT_UNITS;
  if (TAUGHT_UNITS.includes(unit)) return [unit];
  return TAUGHT_UNITS.filter((taught) => UNITS.indexOf(taught) < UNITS.indexOf(unit));
}

export function kindsOf(unit: Unit | undefined): readonly Kind[] {
  return [...new Set(taughtIn(unit).flatMap((taught) => unitNamed(taught).kinds))];
}

export function unitsWith(kind: Kind, within?: Unit): Unit[] {
  return taughtIn(within).filter((unit) => unitNamed(unit).kinds.includes(kind));
}

/** The unit that was asked for or, where that leaves a choice, any that has the kind. */
export function chooseUnit(kind: Kind, wanted: Unit | undefined, random: Random): Unit {
  const units = unitsWith(kind, wanted);
  if (units.length === 0) throw new RangeError(`The unit ${wanted} has no ${kind} questions`);
  return wanted !== undefined && units.includes(wanted) ? wanted : pick(units, random);
}
