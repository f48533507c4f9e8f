import { kindText } from '../../../i18n/kinds.js';
import type { Thumb } from '../../../puzzle/keypad.js';
import type { NextQuestion } from '../../../questions/next.js';
import { explainPress, showHand } from '../parts.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const nextView: View<NextQuestion> = {
  ask: ({ deciding }, language) => kindText[language].next.ask(deciding + 1),
  show({ input, deciding }, language) {
    const marks = input.keys.map((_, index) => (index === deciding ? '^' : ''));
    return [showHand(input), pressTable(input.keys, [['', marks]], language)];
  },
  nameOf: (thumb, language) => kindText[language].next.thumbs[thumb as Thumb],
  lettered: () => false,
  explain: (question, language) => explainPress(question, question.deciding, language),
};
