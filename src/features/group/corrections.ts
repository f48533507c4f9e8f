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
  members: MemberRecord[];
}

async function figuresIn(tx: Db, schedule: Schedule, scope: Scope, now: number): Promise<Figures> {
  return {
    weeks: await weeksIn(tx, schedule, scope, now),
    members: await recordsIn(tx, schedule.guild_id, scope, scope.userId ? [scope.userId] : undefined),
  };
}

/** A week's attendance and fines as one string, so that comparing two strings shows whether anything changed. */
function contentOf({ weeks, members }: Figures, monday: string): string {
  const week = weeks.find(({ from }) => from === monday);
  const lines = members.flatMap((member) => {
    if (!week) return [];
    const { marks, fine } = standingOf(member, [week], week);
    return member.spells.length > 0 || fine > 0 ? `${member.userId} ${marks} ${fine}` : [];
  });
  return lines.sort().join();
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

  for (const { from, to, isSettled } of after.weeks) {
    if (!isSettled || contentOf(before, from) === contentOf(after, from)) continue;
    await tx
      .updateTable('challenges')
      .set({ corrected: 1 })
      .where('guild_id', '=', schedule.guild_id)
      .where('date', '>=', from)
      .where('date', '<=', to)
      .execute();
  }

  const range = wholeWeeks(scope);
  const earlier = new Map(
    before.members.map((member) => [member.userId, standingOf(member, before.weeks, range).fine]),
  );
  const byChange = groupBy(
    after.members.sort(byName),
    (member) => standingOf(member, after.weeks, range).fine - (earlier.get(member.userId) ?? 0),
  );
  byChange.delete(0);
  return [...byChange].map(([change, members]) =>
    groupText[language].finesChanged(change, nameList(members, language, MOST_NAMED)),
  );
}
