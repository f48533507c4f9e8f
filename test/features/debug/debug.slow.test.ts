import { expect, test } from 'vitest';
import { verdictMessage } from '../../../src/features/debug/verdict.js';
import { LANGUAGES } from '../../../src/i18n/language.js';
import { afterPastes } from '../../../src/puzzle/diagnosis/diagnose.js';
import { combinationsOf, runWith } from '../../../src/puzzle/diagnosis/explain.js';
import { CATALOGUE } from '../../../src/puzzle/diagnosis/generated/catalogue.js';
import { seededRandom, shuffled } from '../../../src/puzzle/random.js';
import { builtProblems } from '../../support/limits.js';
import { heightOf, SCREEN } from '../../support/phone.js';

test('every reply is within the limits, and a verdict that names mistakes fits a phone’s screen', () => {
  const some = (items, count: number) => shuffled(items, seededRandom(67256)).slice(0, count);
  for (const truth of [...some(combinationsOf(3), 25), ...some(CATALOGUE, 40).map((mistake) => [mistake])]) {
    const [first, last] = [1, 3].map((pastes) => afterPastes((input) => runWith(truth, input), pastes));
    for (const language of LANGUAGES) {
      expect(builtProblems(verdictMessage(first, ['list', 'lowerCase'], 'java', language))).toEqual([]);
      expect(heightOf(verdictMessage(last, [], 'none', language))).toBeLessThanOrEqual(SCREEN);
    }
  }
});
