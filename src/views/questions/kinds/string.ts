import { kindText } from '../../../i18n/kinds.js';
import { code } from '../../../platform/messages/markdown.js';
import { firstDifference } from '../../../puzzle/solver.js';
import type { StringQuestion } from '../../../questions/string.js';
import { showInput } from '../../trace/input.js';
import { explainPress } from '../parts.js';
import type { View } from './view.js';

export const stringView: View<StringQuestion> = {
  ask({ choices, difficulty, input }, language) {
    const text = kindText[language].string;
    if (choices.length > 0) return text.ask;
    return difficulty === 'hard' ? text.askProgram(input.keys.length) : text.askTyped;
  },
  show: ({ input }) => [showInput(input)],
  nameOf: code,
  lettered: () => true,
  /** A wrong string has its own first wrong press explained. */
  explain(question, language, given) {
    const wrong = firstDifference(question.answer, given);
    if (wrong < 0) return explainPress(question, question.deciding, language);
    return explainPress(
      question,
      wrong,
      language,
      kindText[language].string.firstWrong(wrong + 1, given.charAt(wrong)),
    );
  },
};
