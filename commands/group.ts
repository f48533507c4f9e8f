import { dateOption } from '../src/calendar-options/date-input.js';
import { scheduleOrRefuse, withSchedule } from '../src/features/daily/required-schedule.js';
import { showMissed, showWeek, turnOwnAccount, turnWeek, undoPass } from '../src/features/group/actions.js';
import { catchUpParts } from '../src/features/group/catch-up.js';
import { accountMessage } from '../src/features/group/money-messages.js';
import { returnPass, usePass } from '../src/features/group/passes.js';
import { join, leave } from '../src/features/group/roster.js';
import { rulesLines, rulesOf } from '../src/features/group/rules.js';
import { statusMessage } from '../src/features/group/status-message.js';
import { groupText } from '../src/i18n/group.js';
import { addDays, dateAt, mondayOf } from '../src/platform/calendar/dates.js';
import { lockServer } from '../src/platform/db/locks.js';
import { commandGroup, on, type Services, subcommand } from '../src/platform/interactions/command.js';
import { choice, IN_SERVERS, named } from '../src/platform/interactions/definition.js';
import { choiceOption } from '../src/platform/interactions/options.js';
import { ownReply, privateReply, type Reply } from '../src/platform/interactions/reply.js';
import type { Request } from '../src/platform/interactions/request.js';
import { memberMay, serverOf } from '../src/platform/interactions/server.js';
import { button, row } from '../src/platform/messages/components.js';
import { small } from '../src/platform/messages/markdown.js';
import { plain } from '../src/platform/messages/message.js';
import { joinGroup } from '../src/records/group.js';
import { scheduleOf } from '../src/records/schedules.js';
import { historyOf, streakOf } from '../src/records/streaks.js';

/** The reply has the rules, so that nobody signs up for a fine without seeing it. */
function joining(request: Request, { db }: Services): Promise<Reply> {
  const text = groupText[request.language];
  return withSchedule(db, request, async (tx, schedule) => {
    const { since, wasOn } = await join(tx, schedule, request, request.now);
    const rules = rulesLines(await rulesOf(tx, schedule.guild_id), request.language);
    return privateReply(plain((wasOn ? text.alreadyJoined : text.joined)(since), rules, small(text.afterJoining)));
  });
}

async function weekPage(request: Request, { db, limits }: Services, monday: string, page: number): Promise<Reply> {
  limits.spend(request, 'attendance');
  return ownReply(request, await statusMessage(db, request, await scheduleOrRefuse(db, request), monday, page));
}

export const group = commandGroup({
  definition: {
    ...named('group', 'The study group: its roster and attendance', '스터디에 참여하고 출석을 확인해요'),
    ...IN_SERVERS,
  },

  subcommands: {
    join: subcommand('Join the roster', '스터디 명단에 이름을 올려요'),
    leave: subcommand('Leave the roster', '스터디 명단에서 빠져요'),
    status: subcommand('The week’s attendance, and who is still missing', '주간 출석과 미제출자를 보여 줘요', {
      week: choiceOption('Default: this week', '볼 주. 기본값: 이번 주', [
        choice('this', 'this', '이번 주'),
        choice('last', 'last', '지난주'),
      ]),
    }),
    pass: subcommand('Excuse yourself for a day', '패스를 써서 하루를 면제받아요', {
      date: dateOption(
        'Such as tomorrow or Jan 15. Default: the open challenge',
        '날짜 (예: 내일, 1월 15일). 기본값: 지금 열려 있는 문제',
        { side: 'nearest' },
      ),
    }),
  },

  run: {
    join: joining,

    async leave(request, { db }) {
      const guildId = serverOf(request);
      const text = groupText[request.language];
      const left = await db.transaction().execute(async (tx) => {
        await lockServer(tx, guildId);
        const schedule = await scheduleOf(tx, guildId);
        return schedule && leave(tx, schedule, request);
      });
      if (!left) return privateReply(text.notJoined);
      const { stillDue, changes } = left;
      const undo = changes.length > 0 && small(text.joinAgain);
      return privateReply(
        plain(text.left, stillDue.length > 0 && text.stillDue(stillDue.join(', ')), [...changes, undo]),
      );
    },

    async status(request, { db, limits }, { week }) {
      limits.spend(request, 'attendance');
      const schedule = await scheduleOrRefuse(db, request);
      const monday = addDays(mondayOf(dateAt(request.now, schedule.timezone)), week === 'last' ? -7 : 0);
      return privateReply(await statusMessage(db, request, schedule, monday, 0));
    },

    pass: (request, { db }, { date: typed }) =>
      withSchedule(db, request, async (tx, schedule) => {
        const { language, now } = request;
        const text = groupText[language];
        const wanted = await typed?.read(dateAt(now, schedule.timezone), request);
        const { date, left, isNew } = await usePass(tx, request, schedule, wanted);
        const streak = streakOf(await historyOf(tx, schedule.guild_id, request.userId, now));
        const lines = [
          (isNew ? text.pass.used : text.pass.usedBefore)(date),
          streak.current > 0 && text.streakStands(streak.current),
          text.pass.left(date.slice(0, 7), left),
        ];
        return privateReply(plain(lines, row(button(undoPass.id(date), text.excuse.undo))));
      }),
  },

  routes: [
    on(joinGroup, joining),
    on(showWeek, (request, services, [monday]) => weekPage(request, services, monday, 0)),
    on(turnWeek, (request, services, [monday, page]) => weekPage(request, services, monday, page)),
    on(showMissed, async (request, { db }) => {
      const parts = await catchUpParts(db, await scheduleOrRefuse(db, request), request);
      return privateReply(parts.length > 0 ? plain(...parts) : groupText[request.language].catchUp.nothing);
    }),
    on(turnOwnAccount, async (request, { db }, [page]) => {
      const view = { userId: request.userId, page, isOrganiser: memberMay(request, 'ManageGuild') };
      return ownReply(request, await accountMessage(db, await scheduleOrRefuse(db, request), request, view));
    }),
    on(undoPass, async (request, { db }, [date]) => {
      await returnPass(db, request, date);
      return ownReply(request, plain(groupText[request.language].pass.undone(date)));
    }),
  ],
});
