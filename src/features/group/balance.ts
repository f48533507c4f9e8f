import type { Db } from '../../platform/db/schema.js';
import type { Schedule } from '../../shared/schedules.js';
import { ALL_TIME } from './days.js';
import { recordOf } from './records.js';
import { type Standing, standingOf } from './tally.js';
import { weeksIn } from './weeks.js';

/** A member's figures over all of the group's time, with this week so far. */
export async function balanceOf(db: Db, schedule: Schedule, userId: string, now: number): Promise<Standing> {
  const weeks = await weeksIn(db, schedule, ALL_TIME, now);
  return standingOf(await recordOf(db, schedule.guild_id, ALL_TIME, userId), weeks, ALL_TIME);
}
