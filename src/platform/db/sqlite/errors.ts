import { HostError, messageOf } from '../../host-error.js';

export const RESTORE = 'Stop the bot, and restore a backup.';

export function codeOf(error: unknown): string {
  return (error as { code?: string }).code ?? '';
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(codeOf(error));
}

/** A lock that another process holds, or a disk that is full or failing. */
const PASSING = /^(SQLITE_(BUSY|LOCKED|PROTOCOL|FULL|IOERR)|ENOSPC|EIO)/;

/** A HostError with the fix if only the host can mend the cause, or else a plain Error: a later try may work. */
export function explainOpenFailure(path: string, error: unknown): Error {
  if (error instanceof HostError) return error;
  const failure = `Could not open ${path}: ${messageOf(error)}.`;
  if (isDamage(error)) return new HostError(`${failure} If DATABASE_URL names the right file, restore a backup.`);
  if (PASSING.test(codeOf(error))) {
    return new Error(`${failure} Check that the disk has room, and that nothing else holds the file.`);
  }
  return new HostError(
    `${failure} Check that DATABASE_URL names a SQLite file, or a new one, in a folder that can be written to. If the file exists, run this as the user who owns it.`,
  );
}
