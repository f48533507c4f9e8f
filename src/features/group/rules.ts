import type { Selectable } from 'kysely';
import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import type { Db, Tables } from '../../platform/db/schema.js';

export type Rules = Omit<Selectable<Tables['study_groups']>, 'guild_id' | 'check_at'>;

/** The rules that decide a week's fines. Each week keeps those that were in force on its Sunday night. */
export type WeekRules = Pick<Rules, 'goal' | 'fine' | 'catchup'>;

const DEFAULTS: Rules = { goal: 0, passes: 0, fine: 0, reminder: 0, summary: 1, catchup: 0 };

/** The present rules. */
export async function rulesOf(db: Db, guildId: string): Promise<Rules> {
  const stored = await db
    .selectFrom('study_groups')
    .select(['goal', 'passes', 'fine', 'reminder', 'summary', 'catchup'])
    .where('guild_id', '=', guildId)
    .executeTakeFirst();
  return stored ?? DEFAULTS;
}

/** Gives the rules of any week, by its Monday. */
export async function rulesByWeek(db: Db, guildId: string): Promise<(monday: string) => WeekRules> {
  // In this order, so that a change between the two reads cannot show a past week under the new rules.
  const present = await rulesOf(db, guildId);
  const past = await db.selectFrom('past_rules').selectAll().where('guild_id', '=', guildId).orderBy('until').execute();
  return (monday) => past.find(({ until }) => monday < until) ?? present;
}

/**
 * Saves the present rules as those of the weeks before the Monday `until`, so that a change leaves those weeks alone.
 */
export async function keepRulesBefore(tx: Db, guild_id: string, until: string): Promise<void> {
  const { goal, fine, catchup } = await rulesOf(tx, guild_id);
  await tx
    .insertInto('past_rules')
    .values({ guild_id, until, goal, fine, catchup })
    // After an earlier change in the same week, the rules of the weeks before it are stored already.
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Starts the server's group if it has none, and changes the rules that are given. */
export async function saveRules(tx: Db, guild_id: string, change: Partial<Rules> = {}): Promise<void> {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  await tx
    .insertInto('study_groups')
    .values({ guild_id, ...DEFAULTS, ...given, check_at: 0 })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ ...given, check_at: 0 }))
    .execute();
}

export function rulesLines({ goal, passes, fine, reminder, summary, catchup }: Rules, language: Language): string[] {
  const text = groupText[language].rules;
  return [
    text.goal(goal),
    text.fine(fine),
    text.catchup(catchup === 1),
    text.passes(passes),
    text.reminder(reminder),
    text.summary(summary === 1),
  ];
}
