import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import { pickFresh, seededRandom } from '../../../src/puzzle/random.js';
import { buttonsOf } from '../../support/member.js';
import { answer, questionOn, quizResults, quizRounds } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test('for any number of kinds, all come before one comes again', () => {
  const random = seededRandom(1);
  for (const count of upTo(30)) {
    const dealt = [];
    while (dealt.length < 2 * count) dealt.push(pickFresh(upTo(count), dealt, random));
    expect([new Set(dealt.slice(0, count)).size, new Set(dealt.slice(count)).size]).toEqual([count, count]);
  }
});

test('a mixed quiz asks every kind before it repeats one', async () => {
  const world = await startWorld();
  const host = world.member('host');
  await host.run('/quiz start rounds:30 pace:host');
  const kinds = [];
  for (const index of USUAL_KINDS.keys()) {
    const round = await until(() => quizRounds(world.channel)[index]);
    kinds.push((await questionOn(world, round)).kind);
    await answer(world, host, round);
    await pressAction(host, round, 'quiz-close');
    await world.bot.settle();
    await pressAction(host, await until(() => quizResults(world.channel)[index]), 'quiz-next');
  }
  expect(kinds.sort()).toEqual(USUAL_KINDS.toSorted());
});

function pressAction(member, message, name: string) {
  return member.press(
    message,
    buttonsOf(message).findIndex(({ custom_id }) => custom_id.startsWith(`${name}:`)),
  );
}
