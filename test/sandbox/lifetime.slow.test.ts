import { expect, test } from 'vitest';
import { inOwnProcess } from '../../src/sandbox/process.js';
import { useTestChild } from './support.js';

const program = useTestChild();

test('a process that hangs is killed', { timeout: 25_000 }, async () => {
  expect(await inOwnProcess(program, { do: 'spin' })).toBeUndefined();
});
