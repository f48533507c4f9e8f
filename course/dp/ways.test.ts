import { expect, test } from 'vitest';
import { SECOND_PAGES } from '../../src/course/bundled-help.js';
import { lessonNamed } from '../../src/course/lessons.js';
import { puzzleOf } from '../../src/course/units.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { makeQuestion } from '../../src/questions/make.js';
import { wantedFor } from '../../src/questions/wanted.js';
import { textOf } from '../../test/support/member.js';
import { heightOf, SCREEN, WITH_LESSON } from '../../test/support/phone.js';
import { answer } from '../../test/support/play.js';
import { messagesOf } from '../../test/support/puzzle-messages.js';
import { startWorld } from '../../test/support/world.js';

const A_WAY = /^[LR]+ [\d+]+ = \d+$/m;
const A_STATE = /\d,\d:\d/;

const workingOf = (digits, method?) => puzzleOf('dp').steps([digits], String, undefined, method)[1].code;

test('the ways leave out those in which the thumbs share a key, and many are cut to the cheapest eight', () => {
  expect(workingOf('54', 'ways')).toEqual(['RL 2+1 = 3', 'LL 2+2 = 4', 'LR 2+4 = 6']);
  expect(workingOf('151506', 'ways')).toHaveLength(8);
  expect(workingOf('151506', 'ways')[0]).toMatch(/= 15$/);
});

test('the states are those that the lesson works out', () => {
  const cellsIn = (lines) =>
    lines
      .join(' ')
      .match(/\d,\d:\d+/g)
      .toSorted();
  for (const page of Object.values(SECOND_PAGES.state.text))
    expect(cellsIn(workingOf('66589'))).toEqual(cellsIn([page.split('```')[1]]));
});

test.each(DIFFICULTIES)('at %s, verdicts list ways until states are taught, and fit a phone', (difficulty) => {
  const random = seededRandom(4);
  for (const [name, shown, hidden] of [
    ['brute-force', A_WAY, A_STATE],
    ['greedy-fails', A_WAY, A_STATE],
    ['state', A_STATE, A_WAY],
  ]) {
    for (let round = 0; round < 10; round++) {
      const question = makeQuestion({ ...wantedFor(lessonNamed(name)), difficulty }, random);
      for (const language of LANGUAGES) {
        const { right, wrong, solution } = messagesOf(question, language);
        for (const message of [right, wrong, solution]) {
          const text = textOf(message);
          expect(text).toMatch(shown);
          expect(text).not.toMatch(hidden);
          expect(text.split('```')[1]).not.toMatch(/.{35}/);
          expect(heightOf(message), text).toBeLessThanOrEqual(difficulty === 'hard' ? WITH_LESSON : SCREEN);
        }
      }
    }
  }
});

test('the example behind Rule lists ways until states are taught', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const lesson = await member.run('/practice unit:dp');
  for (const shown of [A_WAY, A_WAY, A_STATE]) {
    const rule = await member.press(lesson, 'Rule');
    expect([A_WAY, A_STATE].filter((pattern) => pattern.test(textOf(rule)))).toEqual([shown]);
    expect(heightOf(rule)).toBeLessThanOrEqual(SCREEN);
    await answer(world, member, lesson);
    await member.press(lesson, 0);
  }
});
