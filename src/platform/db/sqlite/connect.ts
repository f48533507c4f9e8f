import Sqlite from 'better-sqlite3';
import { HostError, messageOf } from '../../host-error.js';

/** Checks that better-sqlite3's binary loads, by opening a database in memory, which can fail for no other reason. */
export function requireBinary(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (error) {
    throw new HostError(
      `The binary of better-sqlite3 is missing, or was built for another Node version or machine. This is Node ${process.version} on ${process.platform}-${process.arch}. In the bot’s folder, with this Node, run: npm rebuild better-sqlite3\nThe cause: ${messageOf(error).split('\n', 4).join(' ')}`,
    );
  }
}

/** Opens a file that exists. On macOS a plain sync stops at the drive's cache, so every connection asks for full ones. */
export function connect(path: string, options: Sqlite.Options = {}): Sqlite.Database {
  const file = new Sqlite(path, { fileMustExist: true, ...options });
  file.pragma('fullfsync = on');
  file.pragma('checkpoint_fullfsync = on');
  return file;
}
