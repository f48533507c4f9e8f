import { TAUGHT_UNITS } from '../course/units.js';
import { type Random, seededRandom } from '../puzzle/random.js';
import { isUsual, makerOf, type Question, type Wanted } from './question.js';

export function makeQuestion(wanted: Wanted, random: Random): Question {
  const { kind, unit, isBorrowed, method } = wanted;
  // The makers draw until something fits. With a generator of their own they finish even if `random` never varies.
  const question = makerOf(kind).make(wanted, seededRandom(random() * 2 ** 32), random);
  if (isUsual(question)) return question;
  const isReview = isBorrowed || (unit !== undefined && !TAUGHT_UNITS.includes(unit));
  return { ...question, ...(isReview && { isUnnamed: true }), ...(method && { method }) };
}
