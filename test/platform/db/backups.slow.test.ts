import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../src/platform/time.js';
import { installed } from '../../support/programs.js';
import { WatchedDisk } from '../../support/slow-disk.js';
import { until } from '../../support/until.js';
import { emptyWorld } from '../../support/world.js';
import { afterKill, formatOf, inBackups, onLinux, REPLACED, SAMPLE, SQLITE, serversIn } from './backup-helpers.js';

test.runIf(existsSync('.git'))('git ignores databases and backups wherever the docs put them', () => {
  const paths = ['data/keypad.db', 'backups/2027-01-04.db', '2027-01-04.db', 'keypad.db-wal', 'keypad.db-lock'];
  expect(execFileSync(installed('git'), ['check-ignore', ...paths], { encoding: 'utf8' })).toBe(
    `${paths.join('\n')}\n`,
  );
});

test.runIf(onLinux)('a restore that is killed at any of its syncs has lost nothing', async () => {
  const world = await afterKill();
  const path = world.database.url;
  const before = ['', '-wal'].map((ending) => [path + ending, readFileSync(path + ending)]);
  for (let syncs = 1, code = null; code === null; syncs++) {
    for (const [file, bytes] of before) writeFileSync(file, bytes);
    rmSync(inBackups(world), { recursive: true, force: true });
    const disk = new WatchedDisk(20);
    const program = world.spawn(disk.env, ['restore', SAMPLE]);
    await until(() => disk.syncs.length >= syncs || !program.isRunning);
    code = await program.kill();
    disk.remove();
    expect(serversIn(formatOf(path) === 4 ? inBackups(world, REPLACED) : path)).toEqual([world.guild.id]);
  }
  expect(formatOf(path)).toBe(4);
});

test.runIf(onLinux)('daily backups hold up no reply while they wait for the disk', async () => {
  const disk = new WatchedDisk();
  const world = await emptyWorld(SQLITE);
  onTestFinished(() => disk.remove());
  const bot = await world.spawn(disk.env).ready();
  const syncsAtStart = disk.syncs.length;
  await world.jump(MINUTE);
  await until(() => bot.said(/^Backed up/)[0]);
  expect(new Set(disk.syncs.slice(syncsAtStart))).toEqual(new Set(['other']));
});
