import { expect, test } from 'vitest';
import { chooseNext } from '../../../src/features/practice/choose.js';
import { learn, NEW_PROFILE } from '../../../src/features/practice/profile.js';
import { lessonsToPass } from '../../../src/features/practice/progress.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { buttonsOf } from '../../support/member.js';
import { answer, questionOn } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

const MASTERED = { ...NEW_PROFILE, passed: lessonsToPass('rule').map(({ name }) => name) };
const ANYTHING = { unit: 'rule', kind: 'mixed', difficulty: 'auto' };

/** The profile after a run of answers on ties, of the kind `next`, is repeated 50 times. */
function after(run: boolean[]) {
  const answers = Array(50).fill(run).flat();
  return answers.reduce((profile, wasRight) => learn(profile, { kind: 'next', topic: 'tie' }, wasRight), MASTERED);
}

test('the difficulty rises with three answers right in four, and not with two in three', () => {
  const difficultyAfter = (run) => chooseNext(after(run), ANYTHING, seededRandom(1)).wanted.difficulty;
  expect(difficultyAfter([true, true, false])).toBe('easy');
  expect(difficultyAfter([true, true, true, false])).toBe('hard');
});

test.each([
  ['kind', 'next', 'hand'],
  ['topic', 'tie', 'zero'],
])('a %s that is always missed comes up nine times as often as one that never is', (part, missed, other) => {
  const profile = after([false]);
  // Evenly spaced numbers in place of random ones give the shares exactly.
  const drawn = Array.from(
    { length: 6000 },
    (_, step) => chooseNext(profile, ANYTHING, () => (step + 0.5) / 6000).wanted[part],
  );
  const times = (name) => drawn.filter((one) => one === name).length;
  expect(times(missed) / times(other)).toBeCloseTo(9, 1);
});

test('a chosen kind and difficulty hold for the questions that follow', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice kind:hand difficulty:hard');
  const next = () => buttonsOf(message).findIndex(({ custom_id }) => custom_id.startsWith('practice-next:'));
  for (const isSkipped of [false, true, false]) {
    expect(await questionOn(world, message)).toMatchObject({ kind: 'hand', difficulty: 'hard' });
    if (!isSkipped) await answer(world, member, message, false);
    await member.press(message, next());
  }
});
