import { LESSONS, type Lesson, lessonNamed, startOf } from './lessons.js';
import { type Place, placeAmong, wasFinished, withLesson } from './place.js';
import type { Unit } from './units.js';

// Each post of the course brings one item: a lesson or, after the last lesson, a round of review.

/** A challenge stores this much of its lesson, so that it can still be shown if the lesson is removed. */
export interface LessonItem extends Pick<Lesson, 'name' | 'unit' | 'title' | 'text'> {
  /** Set on the first lesson for someone who had finished the course before it grew. */
  resumes?: true;
}

/** The rounds of review count from 1. */
export type CourseItem = LessonItem | { review: number };

export interface ServerPlace extends Place {
  /** How many rounds of review have been posted since the latest lesson. */
  reviews: number;
}

export function lessonItem({ name, unit, title, text }: Lesson, resumes: boolean): LessonItem {
  return { name, unit, title, text, ...(resumes && { resumes }) };
}

/** The place before a unit's first lesson, or before the course's. */
export function placeAtStart(unit?: Unit): ServerPlace {
  const names = LESSONS.map(({ name }) => name);
  const before = unit ? startOf(unit) - 1 : 0;
  return { passed: names.slice(0, before), ahead: names.slice(before), reviews: 0 };
}

export function itemAt(place: ServerPlace): CourseItem {
  const lesson = lessonNamed(placeAmong(LESSONS, place).ahead[0]);
  return lesson ? lessonItem(lesson, wasFinished(place)) : { review: place.reviews + 1 };
}

/** The next item's number in today's course. The rounds of review count on from the last lesson. */
export function numberAt(place: ServerPlace): number {
  return lessonNamed(placeAmong(LESSONS, place).ahead[0])?.number ?? LESSONS.length + place.reviews + 1;
}

/** What tells one item from another: its lesson's name, or its round. */
export function idOf(item: CourseItem): string | number {
  return 'review' in item ? item.review : item.name;
}

/** The place once an item's post is out. It stays as it is if the server has jumped elsewhere meanwhile. */
export function placeAfter(place: ServerPlace, item: CourseItem): ServerPlace {
  // The course can be edited while a post is on its way, so the lesson that was next before the edit counts too.
  if (![idOf(itemAt(place)), place.ahead[0]].includes(idOf(item))) return place;
  if ('review' in item) return { ...placeAmong(LESSONS, place), reviews: item.review };
  return { ...withLesson(LESSONS, place, item.name, 'passed'), reviews: 0 };
}
