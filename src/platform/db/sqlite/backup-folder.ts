import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensureFolder, keepPrivate } from './disk.js';

/** The date, the reason, and the database's own name, as in auto-2027-01-04-daily-keypad.db. */
const AUTOMATIC = /^auto-(\d{4}-\d\d-\d\d)-(daily|(?:format\d+|replaced)-\d+)-(.+)$/;
/** What may follow the database's name: SQLite's companions, and the mark of a copy that is not finished. */
const ENDING = /^((\.\d+)?\.partial)?(-wal|-shm|-journal)?$/;

export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const hasAutomaticName = (path: string): boolean => AUTOMATIC.test(basename(path));

interface Entry {
  path: string;
  date: string;
  reason: string;
  ending: string;
}

/** The names and lifetimes of one database's automatic backups. It never touches a file with any other name. */
export class BackupFolder {
  readonly path: string;

  constructor(private readonly database: string) {
    this.path = join(dirname(database), 'backups');
  }

  create(): void {
    ensureFolder(this.path, this.database);
    keepPrivate(this.path);
  }

  dailyPath(date: string): string {
    return this.pathFor(date, 'daily');
  }

  /**
   * A free path for a new backup. It is dated no earlier than the latest daily backup, in case the host's clock is
   * behind.
   */
  newPath(reason: `format${number}` | 'replaced'): string {
    const latest = Math.max(Date.now(), ...this.dailyDates().map(Date.parse));
    return this.freePath(dateOf(latest), reason);
  }

  /** Deletes what a crash left of a copy. */
  removeUnfinished(): void {
    for (const { path, ending } of this.entries()) if (ending.includes('.partial')) rmSync(path, { force: true });
  }

  /**
   * A backup goes once `days` later days have theirs. Counting backups, and not the time that has passed, means that
   * neither a wrong clock nor a long stop can take them all.
   */
  prune(today: string, days: number): void {
    const dates = this.dailyDates().filter((date) => date <= today);
    for (const { path, date, reason, ending } of this.entries()) {
      if (dates.filter((later) => later > date).length >= days) rmSync(path, { force: true });
      // A backup dated in the future, by a wrong clock, would be kept for years, so give it today's date. Its -wal and
      // other side files are renamed first, and so get the same new name.
      else if (date > today && reason !== 'daily')
        renameSync(path, this.freePath(today, reason.replace(/-\d+$/, '')) + ending);
    }
  }

  private pathFor(date: string, reason: string): string {
    return join(this.path, `auto-${date}-${reason}-${basename(this.database)}`);
  }

  private freePath(date: string, reason: string): string {
    for (let serial = 1; ; serial++) {
      const path = this.pathFor(date, `${reason}-${serial}`);
      if (!existsSync(path)) return path;
    }
  }

  private dailyDates(): string[] {
    return this.entries().flatMap(({ date, reason, ending }) => (reason === 'daily' && !ending ? [date] : []));
  }

  private entries(): Entry[] {
    const own = basename(this.database);
    const names = existsSync(this.path) ? readdirSync(this.path).sort().reverse() : [];
    return names.flatMap((name) => {
      const [, date = '', reason = '', rest = ''] = AUTOMATIC.exec(name) ?? [];
      const ending = rest.slice(own.length);
      return rest.startsWith(own) && ENDING.test(ending) ? [{ path: join(this.path, name), date, reason, ending }] : [];
    });
  }
}
