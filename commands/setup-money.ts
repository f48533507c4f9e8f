import { dateOption } from '../src/calendar-options/date-input.js';
import { scheduleOrRefuse, withSchedule } from '../src/features/daily/required-schedule.js';
import { payAll, removeEntry, turnAccount, turnOwed } from '../src/features/group/actions.js';
import { balanceOf, owedBy } from '../src/features/group/balance.js';
import { ALL_TIME } from '../src/features/group/days.js';
import { addEntry, deleteEntry, entriesOf, LONGEST_NOTE, type StoredEntry } from '../src/features/group/entries.js';
import {
  accountButton,
  accountMessage,
  balanceText,
  entryText,
  owedButton,
  owedMessage,
} from '../src/features/group/money-messages.js';
import { shownName } from '../src/features/group/names.js';
import { attendanceSheet } from '../src/features/group/sheet.js';
import { moneyText } from '../src/i18n/money.js';
import { sheetText } from '../src/i18n/sheet.js';
import { dateAt } from '../src/platform/calendar/dates.js';
import type { Db } from '../src/platform/db/schema.js';
import { type Handlers, on, type Route, subcommand } from '../src/platform/interactions/command.js';
import { integerOption, required, textOption, userOption } from '../src/platform/interactions/options.js';
import { Refusal } from '../src/platform/interactions/refusal.js';
import { ownReply, privateReply, type Reply } from '../src/platform/interactions/reply.js';
import type { Member, Request } from '../src/platform/interactions/request.js';
import { row } from '../src/platform/messages/components.js';
import { quoted, small } from '../src/platform/messages/markdown.js';
import { plain } from '../src/platform/messages/message.js';
import { oneLine } from '../src/records/problems.js';
import type { Schedule } from '../src/records/schedules.js';
import { saveMembers } from '../src/records/servers.js';
import { personOrRefuse } from './setup-group.js';
import { forOrganisers } from './setup-guards.js';

const LARGEST_AMOUNT = 1_000_000_000;

export const moneySubcommands = {
  fine: subcommand('Fine a member by hand, as for a missed meeting', '모임 불참 등의 벌금을 직접 매겨요', {
    member: required(userOption('Who', '대상 멤버')),
    amount: required(integerOption('How much', '금액', 1, LARGEST_AMOUNT)),
    note: textOption(
      `What it is for, in up to ${LONGEST_NOTE} characters. Only the member and organisers see it`,
      `사유 (${LONGEST_NOTE}자까지). 본인과 운영진만 볼 수 있어요`,
      { max_length: LONGEST_NOTE },
    ),
  }),
  paid: subcommand('Record a payment or a deposit', '벌금 납부나 예치금을 기록해요', {
    member: required(userOption('Who', '대상 멤버')),
    amount: integerOption('How much. Default: all that they owe', '금액. 기본값: 미납액 전부', 1, LARGEST_AMOUNT),
  }),
  export: subcommand('The attendance sheet, for Excel', '출석부를 엑셀용 CSV로 받아요', {
    from: dateOption('The first day, such as Mar 2. Default: the start', '첫날 (예: 3월 2일). 기본값: 처음부터', {
      side: 'past',
    }),
    to: dateOption('The last day. Default: today', '마지막 날. 기본값: 오늘까지', { side: 'past' }),
  }),
};

/** Adds an entry, and replies with the balance that it leaves. */
async function enter(
  tx: Db,
  schedule: Schedule,
  request: Request,
  member: Member,
  entry: Pick<StoredEntry, 'kind' | 'amount' | 'note'>,
): Promise<Reply> {
  const { language, now } = request;
  const text = moneyText[language];
  await saveMembers(tx, schedule.guild_id, [member]);
  await addEntry(tx, schedule, request, { ...entry, user_id: member.userId });
  return privateReply(
    plain(
      [
        (entry.kind === 'fine' ? text.fined : text.paid)(quoted(member.userName), entry.amount),
        entry.note !== null && small(quoted(entry.note, LONGEST_NOTE)),
        text.newBalance(balanceText(await balanceOf(tx, schedule, member.userId, now), language)),
      ],
      row(accountButton(member.userId, language), owedButton(language)),
    ),
  );
}

export const moneyHandlers: Handlers<typeof moneySubcommands> = {
  fine: (request, { db }, { member, amount, note = '' }) =>
    withSchedule(db, request, (tx, schedule) =>
      enter(tx, schedule, request, personOrRefuse(request, member), {
        kind: 'fine',
        amount,
        note: oneLine(note) || null,
      }),
    ),

  paid: (request, { db }, typed) =>
    withSchedule(db, request, async (tx, schedule) => {
      const member = personOrRefuse(request, typed.member);
      const amount = typed.amount ?? owedBy(await balanceOf(tx, schedule, member.userId, request.now));
      if (amount <= 0) throw new Refusal(moneyText[request.language].nothingOwed(quoted(member.userName)));
      return enter(tx, schedule, request, member, { kind: 'paid', amount, note: null });
    }),

  async export(request, { db, limits }, typed) {
    const text = sheetText[request.language];
    const schedule = await scheduleOrRefuse(db, request);
    const today = dateAt(request.now, schedule.timezone);
    const from = await typed.from?.read(today, request);
    const to = await typed.to?.read(today, request, from);
    if (from && from > (to ?? today)) throw new Refusal(text.backwards(from, to ?? today));
    limits.spend(request, 'export');
    const range = from || to ? { from: from ?? ALL_TIME.from, to: to ?? ALL_TIME.to } : ALL_TIME;
    const sheet = await attendanceSheet(db, schedule, request, range);
    return privateReply(plain([range !== ALL_TIME && text.range(from, to), text.key], sheet));
  },
};

export const moneyRoutes: Route[] = [
  on(turnOwed, async (request, { db, limits }, [page]) => {
    limits.spend(request, 'balances');
    return ownReply(request, await owedMessage(db, await scheduleOrRefuse(db, request), request, page));
  }),

  on(turnAccount, async (request, { db }, [userId, page]) => {
    const schedule = await scheduleOrRefuse(db, request);
    return ownReply(request, await accountMessage(db, schedule, request, { userId, page, isOrganiser: true }));
  }),

  on(removeEntry, (request, { db }, [userId, entryId, page]) =>
    withSchedule(db, request, async (tx, schedule) => {
      const text = moneyText[request.language];
      const entry = (await entriesOf(tx, schedule.guild_id, userId)).find(({ id }) => id === entryId);
      const outcome = entry
        ? [
            text.removed(entryText(entry, request.language)),
            ...(await deleteEntry(tx, schedule, request, entry)).map(small),
          ]
        : [text.alreadyRemoved];
      const view = { userId, page, isOrganiser: true, outcome };
      return ownReply(request, await accountMessage(tx, schedule, request, view));
    }),
  ),

  on(payAll, (request, { db }, [userId, fine, paid]) =>
    withSchedule(db, request, async (tx, schedule) => {
      const { language, now } = request;
      const text = moneyText[language];
      const balance = await balanceOf(tx, schedule, userId, now);
      const amount = owedBy(balance);
      const isAsShown = balance.fine === fine && balance.paid === paid && amount > 0;
      if (isAsShown) await addEntry(tx, schedule, request, { user_id: userId, kind: 'paid', amount, note: null });
      const outcome = [isAsShown ? text.paid(shownName(balance, language), amount) : text.balanceMoved];
      const view = { userId, page: 0, isOrganiser: true, outcome };
      return ownReply(request, await accountMessage(tx, schedule, request, view));
    }),
  ),
].map(forOrganisers);
