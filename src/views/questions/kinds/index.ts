import type { Kind } from '../../../course/kinds.js';
import type { Question, QuestionOf } from '../../../questions/question.js';
import { breakView } from './break.js';
import { bugView } from './bug.js';
import { handView } from './hand.js';
import { lineView } from './line.js';
import { missingView } from './missing.js';
import { nextView } from './next.js';
import { programView } from './program.js';
import { shortestView } from './shortest.js';
import { slipView } from './slip.js';
import { solveView } from './solve.js';
import { stringView } from './string.js';
import type { View } from './view.js';

const VIEWS: { [Of in Kind]: View<QuestionOf<Of>> } = {
  string: stringView,
  next: nextView,
  missing: missingView,
  slip: slipView,
  bug: bugView,
  hand: handView,
  shortest: shortestView,
  solve: solveView,
  break: breakView,
  line: lineView,
  program: programView,
};

export function viewOf({ kind }: Pick<Question, 'kind'>): View<Question> {
  return VIEWS[kind];
}
