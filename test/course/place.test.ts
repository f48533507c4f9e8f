import { expect, test } from 'vitest';
import { itemAt, placeAfter, placeAtStart } from '../../src/course/items.js';
import { LESSONS } from '../../src/course/lessons.js';
import { placeAmong } from '../../src/course/place.js';

// Each letter is a lesson, and a capital is one that is new.
const aheadIn = (course, passed, ahead) =>
  placeAmong(
    [...course].map((name) => ({ name })),
    { passed: [...passed], ahead: [...ahead] },
  ).ahead.join('');

test.each([
  ['nothing changes', 'abcdef', 'def'],
  ['lessons are inserted at the start', 'XYabcdef', 'def'],
  ['lessons are inserted before the place', 'aXYbcdef', 'def'],
  ['a lesson is inserted at the place', 'abcXdef', 'Xdef'],
  ['lessons are inserted after the place', 'abcdXefY', 'dXefY'],
  ['passed lessons are swapped', 'cbadef', 'def'],
  ['a passed lesson moves ahead', 'bcdeaf', 'def'],
  ['a passed lesson moves ahead, behind a new one', 'bcdeXaf', 'deXf'],
  ['the next lesson moves ahead', 'abcefd', 'efd'],
  ['a later lesson moves behind', 'afbcde', 'fde'],
  ['passed lessons are removed', 'adef', 'def'],
  ['all passed lessons are removed', 'def', 'def'],
  ['the next lesson is removed', 'abcef', 'ef'],
  ['the lessons on both sides are removed', 'abef', 'ef'],
  ['the next lesson is replaced', 'abcXef', 'Xef'],
  ['all that was ahead is removed', 'abc', ''],
])('after abc of abcdef, if %s (%s), what is ahead is %s', (_, course, ahead) => {
  expect(aheadIn(course, 'abc', 'def')).toBe(ahead);
});

test('someone who has finished gets what is appended, and a newcomer gets everything', () => {
  expect(aheadIn('aXbcYZ', 'abc', '')).toBe('YZ');
  expect(aheadIn('XaYb', '', 'ab')).toBe('XaYb');
  expect(aheadIn('XaYb', '', '')).toBe('XaYb');
});

test('a post that was on its way while a lesson was inserted before it is not repeated', () => {
  const [first, inserted, posted, ...rest] = LESSONS.map(({ name }) => name);
  const place = placeAfter({ passed: [first], ahead: [posted, ...rest], reviews: 0 }, { name: posted });
  expect(place.ahead).toEqual([inserted, ...rest]);
});

test('the rounds of review count on, and start again after lessons that were appended', () => {
  const { ahead: names } = placeAtStart();
  let place = { passed: names.slice(0, -2), ahead: [], reviews: 7 };
  const items = Array.from({ length: 4 }, () => {
    const item = itemAt(place);
    place = placeAfter(place, item);
    return item.review ?? [item.name, item.resumes];
  });
  expect(items).toEqual([[names.at(-2), true], [names.at(-1), undefined], 1, 2]);
});
