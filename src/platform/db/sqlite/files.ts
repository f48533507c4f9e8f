import { closeSync, fdatasync, fstatSync, openSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { messageOf } from '../../host-error.js';
import { codeOf, isDamage, RESTORE } from './errors.js';
import { Turns } from './turns.js';
import { UpkeepThread } from './upkeep-thread.js';

const syncData = promisify(fdatasync);

const inodeOf = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * The files of an open SQLite database: it syncs them off the main thread, and notices when they can no longer be
 * trusted. SQLite itself would go on writing into a deleted file, and reading a damaged one from its cache.
 */
export class DatabaseFiles {
  /** Only the -wal file may be opened here: closing either of the others would drop SQLite's locks on it. */
  private readonly wal: number;
  private readonly inodes: [path: string, inode: bigint | undefined][];
  private readonly thread: UpkeepThread;
  /** Held for each job of the thread, so that a checkpoint's changes are not taken for another program's. */
  private readonly upkeep = new Turns();
  private trusted: { mainFile: string; walSize: number };
  /** Once set, it stays until a restart. */
  private fault: Error | undefined;

  /** `path` has no symbolic link in it, since SQLite keeps the other files beside the real one. */
  constructor(private readonly path: string) {
    this.wal = openSync(`${path}-wal`, 'r+');
    this.inodes = [path, `${path}-wal`, `${path}-shm`].map((file) => [file, inodeOf(file)]);
    this.thread = new UpkeepThread(path);
    this.trusted = this.look();
  }

  get walSize(): number {
    return fstatSync(this.wal).size;
  }

  /** Returns the error to throw for one of SQLite's, and remembers it if it means that data may be lost. */
  explain(error: unknown): unknown {
    if (isDamage(error)) return this.distrust(`is damaged (${messageOf(error)}). ${RESTORE}`);
    return codeOf(error) === 'SQLITE_IOERR_FSYNC' ? this.failedSync(error) : error;
  }

  /** Puts every commit so far on the disk, in files that a restart would find. On macOS, Node's sync is a full one. */
  async sync(): Promise<void> {
    if (this.fault) throw this.fault;
    await syncData(this.wal).catch((error) => this.failedSync(error));
    await this.verify();
  }

  /** Costs a few `stat` calls, unless another program has changed the files. Then it reads them whole. */
  async verify(): Promise<void> {
    if (!this.hasChanged()) return;
    await this.upkeep.take();
    await this.inspect().finally(() => this.upkeep.pass());
  }

  /** Says whether the -wal file could be emptied. */
  async checkpoint(): Promise<boolean> {
    await this.upkeep.take();
    try {
      await this.inspect();
      return await this.thread.run('checkpoint').finally(() => {
        this.trusted = this.look();
      });
    } catch (error) {
      throw this.explain(error);
    } finally {
      this.upkeep.pass();
    }
  }

  async close(): Promise<void> {
    await this.upkeep.take();
    this.fault ??= new Error(`The database ${this.path} is closed.`);
    this.thread.end();
    closeSync(this.wal);
    this.upkeep.pass();
  }

  private look(): DatabaseFiles['trusted'] {
    const { size, mtimeNs } = statSync(this.path, { bigint: true });
    return { mainFile: `${size} ${mtimeNs}`, walSize: this.walSize };
  }

  /** Between checkpoints, the main file stays as it is and the -wal file only grows. */
  private hasChanged(): boolean {
    if (this.fault) throw this.fault;
    const [gone] = this.inodes.find(([file, inode]) => inodeOf(file) !== inode) ?? [];
    if (gone) throw this.distrust(`is not whole: ${gone} was deleted, moved or replaced while in use. ${RESTORE}`);
    const now = this.look();
    if (now.mainFile !== this.trusted.mainFile || now.walSize < this.trusted.walSize) return true;
    this.trusted = now;
    return false;
  }

  /** A change may be damage, or only the checkpoint of another process. */
  private async inspect(): Promise<void> {
    if (!this.hasChanged()) return;
    const before = this.look();
    const fault = await this.thread.run('faultAt');
    if (fault) throw this.distrust(`${fault}. ${RESTORE}`);
    this.trusted = before;
  }

  /** The system may have dropped what it could not write, so a later sync that succeeds proves nothing. */
  private failedSync(error: unknown): Error {
    return this.distrust(
      `could not be written to the disk (${messageOf(error)}). Check the disk, then restart the bot.`,
    );
  }

  private distrust(why: string): Error {
    this.fault ??= new Error(`The database ${this.path} ${why}`);
    return this.fault;
  }
}
