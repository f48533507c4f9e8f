import { kindText } from '../../../i18n/kinds.js';
import type { Language } from '../../../i18n/language.js';
import { mistakeText } from '../../../i18n/mistakes.js';
import { questionsText } from '../../../i18n/questions.js';
import { code } from '../../../platform/messages/markdown.js';
import type { TableRow } from '../../../puzzle/explaining.js';
import { type Input, labelOf, PHONE } from '../../../puzzle/keypad.js';
import { type Mistake, ruleWith } from '../../../puzzle/mistakes.js';
import { type Press, solve, trace } from '../../../puzzle/solver.js';
import type { BugQuestion } from '../../../questions/bug.js';
import { thumbsBefore } from '../../../questions/topic.js';
import { showInput } from '../../trace/input.js';
import { keypadBefore, pressAt, showHand } from '../parts.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const bugView: View<BugQuestion> = {
  ask: (_, language) => kindText[language].bug.ask,
  show({ input, output, difficulty }, language) {
    const { rows } = questionsText[language];
    const right: TableRow[] = difficulty === 'hard' ? [] : [[rows.right, [...solve(input)]]];
    return [showHand(input), pressTable(input.keys, [...right, [rows.output, [...output]]], language)];
  },
  nameOf: (mistake, language) => mistakeText[language][mistake as Mistake].name,
  lettered: () => true,
  explain({ input, deciding, answer }, language) {
    const text = kindText[language].bug;
    const mistake = answer as Mistake;
    const correct = pressAt(input, deciding);
    const mistaken = pressAt(input, deciding, ruleWith(mistake));
    return {
      reason: [
        text.bugShows(deciding + 1, correct.key),
        `- ${text.correct}: ${measurement(correct, language)}`,
        `- ${text.mistaken}: ${measurement(mistaken, language, mistake)}`,
      ],
      details: [
        ...strayThumbs(input, deciding, mistake, language),
        mistakeText[language][mistake].fix,
        ...keypadBefore(correct, deciding, language),
      ],
      recap: [showInput(input)],
    };
  },
};

/** The distances that a press was decided by, and its thumb. */
function measurement(press: Press, language: Language, mistake?: Mistake): string {
  const text = kindText[language].bug;
  const shown = mistake === 'euclidean' ? squareRoot : String;
  const distances = text.measured(shown(press.leftDistance), shown(press.rightDistance));
  return `${press.reason === 'column' ? text.unmeasured : distances} → ${press.thumb}`;
}

/** The solver compares straight-line distances by their squares. */
function squareRoot(square: number): string {
  const root = Math.sqrt(square);
  return Number.isInteger(root) ? String(root) : `√${square}`;
}

/** Says where the mistake has the thumbs before a press, if they are on other keys than they should be. */
function strayThumbs(input: Input, index: number, mistake: Mistake, language: Language): string[] {
  const rule = ruleWith(mistake);
  const { left, right } = trace(input, rule)[index - 1]?.after ?? rule.start;
  const correct = thumbsBefore(pressAt(input, index));
  const areOnKeys = [left, right].every((place) => PHONE.layout.flat().includes(place));
  if (!areOnKeys || (left === correct.left && right === correct.right)) return [];
  return [kindText[language].bug.thumbsOn(code(labelOf(left)), code(labelOf(right)))];
}
