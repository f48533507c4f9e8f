import type { Language } from '../../i18n/language.js';
import { moneyText } from '../../i18n/money.js';
import type { Db } from '../../platform/db/schema.js';
import { stale } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import { memberMay } from '../../platform/interactions/server.js';
import { type Button, button, mainButton, row } from '../../platform/messages/components.js';
import { heading, quoted, small } from '../../platform/messages/markdown.js';
import { beside, COLOUR, card, type Message, type Part } from '../../platform/messages/message.js';
import { pageOf } from '../../platform/messages/pages.js';
import type { Schedule } from '../../records/schedules.js';
import { payAll, removeEntry, turnAccount, turnOwed, turnOwnAccount } from './actions.js';
import { allBalances, type Balance, balanceOf, hasMoney, owedBy, usesMoney } from './balance.js';
import { entriesOf, LONGEST_NOTE, type StoredEntry } from './entries.js';
import { isErased, shownName } from './names.js';

const ENTRIES_A_PAGE = 3;
const BALANCES_A_PAGE = 8;
/** Leaves room for a button, or for the rest of a heading. */
const NAME_WIDTH = 16;

export function balanceText(balance: Balance, language: Language): string {
  const text = moneyText[language].balance;
  const owed = owedBy(balance);
  if (owed === 0) return text.even;
  return owed > 0 ? text.owed(owed) : text.credit(-owed);
}

export function entryText({ date, kind, amount }: StoredEntry, language: Language): string {
  return `${date} · ${moneyText[language].entry[kind](amount)}`;
}

// These two buttons go only on replies to an organiser, since anyone may press a button on their own reply.

export function owedButton(language: Language): Button {
  return button(turnOwed.id(0, 'open'), moneyText[language].owedTitle);
}

export function accountButton(userId: string, language: Language): Button {
  return button(turnAccount.id(userId, 0, 'open'), moneyText[language].account);
}

/** What ends the status: the member's own balance, and an organiser's way to everyone's. Both only if there is money. */
export async function moneyParts(db: Db, schedule: Schedule, request: Request): Promise<Part[]> {
  if (!(await usesMoney(db, schedule.guild_id))) return [];
  const { language, userId, now } = request;
  const text = moneyText[language];
  const own = await balanceOf(db, schedule, userId, now);
  const toAccount = button(turnOwnAccount.id(0, 'open'), text.account);
  return [
    hasMoney(own) && beside(text.ownBalance(balanceText(own, language)), toAccount),
    memberMay(request, 'ManageGuild') && row(owedButton(language)),
  ];
}

export interface AccountView {
  userId: string;
  page: number;
  /** Only an organiser gets the buttons that change it. */
  isOrganiser: boolean;
  /** What the last press did. */
  outcome?: string[];
}

export async function accountMessage(
  db: Db,
  schedule: Schedule,
  request: Request,
  { userId, page: wantedPage, isOrganiser, outcome = [] }: AccountView,
): Promise<Message> {
  const { language, now } = request;
  const text = moneyText[language];
  const balance = await balanceOf(db, schedule, userId, now);
  // The member has erased their data since the button was made.
  if (!balance.name && !isErased(userId)) throw stale(request);
  const entries = await entriesOf(db, schedule.guild_id, userId);
  const byHand = entries.reduce((sum, { kind, amount }) => sum + (kind === 'fine' ? amount : 0), 0);
  const { items, page, turns } = pageOf(entries, ENTRIES_A_PAGE, wantedPage, (to, slot) =>
    isOrganiser ? turnAccount.id(userId, to, slot) : turnOwnAccount.id(to, slot),
  );
  const toPay = owedBy(balance) > 0 ? [mainButton(payAll.id(userId, balance.fine, balance.paid), text.markPaid)] : [];
  return card(
    COLOUR.plain,
    outcome,
    [
      heading(text.accountTitle(shownName(balance, language, NAME_WIDTH))),
      // Erasing a member turned their fines for absence into entries, so those and the fines given by hand show as one.
      ...(isErased(userId)
        ? [text.keptFines(balance.fine)]
        : [text.forDaysShort(balance.short, balance.fine - byHand), text.byHand(byHand)]),
      text.paidInAll(balance.paid),
      text.newBalance(balanceText(balance, language)),
    ],
    ...items.map((entry) => {
      const lines = [entryText(entry, language), entry.note !== null && small(quoted(entry.note, LONGEST_NOTE))];
      return isOrganiser ? beside(lines, button(removeEntry.id(userId, entry.id, page), text.remove)) : lines;
    }),
    turns,
    isOrganiser && row(...toPay, owedButton(language)),
  );
}

/** Those who owe nothing are listed too, since an entry of theirs may need removing after they have left the server. */
export async function owedMessage(
  db: Db,
  schedule: Schedule,
  { language, now }: Request,
  wantedPage: number,
): Promise<Message> {
  const text = moneyText[language];
  const balances = await allBalances(db, schedule, now);
  if (balances.length === 0) return card(COLOUR.plain, heading(text.owedTitle), text.noMoney);
  const owed = balances.reduce((sum, balance) => sum + Math.max(0, owedBy(balance)), 0);
  const credit = balances.reduce((sum, balance) => sum + Math.max(0, -owedBy(balance)), 0);
  const { items, turns } = pageOf(balances, BALANCES_A_PAGE, wantedPage, turnOwed.id);
  return card(
    COLOUR.plain,
    [heading(text.owedTitle), text.owedInAll(owed), credit > 0 && text.creditInAll(credit), small(text.soFar)],
    ...items.map((balance) =>
      beside(
        [shownName(balance, language, NAME_WIDTH), balanceText(balance, language)],
        accountButton(balance.userId, language),
      ),
    ),
    turns,
  );
}
