import { existsSync } from 'node:fs';
import { HostError, messageOf } from '../../host-error.js';
import { BackupFolder, dateOf } from './backup-folder.js';
import { snapshotIfRoom } from './snapshot.js';
import { UpkeepThread } from './upkeep-thread.js';

/** Returns the backup's path. Nothing is being served yet, so it can run on the main thread. */
export function backUpBeforeMigration(path: string, format: number): string {
  const folder = new BackupFolder(path);
  try {
    folder.create();
    const target = folder.newPath(`format${format}`);
    snapshotIfRoom(path, target);
    return target;
  } catch (error) {
    throw new HostError(
      `${path} was not migrated, because it could not first be backed up into ${folder.path}: ${messageOf(error)}. Mend that, or make a backup elsewhere and start once with BACKUP_DAYS=0.`,
    );
  }
}

/** Makes this day's backup if there is none, and resolves with its path. Then the oldest ones go. */
export async function backUpDaily(path: string, now: number, days: number): Promise<string | undefined> {
  const folder = new BackupFolder(path);
  const today = dateOf(now);
  const target = folder.dailyPath(today);
  const isDue = !existsSync(target);
  folder.create();
  folder.removeUnfinished();
  // Also beforehand, so that lowering BACKUP_DAYS makes room on a disk that has none for this backup.
  folder.prune(today, days);
  if (isDue) {
    // Use a thread of its own. Writers wait for the checkpoints' thread, so a backup there would block them.
    const thread = new UpkeepThread(path);
    await thread.run('snapshotIfRoom', target).finally(() => thread.end());
  }
  folder.prune(today, days);
  return isDue ? target : undefined;
}
