import { dateOption } from '../src/calendar-options/date-input.js';
import { withSchedule } from '../src/features/daily/required-schedule.js';
import { undoExcuse } from '../src/features/group/actions.js';
import { correcting } from '../src/features/group/corrections.js';
import type { Range } from '../src/features/group/days.js';
import { checkRange, excuse, unexcuse, withOpenChallenge } from '../src/features/group/excuses.js';
import { isOnRoster, rosterSize } from '../src/features/group/roster.js';
import { keepRulesBefore, rulesLines, rulesOf, saveRules } from '../src/features/group/rules.js';
import { weekOf } from '../src/features/group/weeks.js';
import { dailyText } from '../src/i18n/daily.js';
import { groupText } from '../src/i18n/group.js';
import type { Language } from '../src/i18n/language.js';
import { rosterText } from '../src/i18n/roster.js';
import { addDays, dateAt } from '../src/platform/calendar/dates.js';
import { type Db, flag } from '../src/platform/db/schema.js';
import { type Handlers, on, type Route, subcommand } from '../src/platform/interactions/command.js';
import { booleanOption, integerOption, required, userOption } from '../src/platform/interactions/options.js';
import { Refusal } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply } from '../src/platform/interactions/reply.js';
import { chosenMember, type Member, type Request } from '../src/platform/interactions/request.js';
import { button, row } from '../src/platform/messages/components.js';
import { heading, quoted, small } from '../src/platform/messages/markdown.js';
import { COLOUR, card, plain } from '../src/platform/messages/message.js';
import { type Schedule, scheduleOf } from '../src/records/schedules.js';
import { saveServer } from '../src/records/servers.js';
import { historyOf, streakOf } from '../src/records/streaks.js';
import { forOrganisers } from './setup-guards.js';

export const groupSubcommands = {
  group: subcommand('The group’s rules', '스터디 규칙을 정해요', {
    goal: integerOption(
      'Days to attend each week. 0: every posted day',
      '주간 목표 출석 일수. 0이면 문제가 올라온 날 모두',
      0,
      7,
    ),
    passes: integerOption(
      'Days a month on which a member may excuse themselves',
      '멤버가 한 달에 쓸 수 있는 패스 수',
      0,
      31,
    ),
    fine: integerOption('The fine for each day short. 0: none', '부족한 하루마다 내는 벌금. 0이면 없음', 0, 10_000_000),
    reminder: integerOption(
      'Ping those missing so many hours before the deadline. 0: off',
      '마감 몇 시간 전에 미제출자를 멘션할지. 0이면 끔',
      0,
      7 * 24,
    ),
    summary: booleanOption('Post a summary of each week. At first: yes', '주간 결산을 올려요. 처음에는 켜져 있어요'),
    catchup: booleanOption(
      'A missed challenge counts as attended if it is answered within its week. At first: no',
      '놓친 문제를 그 주가 끝나기 전에 풀면 출석으로 인정해요. 처음에는 꺼져 있어요',
    ),
  }),
  excuse: subcommand('Excuse a member’s days', '멤버의 출석을 면제해요', {
    member: required(userOption('Who', '대상 멤버')),
    from: required(
      dateOption('The day, or the first, such as yesterday or Jan 15', '면제할 날 또는 첫날 (예: 어제, 1월 15일)', {
        side: 'nearest',
      }),
    ),
    to: dateOption('The last day. Default: only that one', '마지막 날. 기본값: 그날 하루만', { side: 'nearest' }),
  }),
};

/** A challenge is usually open for a day, so a reminder set this many hours ahead or more gets a warning. */
const HOURS_OPEN = 24;

export function personOrRefuse(request: Request, id: string): Member {
  const member = chosenMember(request, id);
  if (member.isBot) throw new Refusal(rosterText[request.language].isBot);
  return member;
}

function rangeText({ from, to }: Range, language: Language): string {
  return from === to ? from : groupText[language].excuse.range(from, to);
}

/** The Monday from which a change of the rules applies: that of the week whose Sunday night is still to come. */
async function firstWeekOfNewRules(db: Db, schedule: Schedule, now: number): Promise<string> {
  const week = await weekOf(db, schedule, dateAt(now, schedule.timezone), now);
  return week.isPast ? addDays(week.to, 1) : week.from;
}

export const groupHandlers: Handlers<typeof groupSubcommands> = {
  group: (request, { db }, { summary, catchup, ...numbers }) =>
    db.transaction().execute(async (tx) => {
      const { language, now } = request;
      const text = groupText[language];
      const guildId = await saveServer(tx, request);
      const schedule = await scheduleOf(tx, guildId);
      const decidesFines = (numbers.goal ?? numbers.fine ?? catchup) !== undefined;
      const firstWeek = schedule && decidesFines && (await firstWeekOfNewRules(tx, schedule, now));
      if (firstWeek) await keepRulesBefore(tx, guildId, firstWeek);
      const asFlag = (isOn: boolean | undefined) => (isOn === undefined ? undefined : flag(isOn));
      await saveRules(tx, guildId, { ...numbers, summary: asFlag(summary), catchup: asFlag(catchup) });
      const rules = await rulesOf(tx, guildId);
      const size = await rosterSize(tx, guildId);
      return privateReply(
        card(
          COLOUR.right,
          heading(text.rulesTitle),
          [...rulesLines(rules, language), rules.reminder >= HOURS_OPEN && small(text.longReminder)],
          firstWeek && text.appliesFrom(firstWeek),
          [rosterText[language].size(size), size === 0 && small(rosterText[language].howToJoin)],
          !schedule && dailyText[language].notSetUp,
        ),
      );
    }),

  excuse: (request, { db }, typed) =>
    withSchedule(db, request, async (tx, schedule) => {
      const { language, now } = request;
      const { guild_id } = schedule;
      const text = groupText[language];
      const member = personOrRefuse(request, typed.member);
      const { userId } = member;
      const today = dateAt(now, schedule.timezone);
      const from = await typed.from.read(today, request);
      const asked = { from, to: (await typed.to?.read(today, request, from)) ?? from };
      checkRange(asked, language);
      const range = await withOpenChallenge(tx, schedule, asked, now);
      const changes = await correcting(tx, schedule, request, { ...range, userId }, () =>
        excuse(tx, guild_id, member, range),
      );
      const streak = streakOf(await historyOf(tx, guild_id, userId, now));
      const name = quoted(member.userName);
      return privateReply(
        plain(
          [
            text.excuse.done(name, rangeText(range, language)),
            range.from !== asked.from && text.excuse.openToo(range.from),
            ...changes,
            streak.current > 0 && text.streakStands(streak.current),
            !(await isOnRoster(tx, guild_id, userId)) && rosterText[language].notOn(name),
            small(text.excuse.undoLater),
          ],
          row(button(undoExcuse.id(userId, range.from, range.to), text.excuse.undo)),
        ),
      );
    }),
};

export const groupRoutes: Route[] = [
  on(undoExcuse, (request, { db }, [userId, from, to]) =>
    withSchedule(db, request, async (tx, schedule) => {
      const { language } = request;
      const key = { guild_id: schedule.guild_id, user_id: userId, source: 'organiser' } as const;
      const changes = await correcting(tx, schedule, request, { from, to, userId }, () =>
        unexcuse(tx, key, { from, to }),
      );
      const undone = groupText[language].excuse.undone(`<@${userId}>`, rangeText({ from, to }, language));
      return ownReply(request, plain([undone, ...changes]));
    }),
  ),
].map(forOrganisers);
