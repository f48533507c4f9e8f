import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStorage } from '../../../src/platform/db/open.js';
import { HostError } from '../../../src/platform/host-error.js';
import { useEverything } from '../../support/busy-server.js';
import { healthy, hosting } from '../../support/hosting.js';
import { textOf } from '../../support/member.js';
import { installed } from '../../support/programs.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';
import { isInFiles, opened, SQLITE } from './sqlite-helpers.js';

test('if a backup is reading during an erasure, the name leaves the files when it is done', async () => {
  const world = await startWorld(SQLITE);
  const [member] = await useEverything(world);
  const reader = new Sqlite(world.database.url);
  reader.exec('begin; select * from members');
  expect(textOf(await member.press(await member.run('/mydata erase'), 0))).toContain('Erased');
  expect(isInFiles(world.database.url, '민수')).toBe(true);
  reader.close();
  await until(() => !isInFiles(world.database.url, '민수'));
});

test.runIf(process.platform === 'linux')('the first health check on a full disk fails', async () => {
  const { bot, health } = await hosting({ postgres: false });
  const limitFiles = (size) => execFileSync(installed('prlimit'), ['--pid', String(bot.child.pid), `--fsize=${size}:`]);
  await healthy(health);
  limitFiles(0);
  expect((await health()).status).toBe(503);
  await until(() => bot.output.includes('Check that the disk has room'));
  limitFiles('unlimited');
  await healthy(health);
});

test.each([
  ['missing', undefined],
  ['made for another machine', 'not a binary'],
])('a better-sqlite3 binary that is %s is named, with its fix', async (_name, binary) => {
  const world = await emptyWorld(SQLITE);
  const inCopy = (path) => join(world.folder, path);
  const library = 'node_modules/better-sqlite3';
  for (const path of ['dist', 'package.json', `${library}/lib`, `${library}/package.json`]) {
    cpSync(path, inCopy(path), { recursive: true });
  }
  for (const name of readdirSync('node_modules').filter((name) => name !== 'better-sqlite3')) {
    symlinkSync(resolve('node_modules', name), inCopy(`node_modules/${name}`));
  }
  mkdirSync(inCopy(`${library}/build`));
  if (binary) writeFileSync(inCopy(`${library}/build/better_sqlite3.node`), binary);
  copyFileSync('test/fixtures/format-4.db', world.database.url);
  for (const args of [['start'], ['backup', 'copy.db'], ['restore', 'keypad.db']]) {
    const program = world.spawn({}, args, [inCopy('dist/main.js')]);
    expect(await program.exited).toBe(1);
    expect(program.output).toContain('npm rebuild better-sqlite3');
    expect(program.output).not.toContain('DATABASE_URL');
  }
});

test('a file that stays locked is a fault that may pass', async () => {
  const world = await emptyWorld(SQLITE);
  const holder = new Sqlite(world.database.url).exec('begin exclusive');
  const failure = await openStorage(world.database.url).catch((error) => error);
  expect([failure instanceof HostError, failure.message]).toEqual([false, expect.stringContaining('is locked')]);
  holder.close();
  expect((await opened(world.database.url)).isNew).toBe(true);
});
