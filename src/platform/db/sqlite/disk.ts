import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** The endings of the files that hold a database's data. The -shm file is only an index, which SQLite can rebuild. */
export const DATA_ENDINGS = ['-wal', '-journal', ''];
export const ENDINGS = ['-shm', ...DATA_ENDINGS];

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export const dataSizeOf = (path: string): number => DATA_ENDINGS.reduce((sum, end) => sum + sizeOf(path + end), 0);

export function removeDatabase(path: string): void {
  for (const ending of ENDINGS) rmSync(path + ending, { force: true });
}

/** Takes away everyone's rights but the owner's. */
export function keepPrivate(path: string): void {
  try {
    chmodSync(path, statSync(path).mode & 0o700);
  } catch {
    // The file may not exist, and some disks, such as FAT ones, have no rights to set.
  }
}

/** What root makes, as under sudo, must still open for the bot's own user. */
function giveToOwnerOf(model: string, path: string): void {
  try {
    const { uid, gid } = statSync(model);
    chownSync(path, uid, gid);
  } catch {
    // Only root can give a file away.
  }
}

/** Makes the folders that are missing, as private ones. By default they go to the owner of the one that they are in. */
export function ensureFolder(path: string, ownedLike?: string): void {
  const first = mkdirSync(path, { recursive: true, mode: 0o700 });
  if (!first) return;
  for (const name of ['', ...readdirSync(first, { recursive: true, encoding: 'utf8' })]) {
    giveToOwnerOf(ownedLike ?? dirname(first), join(first, name));
  }
}

/** Makes an empty, private file if there is none. Returns its path with no symbolic link in it. */
export function ensureFile(path: string, ownedLike?: string): string {
  if (!existsSync(path)) {
    ensureFolder(dirname(path), ownedLike);
    closeSync(openSync(path, 'a', 0o600));
    giveToOwnerOf(ownedLike ?? dirname(path), path);
  }
  return realpathSync(path);
}

function sync(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Windows cannot sync a folder. */
export function syncFolderOf(path: string): void {
  if (process.platform !== 'win32') sync(dirname(path), 'r');
}

/** Gives a finished file its name, so that even after a power cut the name never stands for half a file. */
export function publish(partial: string, target: string): void {
  sync(partial, 'r+');
  renameSync(partial, target);
  syncFolderOf(target);
}
