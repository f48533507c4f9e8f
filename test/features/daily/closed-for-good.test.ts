import { expect, test } from 'vitest';
import { HOUR } from '../../../src/platform/time.js';
import { historyOf } from '../../../src/records/streaks.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, SEOUL_AT_NINE, setUpDaily, solutionsOn } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

/** Opens a challenge, runs `meanwhile` an hour past its deadline, and starts again with the clock nine hours back. */
async function afterClockReturns(kind: string, isPaused: boolean, meanwhile?) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:${kind}`);
  await world.pass(HOUR);
  if (isPaused) await world.organiser().run('/setup pause');
  await world.pass('2027-01-05T10:00+09:00');
  await meanwhile?.(world);
  await world.stop();
  world.discord.offset -= 9 * HOUR;
  await world.start();
  return { world, member: world.member('a'), post: dailyPosts(world.channel)[0] };
}

test.each(['string', 'missing'])(
  'a %s challenge whose solution is out scores nothing, and shows as closed',
  async (kind) => {
    const { world, member, post } = await afterClockReturns(kind, false);
    expect(solutionsOn(dailyPosts(world.channel)[1])).toEqual(['2027-01-04']);
    const closed = await answer(world, member, post);
    expect(textOf(closed)).toContain('is closed');
    expect(textOf(await member.press(closed, 0))).toContain('Unranked');
    expect(textOf(await member.run('/daily date:2027-01-04'))).toContain('Unranked');
    const [day] = await historyOf(await world.db(), world.guild.id, member.id, world.discord.now());
    expect([day.date, day.outcome]).toEqual(['2027-01-04', expect.not.stringMatching(/open|solved/)]);
    expect([await world.rows('results'), await world.rows('totals')]).toEqual([[], []]);
  },
);

test('an unranked try shows the answer, and so closes the challenge for good', async () => {
  const { world, member, post } = await afterClockReturns('missing', true, async (world) => {
    const early = world.member('b');
    await answer(world, early, await early.run('/daily date:2027-01-04'), false);
  });
  expect(textOf(await answer(world, member, post))).toContain('is closed');
  expect(textOf(await member.run('/daily'))).toContain('No challenge is open');
});

test('a challenge whose answer was never shown is open again once the clock is right', async () => {
  const { world, member, post } = await afterClockReturns('missing', true, (world) =>
    world.member('b').run('/daily date:2027-01-04'),
  );
  expect(textOf(await answer(world, member, post))).toContain('3 points');
});
