import { UNIT_CONTENTS } from './bundled.js';
import type { LessonContent } from './content.js';
import type { Unit } from './units.js';

export interface Lesson extends LessonContent {
  /** Its place in the course, from 1. */
  number: number;
  unit: Unit;
}

export const LESSONS: readonly Lesson[] = UNIT_CONTENTS.flatMap(({ name, lessons }) =>
  lessons.map((lesson) => ({ ...lesson, unit: name })),
).map((lesson, index) => ({ ...lesson, number: index + 1 }));

/** A stored name may be that of a lesson that has been removed since. */
export function lessonNamed(name: string | null | undefined): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.name === name);
}

export function lessonsOf(unit: Unit): Lesson[] {
  return LESSONS.filter((lesson) => lesson.unit === unit);
}

export function startOf(unit: Unit): number {
  return LESSONS.findIndex((lesson) => lesson.unit === unit) + 1;
}
