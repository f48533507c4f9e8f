import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inOwnProcess } from '../../src/sandbox/process.js';
import { startByHand, useTestChild } from './support.js';

const program = useTestChild();

test('a process that hangs is killed', { timeout: 25_000 }, async () => {
  expect(await inOwnProcess(program, { do: 'spin' })).toBeUndefined();
});

test.skipIf(process.platform === 'win32')('a run that gets no processor time still ends by the clock', async () => {
  const limit = 1000;
  const child = startByHand(program, { do: 'loop', limit });
  await once(child.stderr, 'data');
  child.kill('SIGSTOP');
  await setTimeout(4 * limit);
  child.kill('SIGCONT');
  const { stopped, milliseconds } = await json(child.stdout);
  expect(stopped).toBe('time');
  expect(milliseconds).toBeLessThan(limit);
});
