import { dateAt } from '../../platform/calendar/dates.js';
import type { Db, Tables } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import type { Schedule } from '../../records/schedules.js';
import { correcting } from './corrections.js';

// Fines given by hand, and payments. Whoever changes them holds the server's row.

/** Short enough for a page of an account to fit a phone. */
export const LONGEST_NOTE = 50;

export type StoredEntry = Tables['entries'];

/** A member's entries, newest first. */
export function entriesOf(db: Db, guild_id: string, user_id: string): Promise<StoredEntry[]> {
  return db
    .selectFrom('entries')
    .selectAll()
    .where((eb) => eb.and({ guild_id, user_id }))
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

/** Adds an entry under today's date. */
export async function addEntry(
  tx: Db,
  schedule: Schedule,
  request: Request,
  entry: Pick<StoredEntry, 'user_id' | 'kind' | 'amount' | 'note'>,
): Promise<void> {
  const date = dateAt(request.now, schedule.timezone);
  // This counts as a correction, because after a change of time zone today can lie in a week that is settled.
  await correcting(tx, schedule, request, { from: date, to: date, userId: entry.user_id }, async () => {
    await tx
      .insertInto('entries')
      .values({ ...entry, guild_id: schedule.guild_id, id: request.interaction.id, date })
      .execute();
  });
}

/** Returns the lines that say whose fines changed. */
export function deleteEntry(
  tx: Db,
  schedule: Schedule,
  request: Request,
  { guild_id, id, user_id, date }: StoredEntry,
): Promise<string[]> {
  return correcting(tx, schedule, request, { from: date, to: date, userId: user_id }, async () => {
    await tx
      .deleteFrom('entries')
      .where((eb) => eb.and({ guild_id, id }))
      .execute();
  });
}
