import type { Db } from '../platform/db/schema.js';
import type { Suggestion } from '../platform/interactions/options.js';
import { Refusal } from '../platform/interactions/refusal.js';
import type { Request } from '../platform/interactions/request.js';
import { SECOND, within } from '../platform/time.js';
import { chosenZoneOf } from '../records/servers.js';

// A command and its autocomplete read typed text by the same function, so what is shown is what will happen.

/** A value, or the message that refuses the text. `isUnread` means that nothing at all could be made of it. */
export type Reading<Value> = { value: Value; refusal?: undefined } | { refusal: string; isUnread?: boolean };

/** The longest text that these options take, which is also the longest that Discord lets a suggestion be. */
export const LONGEST = 100;

export function valueOrRefuse<Value>(reading: Reading<Value>): Value {
  if (reading.refusal !== undefined) throw new Refusal(reading.refusal);
  return reading.value;
}

/**
 * Shows how `typed` was read, or why it will be refused. Picking a warning sends the text as it is, for the whole
 * message. Text that cannot be read at all gets nothing, since it is most likely still being typed.
 */
export function shownReading<Value>(
  typed: string,
  reading: Reading<Value>,
  show: (value: Value) => Suggestion[],
): Suggestion[] {
  if (reading.refusal === undefined) return show(reading.value);
  const cause = reading.refusal.replace(/\. .*/s, '').replaceAll('`', '');
  return reading.isUnread ? [] : [{ name: `⚠️ ${cause}`, value: typed }];
}

/** Autocomplete cannot be deferred, and is of little use once the member has typed on. */
export const PATIENCE = SECOND / 2;

/** Gives `{ zone }`, with no zone if the server has chosen none. Gives undefined if the database is too slow. */
export async function zoneInTime(db: Db, { guildId }: Request): Promise<{ zone: string | undefined } | undefined> {
  if (!guildId) return { zone: undefined };
  return await within(
    PATIENCE,
    chosenZoneOf(db, guildId).then((zone) => ({ zone })),
  );
}
