import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { HostError, messageOf } from '../host-error.js';
import { isPostgres } from './address.js';
import { hasAutomaticName } from './sqlite/backup-folder.js';
import { requireBinary } from './sqlite/connect.js';
import { codeOf, explainOpenFailure } from './sqlite/errors.js';
import { snapshot } from './sqlite/snapshot.js';
import { faultAt } from './sqlite/upkeep.js';

/** Refuses to copy from anything but a sound SQLite database of the bot's. `otherwise` is the advice for PostgreSQL. */
export function requireSqliteFile(url: string, otherwise: string): void {
  if (isPostgres(url)) throw new HostError(`DATABASE_URL names a PostgreSQL database. ${otherwise}`);
  const path = resolve(url);
  requireBinary();
  let fault: string | undefined;
  try {
    fault = faultAt(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT')
      throw new HostError(`There is no database at ${path}. Run this where the bot runs, or set DATABASE_URL.`);
    throw new HostError(explainOpenFailure(path, error).message);
  }
  if (fault)
    throw new HostError(`Nothing was copied: ${path} ${fault}. Check DATABASE_URL, and keep your earlier backups.`);
}

/** `keypad-bot backup`: one consistent moment of the database, as a single file. The bot can keep running. */
export function backup(url: string, target: string): string {
  requireSqliteFile(url, 'Back it up with pg_dump.');
  if (existsSync(target)) throw new HostError(`${target} exists already. Choose another name, or delete it first.`);
  if (hasAutomaticName(target)) {
    throw new HostError(
      `${target} is named like an automatic backup, which the bot deletes in time. Choose another name.`,
    );
  }
  try {
    snapshot(url, target);
  } catch (error) {
    throw new HostError(`Could not back up ${url} to ${target}: ${messageOf(error)}.`);
  }
  return `Backed up ${url} to ${target}.`;
}
