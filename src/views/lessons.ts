import { LESSONS, lessonAt } from '../course/lessons.js';
import { puzzleNamed, UNITS, type Unit, unitNamed } from '../course/units.js';
import { courseText } from '../i18n/course.js';
import type { Language } from '../i18n/language.js';
import { heading, small } from '../platform/messages/markdown.js';
import { DIVIDER, type Part } from '../platform/messages/message.js';

export function unitLabel(unit: Unit, language: Language): string {
  return courseText[language].unit(UNITS.indexOf(unit) + 1, unitNamed(unit).title[language]);
}

/** The units, each with its puzzle. */
export function syllabusLines(language: Language): string[] {
  return UNITS.map(unitNamed).map(({ title, puzzle }, index) => {
    const puzzleTitle = puzzle ? ` · ${puzzleNamed(puzzle).title[language]}` : '';
    return `${index + 1}. **${title[language]}**${puzzleTitle}`;
  });
}

/** Where a lesson stands in the course: "Unit 5: BFS · Lesson 21/40". */
export function placeText(number: number, language: Language): string {
  const text = courseText[language];
  const lesson = lessonAt(number);
  return lesson ? `${unitLabel(lesson.unit, language)} · ${text.lesson(number, LESSONS.length)}` : text.afterwards;
}

export function titleText(number: number, language: Language): string | undefined {
  return lessonAt(number)?.title[language];
}

/**
 * The lesson's text. The first number past the last lesson gives a note that the course is done, and later ones
 * nothing.
 */
function thoughtText(number: number, language: Language): string | undefined {
  if (number === LESSONS.length + 1) return courseText[language].done(LESSONS.length);
  const lesson = lessonAt(number);
  return lesson && `💡 **${lesson.title[language]}**\n${lesson.text[language]}`;
}

/** A question's heading, with its place in the course and its lesson if it has them. */
export function headed(title: string, lesson: number | null, language: Language): Part[] {
  if (!lesson) return [heading(title)];
  return [[heading(title), small(placeText(lesson, language))], thoughtText(lesson, language), DIVIDER];
}
