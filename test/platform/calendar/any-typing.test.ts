import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDays } from '../../../src/platform/calendar/parse-days.js';
import { parseZone } from '../../../src/platform/calendar/parse-zone.js';
import { dateOn, NOW, TODAY, timeIn } from './typings.js';

test('no typing makes these throw, or gives a value out of range', async () => {
  const words = [
    'am',
    'p.m.',
    '오후',
    '밤',
    '전',
    '뒤',
    'mon',
    'jan',
    ' years ago',
    'in ',
    '2027',
    'asia/',
    'utc+',
    '제외',
  ];
  const unit = fc.constantFrom(...'0123459:.-~/ ,()시분반월일년', ...words);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (typed) => {
      expect((await timeIn(typed)).value?.minute ?? 0).toSatisfy((minute) => minute >= 0 && minute < 1800);
      expect(parseDays(typed).value ?? 1).toSatisfy((days) => days > 0 && days < 128);
      expect((await dateOn(typed, 'past')).value ?? TODAY).toMatch(/^\d{4}-\d\d-\d\d$/);
      expect((await parseZone(typed, NOW)).value ?? 'UTC').toMatch(/^[A-Z]/);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
