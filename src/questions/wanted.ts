import type { Lesson } from '../course/lessons.js';
import { DIFFICULTIES, type Difficulty } from '../puzzle/difficulty.js';
import type { Wanted } from './question.js';

/** The question that follows a lesson. `easy` and `hard` move it one step from the lesson's own difficulty. */
export function wantedFor(lesson: Lesson, level: Difficulty = 'normal'): Wanted {
  const { kind, unit, from, approach, listing, method, isFullSize } = lesson;
  const step = DIFFICULTIES.indexOf(level) - DIFFICULTIES.indexOf('normal');
  const difficulty = DIFFICULTIES[DIFFICULTIES.indexOf(lesson.difficulty) + step] ?? lesson.difficulty;
  return {
    kind,
    difficulty,
    unit: from ?? unit,
    isBorrowed: !!from,
    approach,
    listing,
    method,
    isFullSize,
    typed: true,
  };
}
