import { type Lesson, lessonsOf } from '../../course/lessons.js';
import { UNITS, type Unit } from '../../course/units.js';

/** How far a member has come through the course on their own. */
export interface Progress {
  /** How many of each unit's steps are passed. */
  passed: Partial<Record<Unit, number>>;
  /** The numbers of the lessons that were missed, and are still to come back. */
  owed: number[];
  /** The units whose program is written. */
  programs: Unit[];
}

export const NO_PROGRESS: Progress = { passed: {}, owed: [], programs: [] };

/** The lessons to pass, in order. A program needs a computer, so it never bars the way. */
export function lessonsToPass(unit: Unit): Lesson[] {
  return lessonsOf(unit).filter(({ kind }) => kind !== 'program');
}

export function programOf(unit: Unit): Lesson | undefined {
  return lessonsOf(unit).find(({ kind }) => kind === 'program');
}

/** A unit that is mastered has none. */
export function nextStep({ passed }: Progress, unit: Unit): Lesson | undefined {
  return lessonsToPass(unit)[passed[unit] ?? 0];
}

/** The first unit that is not mastered. */
export function currentUnit(progress: Progress): Unit {
  return UNITS.find((unit) => nextStep(progress, unit)) ?? (UNITS.at(-1) as Unit);
}

/**
 * The progress after an answer. A right answer passes the lesson. After a miss the lesson is asked again, and also
 * comes back later. A second miss moves the member back one lesson, so that guessing does not get them ahead.
 */
export function afterLesson(progress: Progress, { unit, kind, number }: Lesson, wasRight: boolean): Progress {
  const { passed, owed, programs } = progress;
  if (kind === 'program') return { passed, owed, programs: wasRight ? [...new Set([...programs, unit])] : programs };
  const others = owed.filter((other) => other !== number);
  if (nextStep(progress, unit)?.number !== number) {
    return { passed, owed: wasRight ? others : [...others, number], programs };
  }
  const move = wasRight ? 1 : owed.includes(number) ? -1 : 0;
  return {
    passed: { ...passed, [unit]: Math.max(0, (passed[unit] ?? 0) + move) },
    owed: wasRight ? owed : [...others, number],
    programs,
  };
}
