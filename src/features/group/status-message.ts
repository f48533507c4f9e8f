import { calendarText } from '../../i18n/calendar.js';
import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { chunks } from '../../lists.js';
import { weekdayOf } from '../../platform/calendar/dates.js';
import type { Db } from '../../platform/db/schema.js';
import type { Request } from '../../platform/interactions/request.js';
import { row } from '../../platform/messages/components.js';
import { heading, small } from '../../platform/messages/markdown.js';
import { COLOUR, card, type Message } from '../../platform/messages/message.js';
import { pageOf } from '../../platform/messages/pages.js';
import { joinButton } from '../../records/group.js';
import { byName } from '../../records/names.js';
import type { Schedule } from '../../records/schedules.js';
import { turnWeek } from './actions.js';
import { catchUpParts } from './catch-up.js';
import { isWithin, openDates } from './days.js';
import { moneyParts } from './money-messages.js';
import { nameList } from './names.js';
import { type TableRow, tableOf, totalsText, wordsFor } from './table.js';
import type { Mark } from './tally.js';
import { type Week, weekOf } from './weeks.js';

/** A page has so many blocks of two lines: first the names of those who are missing, and then one for each member. */
const PAGE_SIZE = 8;
const NAMES_A_BLOCK = 6;

/** The marks differ in shape, so that they can be read without telling colours apart. */
const MARKS: Record<Mark, string> = {
  attended: '✅',
  absent: '➖',
  missed: '🔁',
  open: '⏳',
  excused: '🌴',
  outage: '🔌',
  notJoined: '▫️',
  notDue: '⬜',
};

interface Missing {
  date: string;
  members: TableRow[];
}

/** Who has still to answer the open challenge. The current week shows this even if that challenge is last Sunday's. */
async function missingIn(
  db: Db,
  schedule: Schedule,
  week: Week,
  table: TableRow[],
  now: number,
): Promise<Missing | undefined> {
  const date = (await openDates(db, schedule.guild_id, now)).findLast((open) => !week.isPast || isWithin(week, open));
  if (!date) return undefined;
  const itsWeek = isWithin(week, date) ? week : await weekOf(db, schedule, date, now);
  const rows = itsWeek === week ? table : await tableOf(db, schedule.guild_id, itsWeek);
  const at = itsWeek.days.findIndex((day) => day.date === date);
  return { date, members: rows.filter(({ marks }) => marks[at] === 'open').sort(byName) };
}

function memberLines(member: TableRow, language: Language): string[] {
  const { name, days, fine } = wordsFor(member, language);
  return [`${name} ${fine}`.trim(), `${member.marks.map((mark) => MARKS[mark]).join('')} ${days}`.trim()];
}

function tableLines({ days }: Week, rows: TableRow[], language: Language): string[] {
  if (rows.length === 0) return [];
  const text = groupText[language];
  const dayNames = days.map(({ date }) => calendarText[language].dayNames[weekdayOf(date)]).join(' ');
  const legend = (Object.keys(MARKS) as Mark[])
    .filter((mark) => rows.some(({ marks }) => marks.includes(mark)))
    .map((mark) => `${MARKS[mark]} ${text.marks[mark]}`);
  return [
    small(dayNames || text.noPosts),
    ...rows.flatMap((member) => memberLines(member, language)),
    legend.length > 0 ? small(legend.join(' · ')) : '',
  ];
}

/** One page of a week, member by day. The member who asks comes first. */
export async function statusMessage(
  db: Db,
  request: Request,
  schedule: Schedule,
  monday: string,
  wantedPage: number,
): Promise<Message> {
  const { language, now, userId } = request;
  const text = groupText[language];
  const week = await weekOf(db, schedule, monday, now);
  const table = await tableOf(db, schedule.guild_id, week);
  const title = heading(text.statusTitle(week.from));
  if (table.length === 0) {
    const nobody = week.isPast ? [text.nobodyThen] : [text.nobodyYet, row(joinButton(language))];
    return card(COLOUR.plain, title, ...nobody, ...(await moneyParts(db, schedule, request)));
  }

  const missing = await missingIn(db, schedule, week, table, now);
  const members = table.toSorted((a, b) => Number(b.userId === userId) - Number(a.userId === userId));
  const ownParts = [...(await catchUpParts(db, schedule, request)), ...(await moneyParts(db, schedule, request))];
  // The member's own parts go at the end of the first page, which has room for one. For each further part, an empty
  // block keeps its place.
  const givenUp = ownParts
    .filter(Boolean)
    .slice(1)
    .map(() => []);
  const blocks = [...givenUp, ...chunks(missing?.members ?? [], NAMES_A_BLOCK), ...members];
  const { items, page, turns } = pageOf(blocks, PAGE_SIZE, wantedPage, (to, slot) => turnWeek.id(week.from, to, slot));
  const named = items.filter((block) => Array.isArray(block)).flat();
  const rows = items.filter((block): block is TableRow => !Array.isArray(block));
  return card(
    COLOUR.plain,
    [
      title,
      small([totalsText(week, table, language), !week.isSettled && text.soFar].filter(Boolean).join(' · ')),
      week.days.some((day) => day.isCorrected) && text.corrected,
    ],
    missing?.members.length === 0 && page === 0 && text.nobodyMissing(missing.date),
    missing && named.length > 0 && [text.missing(missing.date, missing.members.length), nameList(named, language)],
    tableLines(week, rows, language),
    turns,
    ...(page === 0 ? ownParts : []),
  );
}
