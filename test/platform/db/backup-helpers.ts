import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { setUpDaily } from '../../support/play.js';
import { emptyWorld } from '../../support/world.js';

export const SQLITE = { at: '2027-01-10T08:00Z', postgres: false };
export const SAMPLE = resolve('test/fixtures/format-4.db');
export const onLinux = process.platform === 'linux';

export const inBackups = (world, name = '') => join(world.folder, 'backups', name);
export const REPLACED = 'auto-2027-01-10-replaced-1-keypad.db';

export function column(path: string, query: string) {
  const file = new Sqlite(path, { fileMustExist: true });
  const values = file.prepare(query).pluck().all();
  file.close();
  return values;
}
export const formatOf = (path) => column(path, 'select version from schema_version')[0];
export const serversIn = (path) => column(path, 'select guild_id from servers');

/** A bot that was killed with one server's set-up still in its -wal file. */
export async function afterKill() {
  const world = await emptyWorld(SQLITE);
  const bot = await world.spawn().ready();
  await setUpDaily(world, 'time:9:00 timezone:Asia/Seoul');
  await bot.kill();
  return world;
}
