import { execFileSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { openStorage } from '../../../src/platform/db/open.js';
import { BUSY_FROM } from '../../support/busy-server.js';

export const SQLITE = { at: BUSY_FROM, postgres: false };

/** Another process touches the files, since closing one here would drop this process's SQLite locks on it. */
export const elsewhere = (code: string, ...args: string[]) =>
  execFileSync(process.execPath, ['-p', `const [, ...args] = process.argv; ${code}`, ...args], {
    encoding: 'utf8',
  }).trim();

export const isInFiles = (path: string, text: string) =>
  elsewhere("['', '-wal'].some((end) => fs.readFileSync(args[0] + end).includes(args[1])) + ''", path, text) === 'true';

export async function opened(path: string) {
  const storage = await openStorage(path);
  onTestFinished(() => storage.db.destroy());
  return storage;
}
