import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/platform/time.js';
import { textOf } from '../support/member.js';
import { answer, dailyPosts, questionOn, SEOUL_AT_NINE, setUpDaily, wrongString } from '../support/play.js';
import { startWorld } from '../support/world.js';

/** Members with a streak of one, and the next challenge, which has three tries. */
async function secondDay(...names: string[]) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:string`);
  await world.pass(HOUR);
  const members = names.map((name) => world.member(name));
  for (const member of members) await answer(world, member, dailyPosts(world.channel)[0]);
  await world.pass(DAY);
  const post = dailyPosts(world.channel)[1];
  const right = (await questionOn(world, post)).answer;
  return { world, members, miss: (member, at: number) => member.fill(post, 0, wrongString(right, at)) };
}

const streakOf = async (member) => Number(/Streak: (\d+)/.exec(textOf(await member.run('/stats')))[1]);

test('a streak is lost with the last wrong try, in the verdict, the stats and the shared result', async () => {
  const { members, miss } = await secondDay('a');
  const [member] = members;
  for (const at of [0, 1]) await miss(member, at);
  expect(await streakOf(member)).toBe(1);
  const verdict = await miss(member, 2);
  expect(textOf(verdict)).toContain('streak 0 (best 1)');
  expect(await streakOf(member)).toBe(0);
  expect(textOf(await member.press(verdict, 'Share my result'))).toContain('streak 0');
});

test('an outage excuses those who had tries left, and brings back no streak that was lost', async () => {
  const { world, members, miss } = await secondDay('absent', 'tried once', 'out of tries');
  await miss(members[1], 0);
  for (const at of [0, 1, 2]) await miss(members[2], at);
  await (await world.db()).updateTable('challenges').set({ down_ms: HOUR }).execute();
  await world.pass(DAY);
  expect(await Promise.all(members.map(streakOf))).toEqual([1, 1, 0]);
});
