import type { Socket } from 'node:net';
import type { CompiledQuery, QueryResult } from 'kysely';
import pg from 'pg';
import { SECOND } from '../../time.js';
import type { Sync } from '../commit-groups.js';
import type { Engine, Transaction } from '../driver.js';

// Times and counts fit a JavaScript number; pg would hand them over as strings.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

// PgBouncer refuses time-outs as start-up parameters, and would hand a session's on to its other clients. So they are
// set for each transaction alone, and even a single read gets a transaction.
const BEGIN = "begin; set local statement_timeout = '10s'; set local idle_in_transaction_session_timeout = '30s'";

/**
 * Turns `synchronous_commit` on if it is off. Any other value already waits for the disk, and is kept because it also
 * holds the host's choice about standby servers.
 */
const WAIT_FOR_DISK =
  "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'";

/** A live server answers within its statement time-out. After a failover, TCP alone would wait a quarter of an hour. */
const LONGEST_SILENCE = 15 * SECOND;

function createPool(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    connectionTimeoutMillis: 10 * SECOND,
  });
  // A lost connection fails its query, which is reported there. Unheard, these events would end the process.
  const ignore = (): void => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function cutWhenSilent(pool: pg.Pool): void {
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  function cut(this: Socket): void {
    this.destroy(new Error('PostgreSQL has stopped answering'));
  }
  pool.on('acquire', (client) => socketOf(client).setTimeout(LONGEST_SILENCE, cut));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0, cut));
}

async function run<Row>(client: pg.PoolClient, { sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
  const { rows = [], rowCount } = await client.query(sql, [...parameters]);
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

async function beginOn(pool: pg.Pool, statements: string): Promise<Transaction> {
  const client = await pool.connect();
  let hasEnded = false;

  /** A connection on which this fails is in an unknown state, and is closed. That rolls back too. */
  async function control(text: string): Promise<pg.QueryResult> {
    try {
      return await client.query(text);
    } catch (error) {
      hasEnded = true;
      client.release(true);
      throw error;
    }
  }

  async function end(text: 'commit' | 'rollback'): Promise<string> {
    const { command } = await control(text);
    hasEnded = true;
    client.release();
    return command;
  }

  await control(statements);
  return {
    execute: (query) => (hasEnded ? Promise.reject(new Error('The transaction has ended')) : run(client, query)),
    async commit() {
      if ((await end('commit')) !== 'COMMIT') throw new Error('PostgreSQL rolled the transaction back after an error');
    },
    async rollback() {
      if (!hasEnded) await end('rollback').catch(() => {});
    },
  };
}

export class PostgresEngine implements Engine {
  private readonly pool: pg.Pool;
  /**
   * A pool of two for the barriers of `prepareSync`, the running one and the next, so that neither waits for a
   * connection that writers hold.
   */
  private readonly barriers: pg.Pool;

  constructor(url: string) {
    this.pool = createPool(url, 8);
    this.barriers = createPool(url, 2);
  }

  /** Call it after migrating, which may rightly take long. */
  cutSilentConnections(): void {
    for (const pool of [this.pool, this.barriers]) cutWhenSilent(pool);
  }

  async read<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const transaction = await beginOn(this.pool, BEGIN);
    try {
      const result = await transaction.execute<Row>(query);
      await transaction.commit();
      return result;
    } finally {
      await transaction.rollback();
    }
  }

  begin(): Promise<Transaction> {
    return beginOn(this.pool, `${BEGIN}; set local synchronous_commit = off`);
  }

  /**
   * Writers commit without waiting for the disk. One more transaction, the barrier, then commits and does wait,
   * which makes PostgreSQL sync its log up to that point, and so their commits too.
   *
   * The barrier begins before they commit, so a crash or failover that could lose one of them fails it too. It writes
   * an empty message to the log, because PostgreSQL does not sync for a transaction that wrote nothing.
   */
  async prepareSync(): Promise<Sync> {
    const barrier = await beginOn(
      this.barriers,
      `${BEGIN}; ${WAIT_FOR_DISK}; select pg_logical_emit_message(true, 'keypad-bot', '')`,
    );
    return () => barrier.commit();
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.end(), this.barriers.end()]);
  }
}
