import type { CourseItem } from '../course/items.js';
import { LESSONS, lessonNamed } from '../course/lessons.js';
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

/** Where an item stands in the course: "Unit 5: BFS · Lesson 21/40". A lesson that has been removed stands nowhere. */
export function placeText(item: CourseItem, language: Language): string | undefined {
  const text = courseText[language];
  if ('review' in item) return text.afterwards;
  const lesson = lessonNamed(item.name);
  return lesson && `${unitLabel(lesson.unit, language)} · ${text.lesson(lesson.number, LESSONS.length)}`;
}

/** The lesson's text. Of the rounds of review, only the first has a text, which says that the course is done. */
function thoughtText(item: CourseItem, language: Language): string | undefined {
  const { done, resumes } = courseText[language];
  if ('review' in item) return item.review === 1 ? done(LESSONS.length) : undefined;
  // The course's own text comes first, so that a correction reaches past challenges too.
  const { title, text } = lessonNamed(item.name) ?? item;
  const thought = `💡 **${title[language]}**\n${text[language]}`;
  return item.resumes ? `${resumes}\n${thought}` : thought;
}

/** A question's heading, with its place in the course and its lesson if it has them. */
export function headed(title: string, item: CourseItem | null, language: Language): Part[] {
  if (!item) return [heading(title)];
  const place = placeText(item, language);
  return [[heading(title), place && small(place)], thoughtText(item, language), DIVIDER];
}
