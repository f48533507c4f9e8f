import type { Language } from '../../i18n/language.js';
import { moneyText } from '../../i18n/money.js';
import { rosterText } from '../../i18n/roster.js';
import type { Db } from '../../platform/db/schema.js';
import type { Member, Request } from '../../platform/interactions/request.js';
import { button, dangerButton, row } from '../../platform/messages/components.js';
import { heading, quoted, small } from '../../platform/messages/markdown.js';
import { beside, COLOUR, card, type Message, plain } from '../../platform/messages/message.js';
import { pageOf } from '../../platform/messages/pages.js';
import { byName, listedName } from '../../records/names.js';
import type { Schedule } from '../../records/schedules.js';
import { addToRoster, clearRoster, removeFromRoster, turnRoster } from './actions.js';
import { balanceOf, hasMoney } from './balance.js';
import { accountButton, balanceText, owedButton } from './money-messages.js';
import { isOnRoster } from './roster.js';

const PAGE_SIZE = 8;
/** Leaves room for the button. */
const NAME_WIDTH = 20;

/** A page of the roster, under what the last press did. */
export async function rosterMessage(
  db: Db,
  guildId: string,
  language: Language,
  wantedPage: number,
  outcome?: string,
): Promise<Message> {
  const text = rosterText[language];
  const members = await db
    .selectFrom('roster')
    .innerJoin('members', (join) =>
      join.on('members.guild_id', '=', guildId).onRef('members.user_id', '=', 'roster.user_id'),
    )
    .select(['roster.user_id', 'name', 'first_date'])
    .where('roster.guild_id', '=', guildId)
    .where('last_date', 'is', null)
    .orderBy('seat')
    .execute();
  const { items, page, turns } = pageOf(members.sort(byName), PAGE_SIZE, wantedPage, turnRoster.id);
  return card(
    COLOUR.plain,
    [heading(text.size(members.length)), members.length === 0 && text.howToJoin],
    ...items.map(({ user_id, name, first_date }) =>
      beside(
        [listedName(name, NAME_WIDTH), small(text.since(first_date))],
        button(removeFromRoster.id(user_id, page), text.remove),
      ),
    ),
    turns,
    row(...(members.length > 0 ? [button(clearRoster.id(0), text.removeAll)] : []), owedButton(language)),
    outcome,
  );
}

export function clearQuestion(size: number, language: Language): Message {
  const text = rosterText[language];
  return plain(
    text.askToClear(size),
    row(dangerButton(clearRoster.id(size), text.confirmClear), button(turnRoster.id(0, 'open'), text.cancel)),
  );
}

/** Shows whether a member is on the roster and what they owe, with a button that removes or adds them. */
export async function memberMessage(
  db: Db,
  schedule: Schedule,
  { language, now }: Request,
  { userId, userName }: Member,
): Promise<Message> {
  const text = rosterText[language];
  const isOn = await isOnRoster(db, schedule.guild_id, userId);
  const balance = await balanceOf(db, schedule, userId, now);
  return plain(
    [
      (isOn ? text.isOn : text.notOn)(quoted(userName)),
      hasMoney(balance) && moneyText[language].newBalance(balanceText(balance, language)),
    ],
    row(
      isOn ? button(removeFromRoster.id(userId, 0), text.remove) : button(addToRoster.id(userId, userName), text.add),
      ...(hasMoney(balance) ? [accountButton(userId, language)] : []),
    ),
  );
}
