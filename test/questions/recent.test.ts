import { expect, test } from 'vitest';
import { keepRecent } from '../../src/questions/recent.js';

test('a value is worked out again only once newer keys have pushed it out, even if it is undefined', () => {
  const recall = keepRecent<string | undefined>(2);
  const workedOut = [];
  const values = [...'abacba'].map((key) =>
    recall(key, () => {
      workedOut.push(key);
      return key === 'b' ? undefined : key.toUpperCase();
    }),
  );
  expect(values).toEqual(['A', undefined, 'A', 'C', undefined, 'A']);
  expect(workedOut.join('')).toBe('abca');
});
