import { randomInt } from 'node:crypto';
import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect } from './connect.js';
import { dataSizeOf, ensureFile, publish, removeDatabase } from './disk.js';
import { faultAt } from './upkeep.js';

const MEGABYTE = 2 ** 20;

/** An automatic backup leaves this much of the disk free, which is three times a -wal file at its largest. */
const RESERVE = 100 * MEGABYTE;

/** Writes one consistent moment of a database as a single checked file. Writers can carry on meanwhile. */
export function snapshot(path: string, target: string): void {
  const partial = ensureFile(`${target}.${randomInt(2 ** 32)}.partial`, path);
  try {
    const source = connect(path);
    try {
      source.prepare('vacuum into ?').run(partial);
    } finally {
      source.close();
    }
    const fault = faultAt(partial);
    if (fault) throw new Error(`the copy ${fault}`);
    publish(partial, target);
  } finally {
    removeDatabase(partial);
  }
}

/** A snapshot that is refused if it would take the room that the bot needs. */
export function snapshotIfRoom(path: string, target: string): void {
  const { bavail, bsize } = statfsSync(dirname(target));
  const [free, needed] = [bavail * bsize, dataSizeOf(path) + RESERVE];
  if (free < needed) {
    throw new Error(
      `the disk has ${Math.floor(free / MEGABYTE)} MB free, and needs ${Math.ceil(needed / MEGABYTE)} MB`,
    );
  }
  snapshot(path, target);
}
