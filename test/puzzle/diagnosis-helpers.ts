import { afterPastes } from '../../src/puzzle/diagnosis/diagnose.js';
import { type Explanation, programOf, runWith } from '../../src/puzzle/diagnosis/explain.js';
import { shortestDifference } from '../../src/puzzle/diagnosis/search.js';
import { seededRandom, shuffled } from '../../src/puzzle/random.js';

export const differenceOf = (one: Explanation, other: Explanation) =>
  shortestDifference(programOf(one), programOf(other));
export const sample = (items, count: number) => shuffled(items, seededRandom(67256)).slice(0, count);

/** The last verdict for a learner who runs whatever is asked. */
export const verdictOn = (explanation: Explanation) => afterPastes((input) => runWith(explanation, input)).diagnosis;
