import { LESSONS, type Lesson, lessonsOf } from '../../course/lessons.js';
import { type Place, placeAmong, withLesson } from '../../course/place.js';
import { UNITS, type Unit } from '../../course/units.js';

/** How far a member has come through the course on their own. */
export interface Progress extends Place {
  /** The names of the lessons that were missed, and are still to come back. */
  owed: string[];
  /** The units whose program is written. */
  programs: Unit[];
}

export const NO_PROGRESS: Progress = { passed: [], ahead: [], owed: [], programs: [] };

/** A program needs a computer, so it never bars the way. */
const TO_PASS = LESSONS.filter(({ kind }) => kind !== 'program');

export function lessonsToPass(unit: Unit): Lesson[] {
  return TO_PASS.filter((lesson) => lesson.unit === unit);
}

/** The unit's lessons that are still to pass, in order. */
export function lessonsAhead(progress: Progress, unit: Unit): Lesson[] {
  const { ahead } = placeAmong(TO_PASS, progress);
  return lessonsToPass(unit).filter(({ name }) => ahead.includes(name));
}

export function programOf(unit: Unit): Lesson | undefined {
  return lessonsOf(unit).find(({ kind }) => kind === 'program');
}

/** A unit that is mastered has none. */
export function nextLesson(progress: Progress, unit: Unit): Lesson | undefined {
  return lessonsAhead(progress, unit)[0];
}

export function lacksOnlyProgram(progress: Progress, unit: Unit): boolean {
  return !nextLesson(progress, unit) && programOf(unit) !== undefined && !progress.programs.includes(unit);
}

/** The first unit that is not mastered. */
export function currentUnit(progress: Progress): Unit {
  return UNITS.find((unit) => nextLesson(progress, unit)) ?? (UNITS.at(-1) as Unit);
}

/**
 * The progress after an answer. A right answer passes the lesson. After a miss the lesson is asked again, and also
 * comes back later. A second miss moves the member back one lesson, so that guessing does not get them ahead.
 */
export function afterLesson<P extends Progress>(progress: P, { unit, kind, name }: Lesson, wasRight: boolean): P {
  const { owed, programs } = progress;
  if (kind === 'program') return wasRight ? { ...progress, programs: [...new Set([...programs, unit])] } : progress;
  const others = owed.filter((other) => other !== name);
  if (nextLesson(progress, unit)?.name !== name) return { ...progress, owed: wasRight ? others : [...others, name] };
  if (wasRight) return { ...progress, ...withLesson(TO_PASS, progress, name, 'passed') };
  const names = lessonsToPass(unit).map((lesson) => lesson.name);
  const previous = names[names.indexOf(name) - 1];
  const again = owed.includes(name) && previous ? previous : name;
  return { ...progress, ...withLesson(TO_PASS, progress, again, 'ahead'), owed: [...others, name] };
}

/** The lessons that are passed, and the programs that are written. */
export function lessonsDone(progress: Progress): Lesson[] {
  const { passed } = placeAmong(TO_PASS, progress);
  return LESSONS.filter(({ kind, unit, name }) =>
    kind === 'program' ? progress.programs.includes(unit) : passed.includes(name),
  );
}

/** The progress with lessons that were solved as daily challenges. They are passed wherever they stand, and for good. */
export function withSolved<P extends Progress>(progress: P, solved: readonly Lesson[]): P {
  if (solved.length === 0) return progress;
  const isSolved = (name: string): boolean => solved.some((lesson) => lesson.name === name);
  const { passed, ahead } = placeAmong(TO_PASS, progress);
  const written = solved.filter(({ kind }) => kind === 'program').map(({ unit }) => unit);
  return {
    ...progress,
    passed: [...passed, ...ahead.filter(isSolved)],
    ahead: ahead.filter((name) => !isSolved(name)),
    owed: progress.owed.filter((name) => !isSolved(name)),
    programs: [...new Set([...progress.programs, ...written])],
  };
}
