import { dailyText } from '../../i18n/daily.js';
import { setupText } from '../../i18n/setup.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { botMissing, serverOf } from '../../platform/interactions/server.js';
import { type Schedule, scheduleOf } from '../../records/schedules.js';
import { saveServer } from '../../records/servers.js';

/** Leads a text with the link that adds the bot, if the server has only its commands. */
export function withInvite(request: Request, text: string): string {
  return [botMissing(request), text].filter(Boolean).join('\n\n');
}

export async function scheduleOrRefuse(db: Db, request: Request): Promise<Schedule> {
  const schedule = await scheduleOf(db, serverOf(request));
  if (!schedule) throw new Refusal(withInvite(request, dailyText[request.language].notSetUp));
  return schedule;
}

/** Runs `work` in a transaction that holds the request's server, which must have a daily challenge. */
export function withSchedule<Result>(
  db: Db,
  request: Request,
  work: (tx: Db, schedule: Schedule) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await saveServer(tx, request);
    return work(tx, await scheduleOrRefuse(tx, request));
  });
}

/** The same, for work that makes no sense once the schedule's channel is gone. */
export function withLiveSchedule<Result>(
  db: Db,
  request: Request,
  work: (tx: Db, schedule: Schedule) => Promise<Result>,
): Promise<Result> {
  return withSchedule(db, request, (tx, schedule) => {
    if (schedule.error === 'channelGone') throw new Refusal(setupText[request.language].stopped);
    return work(tx, schedule);
  });
}
