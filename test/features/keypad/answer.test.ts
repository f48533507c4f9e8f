import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkedTraceMessage } from '../../../src/features/keypad/answer-check.js';
import { LANGUAGES } from '../../../src/i18n/language.js';
import { combinationsOf, runWith } from '../../../src/puzzle/diagnosis/explain.js';
import { HANDS } from '../../../src/puzzle/keypad.js';
import { builtProblems } from '../../support/limits.js';
import { isPrivate, textOf } from '../../support/member.js';
import { startWorld } from '../../support/world.js';

const EXAMPLE = '/keypad numbers:13458214595 hand:right';

test('a reply with an answer is private unless told otherwise', async () => {
  const member = (await startWorld()).member('a');
  const reply = await member.run('/keypad numbers:1,3,4 hand:right answer:왼오왼');
  expect(textOf(reply)).toContain('Your answer is correct');
  expect(isPrivate(reply)).toBe(true);
  expect(isPrivate(await member.run('/keypad numbers:1,3,4 hand:right answer:LRL private:false'))).toBe(false);
});

test('opens at the first wrong press, says why, and lists the mistakes that explain the whole answer', async () => {
  const member = (await startWorld()).member('a');
  const text = textOf(await member.run(`${EXAMPLE} answer:LRLLLRLLLRL`));
  expect(text).toContain('after press 9 of 11');
  expect(text).toContain('press 9, key 5. It is R, not L (tie at 1, right-handed)');
  expect(text).toContain('- A tie always goes to the left thumb');
  expect(text.match(/^- /gm).length).toBeGreaterThanOrEqual(5);
  expect(text).not.toContain('Euclidean');
});

test('of many mistakes that explain a short answer, it names four and counts the rest', async () => {
  const member = (await startWorld()).member('a');
  const many = textOf(await member.run('/keypad numbers:100 hand:right answer:LLL')).match(/^- .*/gm);
  expect(many.slice(4)).toEqual([expect.stringMatching(/^- and \d+ more$/)]);
});

test('says so when no mistake explains the answer', async () => {
  const member = (await startWorld()).member('a');
  const text = textOf(await member.run('/keypad numbers:1,3,4 hand:right answer:LLL'));
  expect(text).toContain('press 2, key 3. It is R, not L (right column)');
  expect(text).toContain('No mistake that I know');
});

test('a long answer narrows to one mistake, shown with its fix', async () => {
  const member = (await startWorld()).member('a');
  const keys = [...String(7n ** 1183n)].map(Number);
  const { output } = runWith(['threeMistyped'], { keys, hand: 'left' });
  const text = textOf(await member.run(`/keypad numbers:${keys.join('')} hand:left answer:${output}`));
  expect(text).toContain('This would explain the whole answer:\n- Key 3 is one column too far right\nCheck your table');
});

test('a long answer is enough to tell a generated mistake, even one that first shows late', async () => {
  const member = (await startWorld()).member('a');
  const keys = [...Array(300).fill(7), ...[...String(7n ** 800n)].map(Number)];
  const mistake = { family: 'branch', effect: 'still', when: { reason: 'nearer', thumb: 'R' } } as const;
  const { output } = runWith([mistake], { keys, hand: 'right' });
  const text = textOf(await member.run(`/keypad numbers:${keys.join('')} hand:right answer:${output}`));
  expect(text).toContain('the right thumb is not moved');
});

test('a short answer that many generated mistakes would give is blamed on none', async () => {
  const member = (await startWorld()).member('a');
  expect(textOf(await member.run('/keypad numbers:1,3,4,3 hand:right answer:LLLL'))).toContain('No mistake that I');
});

test('the verdict survives stepping, also in another member’s copy', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const reply = await member.run(`${EXAMPLE} answer:LRLLLRLLLRL private:false`);
  const verdict = textOf(reply.components[0]);
  expect(verdict).toContain('press 9');
  await member.press(reply, '⏮');
  expect(textOf(reply)).toContain('after press 1 of 11');
  expect(textOf(reply.components[0])).toBe(verdict);
  expect(textOf((await world.member('b').press(reply, '▶')).components[0])).toBe(verdict);
});

test.each([
  ['LRX', 'Character 3, `X`, is not L or R'],
  ['LR', '2 presses for 3 keys'],
])('refuses %s privately', async (answer, cause) => {
  const member = (await startWorld()).member('a');
  const reply = await member.run(`/keypad numbers:1,3,4 hand:right answer:${answer} private:false`);
  expect([isPrivate(reply), textOf(reply)]).toEqual([true, expect.stringContaining(cause)]);
});

test('every checked trace is within the limits', () => {
  // A long run of one side key shows no mistake, so the longest traces get the longest lists too.
  const input = fc.record({
    keys: fc
      .tuple(fc.constantFrom(0, 12, 292, 742, 992), fc.array(fc.nat(9), { minLength: 1, maxLength: 8 }))
      .map(([count, keys]) => [...Array(count).fill(7), ...keys]),
    hand: fc.constantFrom(...HANDS),
  });
  fc.assert(
    fc.property(
      input,
      fc.constantFrom(...combinationsOf(3)),
      fc.constantFrom(...LANGUAGES),
      (given, truth, language) => {
        expect(builtProblems(checkedTraceMessage(runWith(truth, given), language))).toEqual([]);
      },
    ),
    { seed: 67256, numRuns: 300 },
  );
});
