import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAnswer } from '../../src/puzzle/parse-answer.js';
import { parseKeys } from '../../src/puzzle/parse-keys.js';

const pieces = fc.constantFrom(...'0123456789,,  []{}()"-.*#;=|', 'left', 'int', '테스트', '１', '1️⃣', '\n');
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }));

test('the parsers never throw, and the keys that they give were typed in that order', () => {
  fc.assert(
    fc.property(anyText, (typed) => {
      const { value, problem } = parseKeys(typed, 'right');
      if (!problem) expect(typed.normalize('NFKC').replace(/\D/g, '')).toContain(value.join(''));
      expect(parseAnswer(typed, 3).value ?? 'LLL').toMatch(/^[LR]{3}$/);
    }),
    { seed: 2020, numRuns: 3000 },
  );
});
