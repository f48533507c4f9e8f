import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { byName } from '../../records/names.js';
import { shownName } from './names.js';
import { recordsIn } from './records.js';
import { type MemberRecord, presentSpell, type Standing, standingOf } from './tally.js';
import type { Week } from './weeks.js';

// A week's table of members, and how the status and the summary write it.

/** Leaves room for the fine on a phone's line. */
const NAME_WIDTH = 18;

/** How many members to read at once. A week of this many takes a few milliseconds. */
const AT_A_TIME = 500;

export interface TableRow extends Standing, Pick<MemberRecord, 'userId' | 'name'> {}

/** Whether any of a member's days counted. */
function hadDays({ marks }: Standing): boolean {
  return marks.some((mark) => mark !== 'notJoined' && mark !== 'notDue');
}

/**
 * Everyone who had a day or a fine in the week, whether or not they have left since. Until the week is past, that
 * includes the whole roster. Those who have most to pay come first.
 */
export async function tableOf(db: Db, guildId: string, week: Week): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  const members = db.selectFrom('members').select('user_id').where('guild_id', '=', guildId);
  for await (const batch of inBatches(await members.orderBy('user_id').execute(), AT_A_TIME)) {
    // Naming the batch by its ends is quicker than sending every id with each query.
    const some = members.where((eb) => eb.between('user_id', batch[0]?.user_id ?? '', batch.at(-1)?.user_id ?? ''));
    for (const member of await recordsIn(db, guildId, week, some)) {
      const standing = standingOf(member, [week], week);
      const isListed = hadDays(standing) || standing.fine > 0 || (!week.isPast && presentSpell(member));
      if (isListed) rows.push({ userId: member.userId, name: member.name, ...standing });
    }
  }
  return rows.sort((a, b) => b.fine - a.fine || b.short - a.short || byName(a, b));
}

/** A row's parts in words. The last two are empty where there is nothing to say. */
export function wordsFor(row: TableRow, language: Language): { name: string; days: string; fine: string } {
  const text = groupText[language].standing;
  const attended = hadDays(row) ? text.attended(row.attended) : '';
  return {
    name: shownName(row, language, NAME_WIDTH),
    days: row.short > 0 ? text.short(row.short) : attended,
    fine: row.fine > 0 ? text.fine(row.fine) : '',
  };
}

/** The goal, and what the fines come to. */
export function totalsText({ rules }: Week, rows: readonly TableRow[], language: Language): string {
  const text = groupText[language];
  const total = rows.reduce((sum, { fine }) => sum + fine, 0);
  const hasFines = rules.fine > 0 || total > 0;
  return [text.rules.goal(rules.goal), hasFines && text.finesInAll(total)].filter(Boolean).join(' · ');
}
