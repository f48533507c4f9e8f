import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { openGuest } from '../../src/sandbox/guest.js';

export function guestOf(language, code) {
  const guest = openGuest(language, code);
  onTestFinished(() => guest.close());
  return {
    load: (names = ['solution']) => guest.load(names, '', 20_000),
    call: (values = [], { name = 'solution', limit = 20_000 } = {}) =>
      guest.run({ entry: { name, arguments: values }, input: '' }, limit),
    script: (input = '') => guest.run({ input }, 20_000),
  };
}

/** Builds child.ts into dist/ for one test file, and gives the program's name. */
export function useTestChild() {
  const program = `test-child-${randomUUID()}`;
  const outfile = `dist/${program}.js`;
  beforeAll(() => {
    buildSync({ entryPoints: ['test/sandbox/child.ts'], outfile, bundle: true, format: 'esm', platform: 'node' });
  });
  afterAll(() => rmSync(outfile));
  return program;
}

/** Starts the test's child as the bot would not: with no flags or timer, and with its standard error open. */
export function startByHand(program, job) {
  const child = spawn(process.execPath, [`dist/${program}.js`]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.write(`${JSON.stringify(job)}\n`);
  return child;
}
