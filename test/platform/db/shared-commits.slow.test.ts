import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { onPostgres, ownPostgres, POSTGRES } from '../../support/database.js';
import { textOf } from '../../support/member.js';
import { dailyPosts, quizRounds, setUpDaily } from '../../support/play.js';
import { WatchedDisk } from '../../support/slow-disk.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const FAILED = 'Something went wrong';

/** A bot with an open challenge, whose database is on a disk that the test controls. */
async function onWatchedDisk(syncTime = 0, postgres = Boolean(POSTGRES)) {
  const disk = new WatchedDisk(syncTime);
  const server = postgres ? await ownPostgres(disk.env) : undefined;
  onTestFinished(async () => {
    await server?.remove();
    disk.remove();
  });
  const world = await emptyWorld({ at: '2027-01-04T08:00+09:00', postgres: false, url: server?.url });
  onTestFinished(() => disk.release());
  await world.spawn(server ? {} : disk.env).ready();
  await setUpDaily(world, 'time:9:00 timezone:Asia/Seoul kind:slip');
  await world.organiser().run('/setup post');
  await until(async () => (await world.rows('challenges'))[0].message_id);
  return { world, disk, server, post: dailyPosts(world.channel)[0] };
}

/** Starts an act, and lets the test see whether its reply has come. */
function begin(act: Promise<object>) {
  const state = { isAnswered: false, reply: act };
  void act.then(() => Object.assign(state, { isAnswered: true }));
  return state;
}

const deferrals = (world) => world.discord.rest.matching(/callback/).filter(({ body }) => [5, 6].includes(body.type));

describe.runIf(process.platform === 'linux')('on a slow disk', () => {
  test('past days are suggested while an answer waits for its sync', async () => {
    const { world, disk, post } = await onWatchedDisk();
    disk.hold();
    const syncsBefore = disk.syncs.length;
    const answering = begin(world.member('first').press(post, 0));
    await until(() => disk.syncs.length > syncsBefore);
    expect(await world.member('other').suggest('/daily date:2027-01')).toContainEqual(
      expect.objectContaining({ name: expect.stringContaining('⬜ 2027-01-04') }),
    );
    disk.release();
    await answering.reply;
  });

  test('an answer is acknowledged only after a sync that began after it was written, and /keypad does not wait', async () => {
    const { world, disk, post } = await onWatchedDisk();
    disk.hold();
    const syncsBefore = disk.syncs.length;
    const first = begin(world.member('first').press(post, 0));
    await until(async () => disk.syncs.length > syncsBefore && (await world.rows('results')).length === 1);
    const second = begin(world.member('second').press(post, 0));
    await until(async () => (await world.rows('results')).length === 2);
    expect(textOf(await world.member('a').run('/keypad numbers:1,3,4 hand:right'))).toContain('LRL');
    await until(() => deferrals(world).length === 2);
    expect([first.isAnswered, second.isAnswered]).toEqual([false, false]);

    const syncsHeld = disk.syncs.length;
    disk.releaseEarlier();
    await until(() => disk.syncs.length > syncsHeld);
    await sleep(300);
    expect(second.isAnswered).toBe(false);
    disk.release();
    for (const { reply } of [first, second]) expect(textOf(await reply)).not.toContain(FAILED);
  });

  test('answers of every kind share their syncs', async () => {
    const { world, disk, post } = await onWatchedDisk();
    const members = Array.from({ length: 40 }, (_, index) => world.member(`member ${index}`));
    const questions = await Promise.all(members.map((member) => member.run('/practice kind:slip')));
    await members[0].run('/quiz start kind:slip');
    const round = await until(() => quizRounds(world.channel)[0]);
    disk.hold();
    const syncsBefore = disk.syncs.length;
    const replies = members.flatMap((member, index) =>
      [post, round, questions[index]].map((on) => member.press(on, 0)),
    );
    await until(() => deferrals(world).length >= replies.length);
    await until(async () => (await world.rows('results')).length === members.length);
    disk.release();
    for (const reply of await Promise.all(replies)) expect(textOf(reply)).not.toContain(FAILED);
    expect(await world.rows('quiz_answers')).toHaveLength(members.length);
    expect(disk.syncs.length - syncsBefore).toBeLessThan(15);
  });

  test('erasing a server does not cost a sync for each member', async () => {
    const { world, disk, post } = await onWatchedDisk(100);
    await Promise.all(Array.from({ length: 100 }, (_, index) => world.member(`member ${index}`).press(post, 0)));
    const organiser = world.organiser();
    const asked = await organiser.run('/setup erase');
    const syncsBefore = disk.syncs.length;
    await organiser.press(asked, 0);
    await until(() => textOf(asked).startsWith('Erased'));
    expect(disk.syncs.length - syncsBefore).toBeLessThan(50);
  });

  test('SQLite never syncs on the main thread of a running bot, even around a checkpoint', async () => {
    const { world, disk, post } = await onWatchedDisk(0, false);
    const syncsAtStart = disk.syncs.length;
    const member = world.member('leaving');
    await member.press(post, 0);
    expect(textOf(await member.press(await member.run('/mydata erase'), 0))).toContain('Erased');
    await world.member('next').press(post, 0);
    expect(new Set(disk.syncs.slice(syncsAtStart))).toEqual(new Set(['other']));
  });

  test('after a sync has failed, SQLite acknowledges nothing more, though later syncs would succeed', async () => {
    const { world, disk, post } = await onWatchedDisk(0, false);
    disk.fail();
    expect(textOf(await world.member('during').press(post, 0))).toContain(FAILED);
    disk.release();
    expect(textOf(await world.member('after').press(post, 0))).toContain(FAILED);
    expect(world.processes[0].output).toContain('Check the disk, then restart the bot');
  });

  test.runIf(POSTGRES)('answers that wait for a sync when PostgreSQL crashes are not acknowledged', async () => {
    const { world, disk, server, post } = await onWatchedDisk();
    disk.hold();
    const replies = [];
    // The first is in the group that is syncing, and the second in the next.
    for (const name of ['first', 'second']) {
      replies.push(world.member(name).press(post, 0));
      await until(async () => (await world.rows('results')).length === replies.length);
    }
    // When one of its processes is killed, the server ends them all and recovers from its log.
    const { rows } = await onPostgres("select pid from pg_stat_activity where backend_type = 'walwriter'", server.url);
    process.kill(rows[0].pid, 'SIGKILL');
    for (const reply of await Promise.all(replies)) expect(textOf(reply)).toContain(FAILED);
    disk.release();
    await until(async () => !textOf(await world.member('later').press(post, 0)).includes(FAILED));
  });
});
