import { kindText } from '../../../i18n/kinds.js';
import { questionsText } from '../../../i18n/questions.js';
import type { TableRow } from '../../../puzzle/explaining.js';
import type { SlipQuestion } from '../../../questions/slip.js';
import { explainPress, showHand } from '../parts.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const slipView: View<SlipQuestion> = {
  ask: (_, language) => kindText[language].slip.ask,
  show({ input, output }, language) {
    const answer: TableRow = [questionsText[language].rows.answer, [...output]];
    return [showHand(input), pressTable(input.keys, [answer], language)];
  },
  nameOf: (press, language) => kindText[language].slip.press(Number(press)),
  lettered: () => false,
  explain(question, language) {
    const { deciding, output } = question;
    const slipped = kindText[language].slip.slipped(deciding + 1, output.charAt(deciding));
    return explainPress(question, deciding, language, slipped);
  },
};
