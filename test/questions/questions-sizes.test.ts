import { expect, test } from 'vitest';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { TOPIC_MISTAKES } from '../../src/questions/topic.js';

function some(kind, difficulty = 'normal', count = 10) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => makeQuestion({ kind, difficulty, typed: false }, random));
}

const middlesIn = (keys) => keys.filter((key) => [2, 5, 8, 0].includes(key)).length;

test.each([
  ['easy', 7, 4, 7],
  ['normal', 10, 6, 9],
  ['hard', 14, 10, 12],
])('at %s a question has %i keys with %i in the middle, and shortest has %i', (difficulty, keys, middles, shortest) => {
  for (const kind of ['string', 'next', 'missing', 'slip', 'bug', 'hand'])
    for (const { input } of some(kind, difficulty))
      expect([input.keys.length, middlesIn(input.keys)], kind).toEqual([keys, middles]);
  for (const { input } of some('shortest', difficulty)) expect(input.keys).toHaveLength(shortest);
});

test.each([
  ['easy', 0, 1],
  ['normal', 2, 4],
  ['hard', 5, 9],
])('at %s, next has %i to %i middle keys before the marked one', (difficulty, fewest, most) => {
  const counts = some('next', difficulty, 60).map(({ input, deciding }) => middlesIn(input.keys.slice(0, deciding)));
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([fewest, most]);
});

test('the choices are the middle keys for missing, a mistake of each topic for bug, and consecutive for shortest', () => {
  for (const { choices } of some('missing')) expect(choices.toSorted()).toEqual(['0', '2', '5', '8']);
  for (const { choices } of some('bug'))
    for (const mistakes of Object.values(TOPIC_MISTAKES))
      expect(choices.filter((choice) => mistakes.includes(choice))).toHaveLength(1);
  for (const { choices } of some('shortest'))
    expect(choices.map((choice) => choice - choices[0])).toEqual([0, 1, 2, 3]);
});
