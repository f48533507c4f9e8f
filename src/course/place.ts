import type { Lesson } from './lessons.js';

/**
 * How far a server or a learner has come, as the names of lessons. The course may have been edited since this was
 * stored, so it can name lessons that are gone, and lack those that are new.
 */
export interface Place {
  passed: string[];
  ahead: string[];
}

type Lessons = readonly Pick<Lesson, 'name'>[];

/**
 * The same place among today's lessons, in today's order. A lesson that the place names stays passed or ahead, wherever
 * it has moved. A new lesson is ahead, unless it was put in among passed ones: nobody is sent back for it.
 */
export function placeAmong(lessons: Lessons, stored: Place): Place {
  const names = lessons.map(({ name }) => name);
  const passed = new Set(stored.passed);
  const known = new Set([...stored.passed, ...stored.ahead]);
  const isPassed = (name: string, index: number): boolean => {
    if (known.has(name)) return passed.has(name);
    const before = names.slice(0, index).findLast((other) => known.has(other));
    const after = names.slice(index).find((other) => known.has(other));
    return after !== undefined && passed.has(after) && passed.has(before ?? after);
  };
  return { passed: names.filter(isPassed), ahead: names.filter((name, index) => !isPassed(name, index)) };
}

/** The place with one lesson passed, or ahead again. */
export function withLesson(lessons: Lessons, stored: Place, name: string, side: keyof Place): Place {
  const { passed, ahead } = placeAmong(lessons, stored);
  const isOther = (other: string): boolean => other !== name;
  const others = { passed: passed.filter(isOther), ahead: ahead.filter(isOther) };
  return { ...others, [side]: [...others[side], name] };
}

/** Whether the course was finished when the place was stored. Any lesson that is ahead now has been added since. */
export function wasFinished({ passed, ahead }: Place): boolean {
  return passed.length > 0 && ahead.length === 0;
}
