import { LESSONS, lessonAt } from '../course/lessons.js';
import { puzzleNameOf, UNITS, type Unit } from '../course/units.js';
import { courseText } from '../i18n/course.js';
import type { Language } from '../i18n/language.js';
import { lessonText } from '../i18n/lessons.js';
import { puzzleText } from '../i18n/puzzles.js';
import { heading, small } from '../platform/messages/markdown.js';
import { DIVIDER, type Part } from '../platform/messages/message.js';

export function unitLabel(unit: Unit, language: Language): string {
  const text = courseText[language];
  return text.unit(UNITS.indexOf(unit) + 1, text.units[unit]);
}

/** The units, each with its puzzle. */
export function syllabusLines(language: Language): string[] {
  return UNITS.map((unit, index) => {
    const puzzle = unit === 'review' ? '' : ` · ${puzzleText[language][puzzleNameOf(unit)].name}`;
    return `${index + 1}. **${courseText[language].units[unit]}**${puzzle}`;
  });
}

/** Where a lesson stands in the course: "Unit 5: BFS · Lesson 21/40". */
export function placeText(number: number, language: Language): string {
  const text = courseText[language];
  const lesson = lessonAt(number);
  return lesson ? `${unitLabel(lesson.unit, language)} · ${text.lesson(number, LESSONS.length)}` : text.afterwards;
}

export function titleText(number: number, language: Language): string | undefined {
  const lesson = lessonAt(number);
  return lesson && lessonText[language][lesson.name][0];
}

/**
 * The lesson's text. The first number past the last lesson gives a note that the course is done, and later ones
 * nothing.
 */
function thoughtText(number: number, language: Language): string | undefined {
  if (number === LESSONS.length + 1) return courseText[language].done;
  const lesson = lessonAt(number);
  if (!lesson) return undefined;
  const [title, thought] = lessonText[language][lesson.name];
  return `💡 **${title}**\n${thought}`;
}

/** A question's heading, with its place in the course and its lesson if it has them. */
export function headed(title: string, lesson: number | null, language: Language): Part[] {
  if (!lesson) return [heading(title)];
  return [[heading(title), small(placeText(lesson, language))], thoughtText(lesson, language), DIVIDER];
}
