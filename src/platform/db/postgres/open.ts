import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import pg from 'pg';
import { HostError, messageOf } from '../../host-error.js';
import { PASSWORD_ENCODING } from '../address.js';
import { createDriver } from '../driver.js';
import { describeMigration, migrate } from '../migrate.js';
import type { Tables } from '../schema.js';
import type { Storage } from '../storage.js';
import { PostgresEngine } from './engine.js';
import { explainFailure } from './errors.js';

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = sql`set local statement_timeout = 0; select pg_advisory_xact_lock(67256)`;

/** As pg reads the address, which includes any certificate files that it names. */
function nameOf(url: string): string {
  try {
    const { host, port, database } = new pg.Client(url);
    return `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch (error) {
    const fix = error instanceof URIError ? PASSWORD_ENCODING : 'Check the parameters at its end.';
    throw new HostError(`Could not use the PostgreSQL address: ${messageOf(error)}. ${fix}`);
  }
}

export async function openPostgres(url: string): Promise<Storage> {
  const name = nameOf(url);
  const engine = new PostgresEngine(url);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => createDriver(engine),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
  const found = await migrate(db, { lock: MIGRATION_LOCK }).catch(async (error) => {
    await db.destroy();
    throw explainFailure(`open ${name}`, error);
  });
  engine.cutSilentConnections();
  return {
    db,
    name,
    isNew: found === 0,
    migration: describeMigration(found),
    async check() {
      try {
        await db.selectFrom('schema_version').selectAll().execute();
      } catch (error) {
        throw explainFailure(`read ${name}`, error);
      }
    },
    // The bot cannot reach PostgreSQL's files. The server's own vacuum and checkpoints remove deleted data in time.
    scrub: async () => {},
    backUpDaily: async () => undefined,
  };
}
