import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import {
  finishedMessage,
  pastMessage,
  pastVerdictMessage,
  postMessage,
  solutionMessage,
  tryAgainMessage,
} from '../../../src/features/daily/messages.js';
import { LANGUAGES } from '../../../src/i18n/language.js';
import { DIFFICULTIES } from '../../../src/puzzle/difficulty.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { makeQuestion } from '../../../src/questions/make.js';
import { builtProblems } from '../../support/limits.js';
import { wrongString } from '../../support/play.js';

const NOW = Date.UTC(2027, 0, 4);

function solutionOf(kind, difficulty, seed) {
  const question = makeQuestion({ kind, difficulty, typed: true }, seededRandom(seed));
  const answer =
    question.choices.find((choice) => choice !== question.answer) ??
    wrongString(question.answer, question.answer.length - 1);
  const challenge = { guildId: '1', date: '2027-01-04', createdAt: NOW, closesAt: NOW, question };
  return { challenge, answered: 99_999, solved: 88_888, commonestWrong: { answer, count: 11_111 } };
}

test('every message of the daily challenge is within the limits, the fullest post included', () => {
  const anyKind = fc.tuple(fc.constantFrom(...USUAL_KINDS), fc.constantFrom(...DIFFICULTIES));
  const solution = fc
    .tuple(fc.oneof(anyKind, fc.constant(['string', 'hard'])), fc.nat())
    .map(([wanted, seed]) => solutionOf(...wanted, seed));
  fc.assert(
    fc.property(
      fc.array(solution, { minLength: 4, maxLength: 4 }),
      fc.constantFrom(...LANGUAGES),
      ([today, ...closed], language) => {
        const { challenge, commonestWrong } = today;
        const result = { guesses: [commonestWrong.answer], points: 0, finished: true };
        const messages = [
          solutionMessage(today, language),
          postMessage(
            challenge,
            closed.map((one, day) => ({ ...one, challenge: { ...one.challenge, date: `2027-01-0${day + 1}` } })),
            '1234567890123456789',
            language,
          ),
          tryAgainMessage(challenge, result, commonestWrong.answer, language),
          finishedMessage(challenge, result, { current: 1000, best: 1000 }, language),
          pastMessage(challenge, true, language),
          pastVerdictMessage(challenge, commonestWrong.answer, true, language),
        ];
        expect(messages.flatMap((message) => builtProblems(message))).toEqual([]);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
