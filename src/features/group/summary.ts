import { boardsText } from '../../i18n/boards.js';
import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { addDays } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import { button, row } from '../../platform/messages/components.js';
import { heading, rankMark, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import type { Sender } from '../../platform/outbox/jobs.js';
import { postedChallenges } from '../../records/challenges.js';
import { listedName } from '../../records/names.js';
import { periodKey } from '../../records/points.js';
import { readBoard } from '../../records/ranks.js';
import { scheduleOf } from '../../records/schedules.js';
import { languageOfServer } from '../../records/servers.js';
import { showWeek } from './actions.js';
import { rulesOf } from './rules.js';
import { TO_DAILY_CHANNEL } from './sending.js';
import { type TableRow, tableOf, totalsText, wordsFor } from './table.js';
import { type Week, weekOf } from './weeks.js';

/** A line with a long name and a fine wraps, and this many of those still fit a phone. */
const MOST_LISTED = 10;
const PODIUM = 3;
const MOST_WINNERS = 5;

/** The first three ranks of the week's board, which is open to members off the roster too. */
async function winnerLines(db: Db, guild_id: string, monday: string, language: Language): Promise<string[]> {
  const text = groupText[language];
  const { rows } = await readBoard(db, { guild_id, board: 'daily', period: periodKey('week', monday) }, 0, '');
  const winners = rows.filter(({ rank }) => rank <= PODIUM);
  if (winners.length === 0) return [text.noWinners];
  const lines = winners
    .slice(0, MOST_WINNERS)
    .map(
      ({ rank, name, points }) => `${rankMark(rank)} ${listedName(name, 18)} ${boardsText[language].points(points)}`,
    );
  return winners.length > MOST_WINNERS ? [...lines, text.moreWinners] : lines;
}

function standingLine(member: TableRow, language: Language): string {
  const { name, days, fine } = wordsFor(member, language);
  return `${name} ${[days, fine].filter(Boolean).join(' · ')}`;
}

function summaryMessage(week: Week, table: TableRow[], winners: string[], language: Language): Message {
  const text = groupText[language];
  const rest = table.length - MOST_LISTED;
  return card(
    COLOUR.plain,
    heading(text.summaryTitle(week.from)),
    winners,
    [...table.slice(0, MOST_LISTED).map((member) => standingLine(member, language)), rest > 0 && text.andMore(rest)],
    small(totalsText(week, table, language)),
    row(button(showWeek.id(week.from), text.wholeWeek)),
  );
}

/** Its subject is the week's Monday. */
export const summaryPost: Sender = {
  ...TO_DAILY_CHANNEL,
  kind: 'summary',

  async compose(tx, { guild_id, subject: monday }, now, forerunner) {
    const schedule = await scheduleOf(tx, guild_id);
    if (!schedule || forerunner === 'found' || !(await rulesOf(tx, guild_id)).summary) return undefined;
    const week = await weekOf(tx, schedule, monday, now);
    const table = await tableOf(tx, guild_id, week);
    if (table.length === 0) return undefined;
    const language = await languageOfServer(tx, guild_id);
    const message = summaryMessage(week, table, await winnerLines(tx, guild_id, monday, language), language);
    return { type: 'post', channelId: schedule.channel_id, message };
  },

  async forerunnerOf(db, { guild_id, subject: monday }) {
    const schedule = await scheduleOf(db, guild_id);
    const last = await postedChallenges(db, guild_id)
      .where('date', '<', addDays(monday, 7))
      .limit(1)
      .executeTakeFirst();
    const since = last?.opened_at;
    if (!schedule || !since) return undefined;
    return { channelId: schedule.channel_id, buttonPrefix: showWeek.id(monday), since };
  },
};
