import type { CoursePuzzle } from '../course/content.js';
import type { Say } from '../puzzle/explaining.js';
import type { Mistake } from '../puzzle/mistakes.js';
import { type Language, nth } from './language.js';
import { mistakeText } from './mistakes.js';

// The texts of the course's puzzles are in their unit.yaml. These read them.

/** `{press}번째` becomes a Korean ordinal, such as "첫 번째". */
export function sayFor({ name, texts }: CoursePuzzle, language: Language): Say {
  return (key, values = {}) => {
    const text = texts[key]?.[language];
    if (text === undefined) throw new RangeError(`The puzzle ${name} has no text named ${key}`);
    return text.replace(/\{(\w+)\}(번째)?/g, (written, blank: string, ordinal?: string) => {
      const value = values[blank];
      if (value === undefined) return written;
      return ordinal ? nth(Number(value)) : String(value);
    });
  };
}

export interface ApproachText {
  /** Says exactly what the program does, since a `break` question gives no more than that. */
  name: string;
  fix: string;
}

/** An approach that unit.yaml does not describe is one of the usual keypad's mistakes. */
export function approachText({ approachTexts }: CoursePuzzle, approach: string, language: Language): ApproachText {
  const own = approachTexts[approach];
  return own ? { name: own.name[language], fix: own.fix[language] } : mistakeText[language][approach as Mistake];
}
