import { type Random, seededRandom } from '../puzzle/random.js';
import { makerOf, type Question, type Wanted } from './question.js';

export function makeQuestion(wanted: Wanted, random: Random): Question {
  // The makers draw until something fits. With a generator of their own they finish even if `random` never varies.
  return makerOf(wanted.kind).make(wanted, seededRandom(random() * 2 ** 32), random);
}
