import type { Kind } from '../course/kinds.js';
import { LESSONS, lessonAt } from '../course/lessons.js';
import { DIFFICULTIES, type Difficulty } from '../puzzle/difficulty.js';
import type { Wanted } from './question.js';

/** What comes round and round after the last lesson, each time on any puzzle. */
const AFTERWARDS: readonly Kind[] = ['solve', 'line', 'solve', 'break', 'program'];

/** The question for a number. `easy` and `hard` move it one step from the lesson's own difficulty. */
export function wantedAt(number: number, level: Difficulty = 'normal'): Wanted {
  const lesson = lessonAt(number);
  if (!lesson) {
    const kind = AFTERWARDS[(number - LESSONS.length - 1) % AFTERWARDS.length] ?? 'solve';
    // A hard `break` may take a program to find, which is too much for a day's review.
    return { kind, difficulty: kind === 'break' && level === 'hard' ? 'normal' : level, typed: true };
  }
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
