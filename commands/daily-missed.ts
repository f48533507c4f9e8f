import { missedMessage, turnMissed } from '../src/features/daily/missed-message.js';
import { type PastDay, pastDays } from '../src/features/daily/past-days.js';
import { catchUpOn } from '../src/features/group/actions.js';
import { lessonsDone } from '../src/features/practice/progress.js';
import { profileOf } from '../src/features/practice/store.js';
import type { Db } from '../src/platform/db/schema.js';
import { on } from '../src/platform/interactions/command.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';

/** The days that the member has missed, oldest first. One whose lesson they have passed elsewhere is made up for. */
export async function missedDays(db: Db, request: Request): Promise<PastDay[]> {
  const missed = (await pastDays(db, request)).filter(({ isMissed }) => isMissed).reverse();
  if (!missed.some(({ lesson }) => lesson)) return missed;
  const done = lessonsDone(await profileOf(db, request.userId));
  return missed.filter(({ lesson }) => !lesson || !done.includes(lesson));
}

export const missedRoute = on(turnMissed, async (request, { db }, [page, slot]) => {
  const days = await missedDays(db, request);
  const message = missedMessage(days, page, request.language, ({ date, createdAt }) => catchUpOn.id(date, createdAt));
  return slot === 'open' ? privateReply(message) : ownReply(request, message);
});
