import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../../src/platform/time.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, postedDates, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };
const NINE = '2027-01-04T09:00+09:00';
const POST = /^POST \/channels\/\d+\/messages$/;
const isRecorded = async (world) => (await world.rows('challenges'))[0]?.message_id;

test('a reconnection and ticks that overlap a slow send make one post', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  world.discord.rest.inject({ on: POST, delay: 4 * SECOND, run: () => world.discord.gateway.drop() });
  await world.pass(NINE);
  await until(() => world.discord.gateway.resumes > 0);
  await world.pass(HOUR);
  expect(world.discord.rest.matching(POST)).toHaveLength(1);
  expect(postedDates(world.channel)).toEqual(['2027-01-04']);
});

test.each(
  ['before the send', 'between send and save', 'after the save'].flatMap((when) => [
    [when, 10 * SECOND],
    [when, HOUR],
  ]),
)('killed %s and back after %i ms, there is one post', async (when, away) => {
  const world = await emptyWorld(BEFORE);
  const bot = await world.spawn().ready();
  await setUpDaily(world);
  if (when !== 'after the save') {
    world.discord.rest.inject({
      on: POST,
      afterStoring: when !== 'before the send',
      run: () => bot.kill(),
      hang: true,
    });
  }
  await world.jump(NINE);
  if (when === 'after the save') await until(() => isRecorded(world)).then(() => bot.kill());
  await bot.exited;
  expect(dailyPosts(world.channel)).toHaveLength(when === 'before the send' ? 0 : 1);

  await world.jump(away);
  await world.spawn().ready();
  await until(async () => (await world.rows('outbox')).length === 0);
  expect(dailyPosts(world.channel).map(({ id }) => id)).toEqual([await isRecorded(world)]);
  expect(textOf(await answer(world, world.member('a'), dailyPosts(world.channel)[0]))).toContain('3 points');
});
