import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { eachInTurn } from '../../../src/platform/db/batches.js';
import { openStorage } from '../../../src/platform/db/open.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

test('a transaction that fails takes nothing from those that share its sync', async () => {
  const { db } = await openStorage((await emptyWorld()).database.url);
  onTestFinished(() => db.destroy());
  const write = (id) =>
    db.transaction().execute(async (tx) => {
      await tx.insertInto('servers').values({ guild_id: id, bot_id: '1' }).execute();
      if (id === '2') throw new Error('Changed its mind');
    });
  const outcomes = await Promise.allSettled(['1', '2', '3', '3'].map(write));
  expect(outcomes.filter(({ status }) => status === 'rejected')).toHaveLength(2);
  expect(await db.selectFrom('servers').select('guild_id').orderBy('guild_id').execute()).toEqual([
    { guild_id: '1' },
    { guild_id: '3' },
  ]);
});

test('items worked on in turn overlap up to a limit, and one’s failure or delay holds up no other', async () => {
  const started = [];
  let letGo;
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  const all = eachInTurn([...Array(100).keys()], async (item) => {
    started.push(item);
    if (item === 0) throw new Error('The first failed');
    await held;
  });
  await until(() => started.length >= 33);
  await sleep(50);
  expect(started).toHaveLength(33);
  letGo();
  await expect(all).rejects.toThrow('The first failed');
  expect(started).toEqual([...Array(100).keys()]);
});
