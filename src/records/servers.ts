import type { Language } from '../i18n/language.js';
import type { Db } from '../platform/db/schema.js';
import type { Member, Request } from '../platform/interactions/request.js';
import { serverOf } from '../platform/interactions/server.js';

/** Records the request's server and returns its id. Its row stays locked, so changes to one server take turns. */
export async function saveServer(tx: Db, request: Request): Promise<string> {
  const guild_id = serverOf(request);
  const present = { bot_id: request.interaction.application_id, removed_at: null };
  await tx
    .insertInto('servers')
    .values({ guild_id, ...present })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(present))
    .execute();
  return guild_id;
}

export async function setLanguage(tx: Db, guildId: string, language: Language): Promise<void> {
  await tx.updateTable('servers').set({ language }).where('guild_id', '=', guildId).execute();
}

/** Keeps names current, so that boards need no look-up and outlive a member's leaving. It locks their rows too. */
export async function saveMembers(tx: Db, guildId: string, members: readonly Member[]): Promise<void> {
  const rows = members.map(({ userId, userName }) => ({ guild_id: guildId, user_id: userId, name: userName }));
  await tx
    .insertInto('members')
    // One order everywhere, so that two transactions cannot each wait for a row that the other holds.
    .values(rows.sort((a, b) => (a.user_id < b.user_id ? -1 : 1)))
    .onConflict((conflict) =>
      conflict.columns(['guild_id', 'user_id']).doUpdateSet((eb) => ({ name: eb.ref('excluded.name') })),
    )
    .execute();
}

/** A server has no language until an organiser has set something up. */
export async function languageOfServer(db: Db, guildId: string, otherwise: Language = 'en'): Promise<Language> {
  const server = await db.selectFrom('servers').select('language').where('guild_id', '=', guildId).executeTakeFirst();
  return server?.language ?? otherwise;
}

/** A server without a daily challenge has named no zone. */
export async function chosenZoneOf(db: Db, guildId: string): Promise<string | undefined> {
  const schedule = await db
    .selectFrom('schedules')
    .select('timezone')
    .where('guild_id', '=', guildId)
    .executeTakeFirst();
  return schedule?.timezone;
}

export async function zoneOfServer(db: Db, guildId: string): Promise<string> {
  return (await chosenZoneOf(db, guildId)) ?? 'UTC';
}

export async function hasRemovedBot(db: Db, guildId: string): Promise<boolean> {
  const server = await db.selectFrom('servers').select('removed_at').where('guild_id', '=', guildId).executeTakeFirst();
  return Boolean(server?.removed_at);
}
