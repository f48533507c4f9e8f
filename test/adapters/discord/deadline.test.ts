import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { Http, withDeadline } from '../../../src/adapters/discord/http.js';
import { HOUR } from '../../../src/platform/time.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function upload(fault, limit: number) {
  const { discord } = await emptyWorld();
  discord.rest.inject({ on: /./, ...fault });
  const files = [{ name: 'a.txt', data: Buffer.alloc(1000) }];
  const rest = new Http(discord.url).client({ retries: 0 })();
  let held: WeakRef<AbortSignal>;
  await withDeadline(limit, (signal) => {
    held = new WeakRef(signal);
    return rest.post('/webhooks/1/token', { body: {}, files, auth: false, signal });
  });
  return held;
}

test('a request that is done is let go of, long before its deadline', async () => {
  const signal = await upload({ status: 200 }, HOUR);
  await until(() => {
    collectGarbage();
    return !signal.deref();
  }, 3000);
  expect(signal.deref()).toBeUndefined();
});

test('a request that outlasts its deadline is aborted', async () => {
  await expect(upload({ hang: true }, 50)).rejects.toThrow(/abort/i);
});
