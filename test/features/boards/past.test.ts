import { expect, test } from 'vitest';
import { PAGE_SIZE } from '../../../src/records/ranks.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, setUpDaily } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

test('last week’s and last month’s boards take in an answer given after their end, and can be paged', async () => {
  const world = await startWorld({ at: '2028-12-31T08:00+09:00' });
  await setUpDaily(world);
  await world.pass('2028-12-31T09:01+09:00');
  await world.pass('2029-01-01T08:00+09:00');
  const members = Array.from({ length: PAGE_SIZE + 1 }, (_, index) => world.member(`m${index}`));
  for (const member of members) await answer(world, member, dailyPosts(world.channel)[0]);

  expect(textOf(await members[0].run('/leaderboard'))).toContain('Nobody has scored');
  for (const [period, title] of [
    ['last-week', 'week of 2028-12-25'],
    ['last-month', '2028-12'],
  ]) {
    const board = await members[0].run(`/leaderboard period:${period}`);
    expect(textOf(board)).toContain(`· ${title}\n`);
    expect(textOf(await members[0].press(board, '▶'))).toContain(`${title}\n\`1.\` 🥇 \`m10\` 3 points`);
  }
});
