import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { PROGRAM } from '../../support/bot-process.js';

export function program(args: string[], input = '') {
  const [cwd, TMPDIR] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'keypad-try-')));
  onTestFinished(() => {
    for (const folder of [cwd, TMPDIR]) rmSync(folder, { recursive: true });
  });
  const result = spawnSync(process.execPath, [PROGRAM, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    env: { TMPDIR, TZ: 'UTC' },
  });
  expect(readdirSync(cwd)).toEqual([]);
  return result;
}
