import * as z from 'zod';
import { groupText } from '../i18n/group.js';
import type { Language } from '../i18n/language.js';
import type { Db } from '../platform/db/schema.js';
import { action } from '../platform/interactions/action.js';
import { type Button, button } from '../platform/messages/components.js';

// What the daily challenge needs of the study group.

export const joinGroup = action('join', z.tuple([]));

export function joinButton(language: Language): Button {
  return button(joinGroup.id(), groupText[language].joinLabel);
}

/** Has the next tick work out afresh when the group's reminder and summary are due. Call it when that may have moved. */
export async function wakeGroup(tx: Db, guildId: string): Promise<void> {
  await tx.updateTable('study_groups').set({ check_at: 0 }).where('guild_id', '=', guildId).execute();
}
