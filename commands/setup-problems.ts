import { lowQueueWarning } from '../src/features/daily/low-queue.js';
import { withSchedule } from '../src/features/daily/required-schedule.js';
import { refreshWaiting } from '../src/features/daily/scheduler.js';
import { removeProblem, turnQueue } from '../src/features/group/actions.js';
import { addProblem, MOST_QUEUED, queueMessage } from '../src/features/group/queue.js';
import { problemsText } from '../src/i18n/problems.js';
import { dateAt } from '../src/platform/calendar/dates.js';
import type { Db } from '../src/platform/db/schema.js';
import { type Handlers, on, type Route } from '../src/platform/interactions/command.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { serverOf } from '../src/platform/interactions/server.js';
import { heading } from '../src/platform/messages/markdown.js';
import { COLOUR, card, type Message, plain } from '../src/platform/messages/message.js';
import { queuedLines, queueOf, unqueue } from '../src/records/problems.js';
import { scheduleOf } from '../src/records/schedules.js';
import type { problemSubcommands } from './setup-definition.js';
import { forOrganisers } from './setup-guards.js';

async function queueWithWarning(db: Db, request: Request, page: number): Promise<Message> {
  const guildId = serverOf(request);
  const schedule = await scheduleOf(db, guildId);
  const warning = schedule && (await lowQueueWarning(db, schedule, request.language));
  // The empty queue's usual message says that the bot will ask its own questions. A warning means that it will not, so
  // only the warning is shown.
  if (warning && (await queueOf(db, guildId)).length === 0) return plain(warning);
  return plain(await queueMessage(db, guildId, page, request.language), warning);
}

export const problemHandlers: Handlers<typeof problemSubcommands> = {
  problem: (request, { db, random }, typed) =>
    withSchedule(db, request, async (tx, schedule) => {
      const { language, now } = request;
      const text = problemsText[language];
      const date = await typed.date?.read(dateAt(now, schedule.timezone), request);
      const { problem, length } = await addProblem(tx, request, schedule, { ...typed, date });
      await refreshWaiting(tx, schedule, now, random);
      return privateReply(
        card(
          COLOUR.right,
          heading(text.queued),
          queuedLines(problem, language),
          text.inQueue(length, MOST_QUEUED),
          await lowQueueWarning(tx, schedule, language),
        ),
      );
    }),

  queue: async (request, { db }) => privateReply(await queueWithWarning(db, request, 0)),
};

export const problemRoutes: Route[] = [
  on(turnQueue, async (request, { db }, [page]) => ownReply(request, await queueWithWarning(db, request, page))),
  on(removeProblem, (request, { db, random }, [id, page]) =>
    withSchedule(db, request, async (tx, schedule) => {
      await unqueue(tx, schedule.guild_id, id);
      await refreshWaiting(tx, schedule, request.now, random);
      return ownReply(request, await queueWithWarning(tx, request, page));
    }),
  ),
].map(forOrganisers);
