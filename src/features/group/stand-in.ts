import { randomBytes } from 'node:crypto';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { scheduleOf } from '../../records/schedules.js';
import { ALL_TIME } from './days.js';
import { ERASED } from './names.js';
import { recordOf } from './records.js';
import { type Entry, type MemberRecord, standingOf } from './tally.js';
import { type Week, weeksIn } from './weeks.js';

function randomId(): string {
  return randomBytes(8).toString('hex');
}

/**
 * Turns a member's fines for absence into entries, each on the date of its absence, so that the total for any range of
 * dates stays the same.
 */
function finesForDays(member: MemberRecord, weeks: readonly Week[]): Entry[] {
  const attendance = { ...member, entries: [] };
  return weeks
    .flatMap((week) =>
      week.days.map(({ date }): Entry => {
        const { fine } = standingOf(attendance, [week], { from: date, to: date });
        return { date, kind: 'fine', amount: fine };
      }),
    )
    .filter(({ amount }) => amount > 0);
}

/** Copies the amounts of a member who is about to be erased to a stand-in, who has no name and nothing else of theirs. */
export async function keepAmounts(tx: Db, guild_id: string, userId: string, now: number): Promise<void> {
  const schedule = await scheduleOf(tx, guild_id);
  if (!schedule) return;
  const member = await recordOf(tx, guild_id, ALL_TIME, userId);
  const entries = [...finesForDays(member, await weeksIn(tx, schedule, ALL_TIME, now)), ...member.entries];
  if (entries.length === 0) return;
  const user_id = ERASED + randomId();
  await tx.insertInto('members').values({ guild_id, user_id, name: '' }).execute();
  for await (const batch of inBatches(entries, 200)) {
    await tx
      .insertInto('entries')
      .values(
        batch.map(({ date, kind, amount }) => ({ guild_id, id: randomId(), user_id, date, kind, amount, note: null })),
      )
      .execute();
  }
}
