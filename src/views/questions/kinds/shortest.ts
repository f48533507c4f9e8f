import { kindText } from '../../../i18n/kinds.js';
import { questionsText } from '../../../i18n/questions.js';
import { small } from '../../../platform/messages/markdown.js';
import type { TableRow } from '../../../puzzle/explaining.js';
import { RULE } from '../../../puzzle/rule.js';
import { distanceMoved, trace } from '../../../puzzle/solver.js';
import type { ShortestQuestion } from '../../../questions/shortest.js';
import { showInput } from '../../trace/input.js';
import { pressTable } from '../press-table.js';
import type { View } from './view.js';

export const shortestView: View<ShortestQuestion> = {
  ask: (_, language) => kindText[language].shortest.ask,
  show: ({ input }) => [showInput(input)],
  nameOf: (steps, language) => kindText[language].shortest.steps(steps),
  lettered: () => false,
  explain({ input, deciding, way }, language) {
    const text = kindText[language].shortest;
    const { rows, why } = questionsText[language];
    const thumbs: TableRow = [rows.thumb, [...way]];
    const steps: TableRow = [rows.steps, trace(input, RULE, way).map(distanceMoved)];
    const ruledSteps = trace(input).reduce((total, press) => total + distanceMoved(press), 0);
    return {
      reason: [text.departs(deciding + 1, way.charAt(deciding), ruledSteps)],
      details: [text.cheapest, pressTable(input.keys, [thumbs, steps], language)],
      recap: [small(why.planning)],
    };
  },
  ownRule(language) {
    const { freeRule, usualRule } = kindText[language].shortest;
    return { reminder: freeRule, traceLabel: usualRule };
  },
};
