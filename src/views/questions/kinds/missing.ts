import { kindText } from '../../../i18n/kinds.js';
import { questionsText } from '../../../i18n/questions.js';
import type { TableRow } from '../../../puzzle/explaining.js';
import { withKey } from '../../../puzzle/keypad.js';
import { firstDifference, solve } from '../../../puzzle/solver.js';
import type { MissingQuestion } from '../../../questions/missing.js';
import { explainPress, showHand, wrongChoices } from '../parts.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const missingView: View<MissingQuestion> = {
  ask: (_, language) => kindText[language].missing.ask,
  show({ input, hidden }, language) {
    const keys = input.keys.map((key, index) => (index === hidden ? '?' : key));
    const result: TableRow = [questionsText[language].rows.result, [...solve(input)]];
    return [showHand(input), pressTable(keys, [result], language)];
  },
  nameOf: (key, language) => kindText[language].missing.key(key),
  lettered: () => false,
  /** After a wrong choice, this shows why that one fails. After the right choice, it shows why the other three do. */
  explain(question, language, given) {
    const { input, hidden, deciding } = question;
    const ruledOut = (given === question.answer ? wrongChoices(question) : [given]).map((key) => {
      const result = solve(withKey(input, hidden, Number(key)));
      const index = firstDifference(solve(input), result);
      return kindText[language].missing.ruledOut(key, index + 1, result.charAt(index));
    });
    const { reason, details } = explainPress(question, deciding, language);
    return { reason: ruledOut, details: [...reason, ...details] };
  },
};
