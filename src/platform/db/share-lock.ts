import { PostgresIntrospector, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from './schema.js';

/**
 * Keeps the rows that a query reads from changing until its transaction ends. Any number of transactions can hold
 * them so at once. SQLite has no such clause and needs none, since it runs one transaction at a time.
 */
export function withShareLock<Table extends keyof Tables, Row>(
  tx: Db,
  query: SelectQueryBuilder<Tables, Table, Row>,
): SelectQueryBuilder<Tables, Table, Row> {
  return tx.introspection instanceof PostgresIntrospector ? query.forShare() : query;
}
