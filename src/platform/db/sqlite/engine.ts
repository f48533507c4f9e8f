import { realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import type { CompiledQuery, QueryResult } from 'kysely';
import { messageOf } from '../../host-error.js';
import { SECOND } from '../../time.js';
import type { Sync } from '../commit-groups.js';
import type { Engine, Transaction } from '../driver.js';
import { Checkpoints } from './checkpoints.js';
import { codeOf } from './errors.js';
import { DatabaseFiles } from './files.js';
import { Turns } from './turns.js';
import { startWal } from './upkeep.js';

const LOCK_PATIENCE = 10 * SECOND;
const MOST_STATEMENTS = 300;

/** While another process holds a lock, this waits without blocking the event loop, as SQLite's own waiting would. */
export async function patiently<Result>(
  work: () => Result | Promise<Result>,
  since = performance.now(),
): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() - since > LOCK_PATIENCE) throw error;
      await sleep(5);
    }
  }
}

/** One connection, on the main thread. Writers take turns, and a reader waits only for a transaction under way. */
export class SqliteEngine implements Engine {
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly writers = new Turns();
  /** Set while a transaction is open, and resolved at its end. */
  private transactionEnd: Promise<void> | undefined;
  /** Unset in memory, and while the database is being opened, when SQLite does its own syncs. */
  private disk: { files: DatabaseFiles; checkpoints: Checkpoints } | undefined;

  constructor(
    private readonly file: Sqlite.Database,
    private readonly useLock: Sqlite.Database | undefined,
  ) {}

  /**
   * From here on SQLite never waits for the disk on this thread. NORMAL differs from FULL only in not syncing the -wal
   * file at each commit, which `prepareSync` makes up for.
   */
  async takeOverSyncs(): Promise<void> {
    for (const pragma of ['journal_mode = wal', 'synchronous = normal', 'wal_autocheckpoint = 0']) {
      await patiently(() => this.file.pragma(pragma));
    }
    await patiently(() => startWal(this.file));
    const files = new DatabaseFiles(realpathSync(this.file.name));
    this.disk = { files, checkpoints: new Checkpoints(files, this.writers) };
  }

  read<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return patiently(async () => {
      while (this.transactionEnd) await this.transactionEnd;
      return this.run<Row>(sql, parameters);
    });
  }

  async begin(): Promise<Transaction> {
    const since = performance.now();
    await this.writers.take();
    try {
      // Check the files before writing. The sync checks them too, but by then this write could have hidden that the
      // -wal file was truncated.
      await this.verify();
      return await patiently(() => this.beginNow(), since);
    } catch (error) {
      this.writers.pass();
      throw error;
    }
  }

  async prepareSync(): Promise<Sync> {
    return async () => {
      await this.disk?.files.sync();
      this.disk?.checkpoints.afterSync();
    };
  }

  async verify(): Promise<void> {
    await this.disk?.files.verify();
  }

  /** Only a write shows that the disk is full. This one changes nothing, and so needs no sync. */
  async tryWriting(): Promise<void> {
    const transaction = await this.begin();
    try {
      startWal(this.file);
      await transaction.commit();
    } catch (error) {
      await transaction.rollback();
      const cause = `Could not write to ${this.file.name}: ${messageOf(error)}. Check that the disk has room.`;
      throw this.disk?.files.explain(Object.assign(new Error(cause), { code: codeOf(error) })) ?? error;
    }
  }

  async emptyWal(): Promise<void> {
    await this.disk?.checkpoints.now();
  }

  async close(): Promise<void> {
    this.disk?.checkpoints.stop();
    await this.writers.take();
    await this.disk?.files.close();
    this.file.close();
    this.useLock?.close();
    this.writers.pass();
  }

  private beginNow(): Transaction {
    // It takes the write lock at once: a transaction that has already read cannot wait for it.
    this.run('begin immediate');
    let hasEnded = false;
    let wakeReaders: () => void;
    this.transactionEnd = new Promise((resolve) => {
      wakeReaders = resolve;
    });
    const end = (): void => {
      hasEnded = true;
      this.transactionEnd = undefined;
      wakeReaders();
      this.writers.pass();
    };
    // On a full disk SQLite rolls back by itself.
    const isOpen = (): boolean => !hasEnded && this.file.inTransaction;
    return {
      execute: async ({ sql, parameters }) => {
        if (!isOpen()) throw new Error('The transaction has ended');
        return this.run(sql, parameters);
      },
      commit: async () => {
        await patiently(() => this.run('commit'));
        end();
      },
      rollback: async () => {
        try {
          if (isOpen()) this.run('rollback');
        } finally {
          if (!hasEnded) end();
        }
      },
    };
  }

  private run<Row>(text: string, parameters: readonly unknown[] = []): QueryResult<Row> {
    try {
      if (this.statements.size > MOST_STATEMENTS) this.statements.clear();
      const statement = this.statements.get(text) ?? this.file.prepare(text);
      this.statements.set(text, statement);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      throw this.disk?.files.explain(error) ?? error;
    }
  }
}
