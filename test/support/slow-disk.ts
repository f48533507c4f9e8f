import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installed } from './programs.js';

const SOURCE = fileURLToPath(new URL('./slow-disk.c', import.meta.url));

/** Compiled once for each version of its source, into a folder that PostgreSQL's user can read too. */
function library() {
  const version = createHash('sha256').update(readFileSync(SOURCE)).digest('hex').slice(0, 16);
  const path = join(tmpdir(), `keypad-slow-disk-${process.getuid()}-${version}.so`);
  if (!existsSync(path)) {
    const partial = `${path}.${process.pid}`;
    execFileSync(installed('cc'), ['-shared', '-fPIC', '-o', partial, SOURCE, '-ldl']);
    renameSync(partial, path);
  }
  return path;
}

/** The environment for a process whose every fsync and fdatasync takes this much longer. Linux only. */
export function slowDisk(milliseconds: number) {
  // With io_uring, Node would sync without calling the C library.
  return { LD_PRELOAD: library(), SLOW_DISK_MS: String(milliseconds), UV_USE_IO_URING: '0' };
}

/** A slow disk whose syncs a test can count, hold and fail. */
export class WatchedDisk {
  env;
  private folder = mkdtempSync(join(tmpdir(), 'keypad-disk-'));

  constructor(milliseconds = 0) {
    chmodSync(this.folder, 0o755);
    this.switchOn('syncs');
    chmodSync(join(this.folder, 'syncs'), 0o666);
    this.env = { ...slowDisk(milliseconds), SLOW_DISK_FOLDER: this.folder };
  }

  /** The thread of each sync begun so far: 'main' or 'other'. */
  get syncs() {
    return readFileSync(join(this.folder, 'syncs'), 'utf8').split('\n').slice(0, -1);
  }

  /** Syncs that begin from now on do not end until `release`. */
  hold() {
    this.switchOn('hold-a');
  }

  /** Lets the syncs that are held end, and holds those that begin later. */
  releaseEarlier() {
    renameSync(join(this.folder, 'hold-a'), join(this.folder, 'hold-b'));
  }

  /** Syncs end in an I/O error until `release`. */
  fail() {
    this.switchOn('fail');
  }

  release() {
    for (const name of ['hold-a', 'hold-b', 'fail']) rmSync(join(this.folder, name), { force: true });
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }

  private switchOn(name: string) {
    writeFileSync(join(this.folder, name), '');
  }
}
