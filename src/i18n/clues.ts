import type { Clue } from '../puzzle/diagnosis/clue.js';
import { debugText } from './debug.js';
import type { Language } from './language.js';
import { describeWhen } from './when.js';

export function describeClue(clue: Clue, language: Language): string {
  const text = debugText[language].clues;
  if (clue.kind === 'shared') return text.shared(clue.count, describeWhen(clue.when, language));
  if (clue.kind === 'lengths') return text.lengths(clue.letters, clue.keys);
  return 'when' in clue ? text[clue.kind](describeWhen(clue.when, language)) : text[clue.kind];
}
