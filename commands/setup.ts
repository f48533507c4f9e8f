import { nextPostText } from '../src/features/daily/next-post.js';
import { scheduleOrRefuse, withInvite, withLiveSchedule } from '../src/features/daily/required-schedule.js';
import { postNow, saveSchedule } from '../src/features/daily/scheduler.js';
import { changeLines } from '../src/features/daily/setting-changes.js';
import { readSettings } from '../src/features/daily/setup-options.js';
import { setupWarnings } from '../src/features/daily/setup-warnings.js';
import { comingText, settingsText, statusMessage } from '../src/features/daily/status.js';
import { askToErase, confirmation, onConfirmed } from '../src/features/privacy/confirmation.js';
import { knowsServer } from '../src/features/privacy/erase.js';
import type { Erasures } from '../src/features/privacy/erasures.js';
import { setupText } from '../src/i18n/setup.js';
import { type Command, commandGroup, type Handlers } from '../src/platform/interactions/command.js';
import { privateReply } from '../src/platform/interactions/reply.js';
import { serverOf } from '../src/platform/interactions/server.js';
import { heading } from '../src/platform/messages/markdown.js';
import { COLOUR, card } from '../src/platform/messages/message.js';
import { lastPosted } from '../src/records/challenges.js';
import { scheduleOf } from '../src/records/schedules.js';
import { languageOfServer, saveServer, setLanguage } from '../src/records/servers.js';
import { definition, subcommands } from './setup-definition.js';
import { gradingHandlers, gradingRoutes } from './setup-grading.js';
import { groupHandlers, groupRoutes } from './setup-group.js';
import { requireManageServer } from './setup-guards.js';
import { moneyHandlers, moneyRoutes } from './setup-money.js';
import { pauseHandlers, pauseRoutes } from './setup-pauses.js';
import { problemHandlers, problemRoutes } from './setup-problems.js';
import { rosterHandlers, rosterRoutes } from './setup-roster.js';

const confirmErase = confirmation('erase-server');

const run: Handlers<typeof subcommands> = {
  async daily(request, { db, random }, options) {
    const text = setupText[request.language];
    const { before, schedule } = await db.transaction().execute(async (tx) => {
      const guildId = await saveServer(tx, request);
      await setLanguage(tx, guildId, await languageOfServer(tx, guildId, request.language));
      const before = await scheduleOf(tx, guildId);
      const settings = await readSettings(request, options, before);
      return { before, schedule: await saveSchedule(tx, settings, request.now, random) };
    });
    const warnings = setupWarnings(request, schedule);
    const changes = before ? changeLines(before, schedule, request.language) : [];
    const hasPosted = await lastPosted(db, schedule.guild_id);
    return privateReply(
      card(
        warnings.length > 0 ? COLOUR.wrong : COLOUR.right,
        heading(changes.length > 0 ? text.changed : before ? text.unchanged : text.saved),
        changes,
        ...warnings,
        await nextPostText(db, schedule, request, hasPosted ? undefined : text.firstPost),
        changes.length === 0 && (await settingsText(db, schedule, request.language)),
        await comingText(db, schedule, request),
      ),
    );
  },

  post: (request, { db, random }) =>
    withLiveSchedule(db, request, async (tx, schedule) => {
      const text = setupText[request.language];
      const posting = text.posting(`<#${schedule.channel_id}>`);
      const replies = {
        queued: posting,
        optional: `${posting}\n${text.optional}`,
        alreadyOut: text.alreadyOut,
        noProblem: text.noProblem,
      };
      return privateReply(withInvite(request, replies[await postNow(tx, schedule, request.now, random)]));
    }),

  async status(request, { db }) {
    const schedule = await scheduleOrRefuse(db, request);
    return privateReply(await statusMessage(db, schedule, request));
  },

  async language(request, { db }, { language }) {
    await setLanguage(db, await saveServer(db, request), language);
    return privateReply(setupText[request.language].languageSet[language]);
  },

  erase(request) {
    requireManageServer(request);
    return askToErase(request, confirmErase, 'server');
  },

  ...groupHandlers,
  ...rosterHandlers,
  ...moneyHandlers,
  ...pauseHandlers,
  ...problemHandlers,
  ...gradingHandlers,
};

export function setup(erasures: Erasures): Command {
  return commandGroup({
    definition,
    subcommands,
    run,
    routes: [
      onConfirmed(confirmErase, {
        erase(request) {
          requireManageServer(request);
          return erasures.erase(request);
        },
        isStored: (request, { db }) => knowsServer(db, serverOf(request)),
      }),
      ...groupRoutes,
      ...rosterRoutes,
      ...moneyRoutes,
      ...pauseRoutes,
      ...problemRoutes,
      ...gradingRoutes,
    ],
  });
}
