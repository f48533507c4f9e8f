import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/platform/time.js';
import { POSTGRES } from '../support/database.js';
import { healthy, hosting } from '../support/hosting.js';
import { isPrivate, textOf } from '../support/member.js';
import { answer, dailyPosts, deadlineOf, questionOn, quizRounds, SEOUL_AT_NINE, setUpDaily } from '../support/play.js';
import { freePort } from '../support/ports.js';
import { installed } from '../support/programs.js';
import { until } from '../support/until.js';
import { emptyWorld, startWorld } from '../support/world.js';

const run = promisify(execFile);
const BEFORE = { at: '2027-01-04T08:00+09:00' };
const POST = /^POST \/channels\/\d+\/messages$/;
const onLinux = process.platform === 'linux';

test('a dropped gateway shows in /healthz, and is resumed without a new session', async () => {
  const { world, health } = await hosting();
  await healthy(health);
  world.discord.gateway.reachable = false;
  world.discord.gateway.drop();
  await until(async () => !(await health()).gateway);
  await world.jump(HOUR);
  await until(async () => !(await health()).scheduler);
  expect(await health()).toMatchObject({ status: 503, gateway: false, api: true, database: true });
  world.discord.gateway.reachable = true;
  const post = await until(() => dailyPosts(world.channel)[0]);
  expect(textOf(await answer(world, world.member('a'), post))).toContain('3 points');

  const { identifies, resumes } = world.discord.gateway;
  const sessions = identifies.length;
  world.discord.gateway.drop(4000);
  await until(() => world.discord.gateway.resumes > resumes);
  await healthy(health);
  expect(identifies).toHaveLength(sessions);
});

test.runIf(onLinux)('no port is opened without HEALTH_PORT', async () => {
  const listening = ({ child: { pid } }) => {
    const sockets = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
    const rows = readdirSync('/proc/net')
      .filter((name) => /^tcp6?$/.test(name))
      .flatMap((name) => readFileSync(`/proc/net/${name}`, 'utf8').split('\n'));
    return rows
      .map((row) => row.trim().split(/\s+/))
      .filter((row) => row[3] === '0A' && sockets.includes(`socket:[${row[9]}]`)).length;
  };
  const { world, bot } = await hosting();
  expect([listening(bot), listening(await world.spawn().ready())]).toEqual([1, 0]);
});

test('it waits out 5xx answers while it connects and registers', async () => {
  const world = await emptyWorld();
  world.discord.rest.inject({ on: /gateway\/bot/, status: 503, times: 5 });
  world.discord.rest.inject({ on: /^PUT/, status: 502 });
  world.discord.gateway.failedHandshakes = 1;
  await world.spawn().ready();
  expect(textOf(await world.member('a').run('/keypad numbers:1 hand:left'))).toContain('L');
});

test.each([2, 40])('a 429 with retry_after %i is waited out', async (retryAfter) => {
  const { world } = await hosting();
  world.discord.rest.inject({ on: POST, status: 429, retryAfter });
  await world.pass(HOUR);
  const limited = await until(() => world.discord.rest.matching(POST).find(({ status }) => status === 429));
  const limitedAt = world.discord.now() - (performance.now() - limited.at);
  if (retryAfter > 5) {
    await until(async () => (await world.rows('outbox'))[0].failures);
    await world.pass(38 * SECOND);
  }
  const post = await until(() => dailyPosts(world.channel)[0]);
  expect(Date.parse(post.timestamp) - limitedAt).toBeGreaterThanOrEqual(retryAfter * SECOND - 50);
  expect(world.discord.rest.matching(POST)).toHaveLength(2);
});

test('a run of 5xx answers, some after storing the post, ends in one post', async () => {
  const { world } = await hosting();
  world.discord.rest.inject({ on: POST, status: 503, times: 2 });
  world.discord.rest.inject({ on: POST, status: 500, afterStoring: true });
  world.discord.rest.inject({ on: /^GET \/channels/, status: 502, times: 2 });
  await world.pass(HOUR);
  await until(async () => {
    await world.pass(SECOND);
    return (await world.rows('challenges'))[0]?.message_id;
  });
  expect(dailyPosts(world.channel)).toHaveLength(1);
});

test('channels that hang hold up no other server, and get one post in the end', async () => {
  const { world } = await hosting();
  const hanging = Array.from({ length: 20 }, () => world.discord.addGuild().general);
  for (const channel of hanging) {
    await setUpDaily(world, 'time:8:59 timezone:Asia/Seoul', channel);
    world.discord.rest.inject({
      on: new RegExp(`^POST /channels/${channel.id}`),
      hang: true,
      afterStoring: channel !== hanging[0],
    });
  }
  await world.pass(HOUR);
  await until(() => dailyPosts(world.channel)[0]);
  expect((await world.rows('outbox')).filter(({ failures }) => failures > 0)).toEqual([]);
  await until(async () => (await world.rows('outbox')).length === 0, 40_000);
  expect(hanging.map((channel) => dailyPosts(channel).length)).toEqual(Array(20).fill(1));
});

test('with hundreds of servers refusing, retries stop at the budget', async () => {
  const world = await startWorld(BEFORE);
  for (let count = 0; count < 260; count++) {
    const { general } = world.discord.addGuild();
    await setUpDaily(world, `${SEOUL_AT_NINE} kind:next`, general);
    general.botPermissions = 0n;
  }
  await world.pass(HOUR);
  for (let minute = 0; minute < 8; minute++) await world.pass(MINUTE + SECOND);
  // Unchecked, the back-off alone would have made four attempts each.
  expect(world.discord.rest.requests.filter(({ status }) => status === 403).length).toSatisfy(
    (count) => count >= 500 && count <= 550,
  );
});

test('a token that is revoked while the bot runs ends it with the fix, and no run of 401s', async () => {
  const { world, bot } = await hosting();
  world.discord.token = 'reset.in.the.portal';
  await world.pass(HOUR);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(/Discord refused DISCORD_TOKEN.*\n$/);
  expect(world.discord.rest.requests.filter(({ status }) => status === 401).length).toBeLessThanOrEqual(2);
});

/** Breaks the database under a bot with an open challenge and quiz, and then mends it. */
async function survivesDatabaseFault({ world, bot, health }, breakIt, mendIt) {
  await world.pass(HOUR);
  const post = await until(() => dailyPosts(world.channel)[0]);
  const { choices, answer: right } = await questionOn(world, post);
  const [before, during] = ['before', 'during'].map((name) => world.member(name));
  await before.press(post, choices.indexOf(right));
  await before.run('/quiz start');
  await until(async () => (await world.rows('quizzes'))[0].phase === 'open');

  await breakIt();
  const failed = await during.press(post, choices.indexOf(right));
  expect([isPrivate(failed), textOf(failed)]).toEqual([true, expect.stringContaining('Something went wrong')]);
  expect(textOf(await during.run('/keypad numbers:1,3,4 hand:right'))).toContain('LRL');
  await world.jump(MINUTE);
  await until(async () => (await health()).status === 503);

  await mendIt();
  await healthy(health);
  await until(() => deadlineOf(quizRounds(world.channel)[0]) > world.discord.now());
  expect(textOf(await before.run('/daily'))).toContain('3 points');
  expect(textOf(await answer(world, during, post))).toContain('3 points');
  expect(bot.isRunning).toBe(true);
}

test.runIf(onLinux)(
  'on a full disk members get a private error, nothing acknowledged is lost, and it recovers',
  async () => {
    const host = await hosting({ postgres: false });
    // With a file size limit of nothing, the kernel refuses every write of that process.
    const limitFiles = (size) => run(installed('prlimit'), ['--pid', host.bot.child.pid, `--fsize=${size}:`]);
    await survivesDatabaseFault(
      host,
      () => limitFiles(0),
      () => limitFiles('unlimited'),
    );
  },
);

test.runIf(POSTGRES)('the same holds when PostgreSQL crashes and comes back', async () => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'keypad-pg-')), await freePort()];
  const cluster = (verb) => run('test/support/postgres-cluster', [verb, folder, port]);
  await cluster('start');
  onTestFinished(() => cluster('stop').then(() => rmSync(folder, { recursive: true })));
  const host = await hosting({ url: `postgres://postgres@127.0.0.1:${port}/postgres` });
  await survivesDatabaseFault(
    host,
    () => cluster('stop'),
    () => cluster('start'),
  );
});

test.runIf(POSTGRES)('a PostgreSQL connection that goes silent is cut, and the posts go on', async () => {
  const world = await emptyWorld(BEFORE);
  const url = new URL(world.database.url);
  const server = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = [];
  const proxy = createServer((near) => {
    const far = connect(server);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      sockets.push(from.on('error', () => {}).pipe(to));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  url.host = `127.0.0.1:${proxy.address().port}`;
  await world.spawn({ DATABASE_URL: url.href }).ready();
  await setUpDaily(world);
  for (const socket of sockets) socket.unpipe();
  await world.jump(HOUR);
  await until(() => dailyPosts(world.channel)[0], 50_000);
  expect(world.processes[0].output).toContain('PostgreSQL has stopped answering');
});
