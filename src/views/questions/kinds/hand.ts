import { kindText } from '../../../i18n/kinds.js';
import { questionsText } from '../../../i18n/questions.js';
import type { TableRow } from '../../../puzzle/explaining.js';
import { solve } from '../../../puzzle/solver.js';
import type { HandChoice, HandQuestion } from '../../../questions/hand.js';
import { explainPress } from '../parts.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const handView: View<HandQuestion> = {
  ask: (_, language) => kindText[language].hand.ask,
  show({ input }, language) {
    const result: TableRow = [questionsText[language].rows.result, [...solve(input)]];
    return [pressTable(input.keys, [result], language)];
  },
  nameOf: (hand, language) => kindText[language].hand.hands[hand as HandChoice],
  lettered: () => false,
  explain(question, language) {
    const text = kindText[language].hand;
    const { answer, deciding } = question;
    if (answer === 'unknown') return { reason: [text.noTie], details: [] };
    return explainPress(question, deciding, language, text.oneTie(deciding + 1));
  },
};
