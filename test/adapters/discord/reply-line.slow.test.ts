import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Http } from '../../../src/adapters/discord/http.js';
import { ReplyLine } from '../../../src/adapters/discord/reply-line.js';
import { judged, textOf } from '../../support/member.js';
import { dailyPosts, KEYPAD, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { Router } from '../../support/router.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const KEEP_OPEN = /^GET \/gateway$/;
/** undici closes a connection after 4 seconds, unless it is told otherwise. */
const QUIET = 4500;

async function behindRouter() {
  const world = await emptyWorld({ at: '2027-01-04T00:30Z' });
  const router = await Router.to(Number(new URL(world.discord.url).port));
  onTestFinished(() => router.close());
  world.discord.url = `http://127.0.0.1:${router.port}/api`;
  return { world, router, rest: world.discord.rest };
}

async function withBot() {
  const stage = await behindRouter();
  await stage.world.start();
  await until(() => stage.rest.matching(KEEP_OPEN)[0]?.status);
  return stage;
}

function keptOpen({ discord }, mayAsk = () => true) {
  const line = new ReplyLine(new Http(discord.url), 1500);
  onTestFinished(() => line.close());
  line.keepOpen(mayAsk);
}

test('after a quiet spell, a reply opens no connection, even with a file', async () => {
  const { world, router } = await withBot();
  await sleep(QUIET);
  const { opened } = router;
  expect(textOf(await world.member('a').run(KEYPAD))).toContain('LRL');
  await sleep(100);
  expect((await world.member('a').run('/practice kind:program')).files).toHaveLength(1);
  expect(router.opened).toBe(opened);
});

test('replies on forgotten connections arrive once, and the next has a connection again', async () => {
  const { world, router, rest } = await withBot();
  const burst = () => Promise.all(['a', 'b', 'c'].map((name) => world.member(name).run(KEYPAD)));
  await burst();
  await sleep(100);
  router.forget();
  for (const reply of await burst()) expect(textOf(reply)).toContain('LRL');
  await sleep(100);
  const { opened } = router;
  await world.member('d').run(KEYPAD);
  expect(router.opened).toBe(opened);
  expect(rest.matching(/callback/).map(({ status }) => status)).toEqual(Array(7).fill(204));
});

test('a post after a quiet spell takes a new connection, and comes once', async () => {
  const { world, router, rest } = await withBot();
  await setUpDaily(world, SEOUL_AT_NINE);
  await sleep(QUIET);
  router.forget();
  await world.organiser().run('/setup post');
  await until(() => dailyPosts(world.channel)[0], 10_000);
  await world.bot.settle();
  expect(rest.matching(/^POST \/channels\/\d+\/messages$/)).toHaveLength(1);
});

test.each([
  ['is lost', { hang: true }, undefined],
  ['is an error', { status: 502 }, undefined],
  ['is slower than its repeat’s “too late”', { delay: 2000 }, { status: 404, code: 10062 }],
  ['is slower than its repeat’s block', { delay: 2000 }, { status: 403, html: true }],
])('a reply that arrived, but whose answer %s, still gets its verdict', async (_name, fault, faultOfRepeat) => {
  const { world, rest } = await withBot();
  const member = world.member('a');
  const form = await member.press(await member.run('/debug puzzle:pushes'), 0);
  rest.inject({ on: /callback/, afterStoring: true, ...fault });
  if (faultOfRepeat) rest.inject({ on: /callback/, ...faultOfRepeat });
  expect(textOf(await judged(await member.submit(form, 'const solution = (word) => 0;')))).toContain('❌');
  expect(world.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

test('a reply of which Discord took neither copy is not taken for delivered', async () => {
  const { world, rest } = await withBot();
  const tooLate = { on: /callback/, status: 404, code: 10062 };
  rest.inject({ ...tooLate, delay: 1500 });
  rest.inject(tooLate);
  world
    .member('a')
    .run(KEYPAD)
    .catch(() => {});
  await until(() => world.logs.some(({ msg }) => msg === 'An interaction had expired or was already answered'));
  expect(rest.matching(/callback/).map(({ status }) => status)).toEqual([404, 404]);
});

test('one connection is kept in use, and one that is forgotten is replaced without a reply', async () => {
  const { world, router, rest } = await behindRouter();
  keptOpen(world);
  await until(() => rest.matching(KEEP_OPEN)[3]?.status);
  expect(router.opened).toBe(1);
  await sleep(100);
  router.forget();
  await until(() => rest.matching(KEEP_OPEN)[4]?.status);
  expect(router.opened).toBe(2);
});

test('nothing is asked while Discord takes no requests', async () => {
  const { world, rest } = await behindRouter();
  let turns = 0;
  keptOpen(world, () => turns++ < 1);
  await until(() => turns > 2);
  expect(rest.matching(KEEP_OPEN)).toHaveLength(1);
});
