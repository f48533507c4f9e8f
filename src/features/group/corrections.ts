import { groupText } from '../../i18n/group.js';
import { groupBy } from '../../lists.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { byName } from '../../records/names.js';
import type { Schedule } from '../../records/schedules.js';
import { type Range, wholeWeeks } from './days.js';
import { nameList } from './names.js';
import { recordsIn } from './records.js';
import { type MemberRecord, standingOf } from './tally.js';
import { type Week, weeksIn } from './weeks.js';

/** As many as fit a phone's screen, under the rest of a reply. */
const MOST_NAMED = 60;

/** The dates that an act can touch, and the one member if it touches no other. */
export interface Scope extends Range {
  userId?: string;
}

interface Figures {
  weeks: Week[];
  members: Map<string, MemberRecord>;
}

async function figuresIn(tx: Db, schedule: Schedule, scope: Scope, now: number): Promise<Figures> {
  const members = await recordsIn(tx, schedule.guild_id, scope, scope.userId ? [scope.userId] : undefined);
  return {
    weeks: await weeksIn(tx, schedule, scope, now),
    members: new Map(members.map((member) => [member.userId, member])),
  };
}

/** A member's attendance and fine in a week as one string, which is empty for someone whom the week does not concern. */
function contentOf(member: MemberRecord | undefined, week: Week | undefined): string {
  if (!member || !week) return '';
  const { marks, fine } = standingOf(member, [week], week);
  return member.spells.length > 0 || fine > 0 ? `${marks} ${fine}` : '';
}

function hasChanged(before: Figures, after: Figures, week: Week): boolean {
  const earlier = before.weeks.find(({ from }) => from === week.from);
  const differs = (id: string): boolean =>
    contentOf(before.members.get(id), earlier) !== contentOf(after.members.get(id), week);
  return [...new Set([...before.members.keys(), ...after.members.keys()])].some(differs);
}

function fineOf({ members, weeks }: Figures, userId: string, range: Range): number {
  const member = members.get(userId);
  return member ? standingOf(member, weeks, range).fine : 0;
}

/**
 * Runs an act that can change fines, and returns the lines that say whose changed, and by how much. Only an organiser's
 * act may change a settled week, which is then marked as corrected.
 */
export async function correcting(
  tx: Db,
  schedule: Schedule,
  { now, language }: Request,
  scope: Scope,
  act: () => Promise<unknown>,
): Promise<string[]> {
  const before = await figuresIn(tx, schedule, scope, now);
  await act();
  const after = await figuresIn(tx, schedule, scope, now);

  for (const week of after.weeks) {
    if (!week.isSettled || !hasChanged(before, after, week)) continue;
    await tx
      .updateTable('challenges')
      .set({ corrected: 1 })
      .where('guild_id', '=', schedule.guild_id)
      .where('date', '>=', week.from)
      .where('date', '<=', week.to)
      .execute();
  }

  const range = wholeWeeks(scope);
  const byChange = groupBy(
    [...after.members.values()].sort(byName),
    ({ userId }) => fineOf(after, userId, range) - fineOf(before, userId, range),
  );
  byChange.delete(0);
  return [...byChange].map(([change, members]) =>
    groupText[language].finesChanged(change, nameList(members, language, MOST_NAMED)),
  );
}
