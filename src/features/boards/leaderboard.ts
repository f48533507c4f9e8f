import * as z from 'zod';
import { boardsText } from '../../i18n/boards.js';
import { addDays, dateAt, mondayOf } from '../../platform/calendar/dates.js';
import type { Board, Db } from '../../platform/db/schema.js';
import { action, wholeNumber } from '../../platform/interactions/action.js';
import type { Request } from '../../platform/interactions/request.js';
import { serverOf } from '../../platform/interactions/server.js';
import { type Button, button, row } from '../../platform/messages/components.js';
import { heading, rankMark, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { listedName } from '../../records/names.js';
import { BOARDS, PERIODS, type Period, periodKey } from '../../records/points.js';
import { PAGE_SIZE, readBoard } from '../../records/ranks.js';
import { zoneOfServer } from '../../records/servers.js';

const SHOWN_PERIODS = [...PERIODS, 'last-week', 'last-month'] as const;
type ShownPeriod = (typeof SHOWN_PERIODS)[number];

/** The kind of period that is meant, and a date in it. */
function periodAt(shown: ShownPeriod, today: string): [Period, string] {
  if (shown === 'last-week') return ['week', addDays(today, -7)];
  if (shown === 'last-month') return ['month', addDays(`${today.slice(0, 7)}-01`, -1)];
  return [shown, today];
}

/** The last part has no meaning. Discord needs unique ids, and two buttons can lead to the same page. */
export const turnBoard = action('board', z.tuple([z.enum(BOARDS), z.enum(SHOWN_PERIODS), wholeNumber, z.string()]));

/** A server without a daily challenge can have points from quizzes alone. */
export async function defaultBoard(db: Db, guildId: string): Promise<Board> {
  const schedule = await db
    .selectFrom('schedules')
    .select('guild_id')
    .where('guild_id', '=', guildId)
    .executeTakeFirst();
  return schedule ? 'daily' : 'quiz';
}

/** Stores a changed name. It stores nothing about someone who has only looked, and seldom has to write. */
async function refreshName(db: Db, guild_id: string, { userId, userName }: Request): Promise<void> {
  const key = { guild_id, user_id: userId };
  const stored = await db
    .selectFrom('members')
    .select('name')
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (!stored || stored.name === userName) return;
  await db
    .updateTable('members')
    .set({ name: userName })
    .where((eb) => eb.and(key))
    .execute();
}

export async function leaderboardMessage(
  db: Db,
  request: Request,
  board: Board,
  period: ShownPeriod,
  wanted: number,
): Promise<Message> {
  const text = boardsText[request.language];
  const guild_id = serverOf(request);
  const today = dateAt(request.now, await zoneOfServer(db, guild_id));
  const [length, date] = periodAt(period, today);
  const key = { guild_id, board, period: periodKey(length, date) };
  await refreshName(db, guild_id, request);
  const { page, members, rows, own } = await readBoard(db, key, wanted, request.userId);
  const pages = Math.ceil(members / PAGE_SIZE);

  const lines = rows.map(({ rank, name, points }) => `${rankMark(rank)} ${listedName(name)} ${text.points(points)}`);
  const name = listedName(request.userName);
  const ownLine = own ? text.own(name, own.rank, members, text.points(own.points)) : text.ownUnranked(name);
  const turn = (slot: string, label: string, to: number): Button => {
    const leadsOn = to >= 0 && to < pages && to !== page;
    return button(turnBoard.id(board, period, leadsOn ? to : page, slot), label, leadsOn);
  };
  const turns = row(
    turn('first', '⏮', 0),
    turn('back', '◀', page - 1),
    turn('next', '▶', page + 1),
    turn('own', text.myPage, own?.page ?? page),
  );
  return card(
    COLOUR.plain,
    heading(`${text.boards[board]} · ${text.periods[period](length === 'week' ? mondayOf(date) : date.slice(0, 7))}`),
    lines,
    members > 0 ? ownLine : text.empty,
    pages > 1 && small(text.page(page + 1, pages)),
    pages > 1 && turns,
  );
}
