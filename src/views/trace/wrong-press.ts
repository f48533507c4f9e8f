import { debugText } from '../../i18n/debug.js';
import { describeMistake } from '../../i18n/generated-mistakes.js';
import type { Language } from '../../i18n/language.js';
import { code } from '../../platform/messages/markdown.js';
import type { AnyMistake } from '../../puzzle/diagnosis/explain.js';
import type { Run } from '../../puzzle/diagnosis/program.js';
import { labelOf } from '../../puzzle/keypad.js';
import { RULE } from '../../puzzle/rule.js';
import { trace } from '../../puzzle/solver.js';
import { pressReason } from './press.js';

export function namesOf(mistakes: readonly AnyMistake[], language: Language): string {
  return mistakes.map((mistake) => describeMistake(mistake, language).name).join(' + ');
}

/** Each different fix, once. One can be another with a note added. */
export function fixesOf(mistakes: readonly AnyMistake[], language: Language): string {
  const fixes = [...new Set(mistakes.map((mistake) => describeMistake(mistake, language).fix))];
  return fixes.filter((fix) => !fixes.some((other) => other !== fix && other.startsWith(fix))).join(' ');
}

/** Says why the last press of a run is wrong, with both thumbs' places and distances. */
export function describeWrongPress({ input, output }: Run, language: Language): string {
  const text = debugText[language];
  const presses = trace(input);
  const press = presses.at(-1);
  if (!press) throw new Error('A run has no presses');
  const { left, right } = presses.at(-2)?.after ?? RULE.start;
  return [
    text.wrongPress(presses.length, press.key, press.thumb, output.slice(-1), pressReason(press, input.hand, language)),
    text.distances(code(labelOf(left)), press.leftDistance, code(labelOf(right)), press.rightDistance),
  ].join('\n');
}
