import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createPace } from '../../../src/adapters/discord/pace.js';
import { SECOND } from '../../../src/platform/time.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

const BLOCK_TIME = 506;

test('a reservation that waited for the database does not run into another process’s turns', async () => {
  const db = await (await emptyWorld()).db();
  const busy = db.transaction().execute(async (tx) => {
    await tx.insertInto('pace').values({ id: 1, next_at: 0 }).execute();
    await sleep(450);
  });
  await sleep(20);
  const sent = [];
  const send = async (waitForTurn) => {
    for (let request = 0; request < 35; request++) sent.push(await waitForTurn().then(() => performance.now()));
  };
  await Promise.all([busy, send(createPace(db, Date.now)), send(createPace(db, Date.now))]);
  const inSecondFrom = (start) => sent.filter((time) => time >= start && time < start + 1000).length;
  expect(Math.max(...sent.map(inSecondFrom))).toBeLessThanOrEqual(50);
});

/** Where the reserved turns end once a process whose clock reads 0 has reserved its own. */
async function endOfTurns(reservedUntil, shardCount) {
  const db = await (await emptyWorld()).db();
  await db.insertInto('pace').values({ id: 1, next_at: reservedUntil }).execute();
  void createPace(db, () => 0, shardCount)();
  const changed = () => db.selectFrom('pace').selectAll().where('next_at', '!=', reservedUntil).executeTakeFirst();
  return (await until(changed)).next_at;
}

test.each([4, 50, 3600])('turns reserved before the clock was set back by %i s are not waited for', async (seconds) => {
  expect(await endOfTurns(seconds * SECOND)).toBe(BLOCK_TIME);
});

test.each([1, 16])('a process queues behind a deploy of %i shards, on clocks 2 s apart', async (shardCount) => {
  const reservedUntil = 2 * shardCount * BLOCK_TIME + 2 * SECOND;
  expect(await endOfTurns(reservedUntil, shardCount)).toBe(reservedUntil + BLOCK_TIME);
});
