import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { Refusal } from '../../src/platform/interactions/refusal.js';
import { quoted } from '../../src/platform/messages/markdown.js';
import { plain } from '../../src/platform/messages/message.js';
import { HANDS } from '../../src/puzzle/keypad.js';
import { inputOnMessage, keysOrRefuse } from '../../src/views/trace/input.js';
import { traceMessage } from '../../src/views/trace/trace.js';
import { builtProblems } from '../support/limits.js';

const languages = fc.constantFrom(...LANGUAGES);

test('every trace is within the limits, and gives its input back', () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.constantFrom(12, 13, 750, 751, 1000));
  const alphabet = fc.constantFrom(fc.nat(9), fc.constantFrom(2, 5, 8, 0));
  const keys = fc
    .tuple(length, alphabet)
    .chain(([count, key]) => fc.array(key, { minLength: count, maxLength: count }));
  fc.assert(
    fc.property(
      fc.record({ keys, hand: fc.constantFrom(...HANDS) }),
      languages,
      fc.nat(1000),
      (input, language, index) => {
        const message = traceMessage(input, language, index);
        expect(builtProblems(message)).toEqual([]);
        expect(inputOnMessage({ interaction: { message } })).toEqual({ ...input });
      },
    ),
    { seed: 67256, numRuns: 300 },
  );
});

test('every refusal of keys is within the limits', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }), languages, (typed, language) => {
      const refusal = (() => {
        try {
          return keysOrRefuse(`[1, x${typed}]`, 'left', language);
        } catch (error) {
          return error;
        }
      })();
      expect(refusal).toBeInstanceOf(Refusal);
      expect(builtProblems(plain(refusal.message))).toEqual([]);
    }),
    { seed: 67256, numRuns: 100 },
  );
});

test('quoted text cannot leave its code span', () => {
  expect(quoted('a`\n@everyone `')).toBe('`aˋ @everyone ˋ`');
  expect(quoted('\u202e')).toBe('`?`');
  expect(quoted('가'.repeat(40))).toBe(`\`${'가'.repeat(31)}…\``);
});
