import { commonText } from '../../i18n/common.js';
import { groupText } from '../../i18n/group.js';
import type { Language } from '../../i18n/language.js';
import { sheetText } from '../../i18n/sheet.js';
import { groupBy } from '../../lists.js';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import { Refusal } from '../../platform/interactions/refusal.js';
import type { Request } from '../../platform/interactions/request.js';
import type { MessageFile } from '../../platform/messages/message.js';
import { byName } from '../../records/names.js';
import type { Schedule } from '../../records/schedules.js';
import { owedBy } from './balance.js';
import { ALL_TIME, isWithin, type PostedDay, type Range } from './days.js';
import { isErased } from './names.js';
import { recordsIn } from './records.js';
import { leastSize, rangeThatFits } from './sheet-size.js';
import { type Mark, type MemberRecord, type Spell, standingOf } from './tally.js';
import { type Week, weeksIn } from './weeks.js';

/** How many members to read in one query. A year of records for this many takes only a few milliseconds. */
const AT_A_TIME = 4;
/** Without this mark, Excel does not read the file as UTF-8, and garbles Hangul. */
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * A made-up stay that covers every date. It lets the sheet show the answers of a member who was never on the roster.
 */
const ALWAYS: Spell[] = [{ seat: 0, first_date: '', last_date: null, open_date: null }];

type Cell = string | number;

/** What all rows of a sheet have in common. `days` are the days of `weeks` that are in `range`. */
interface Frame {
  range: Range;
  weeks: Week[];
  days: PostedDay[];
  language: Language;
}

interface Player extends MemberRecord {
  points: Map<string, number>;
  quizzes: number;
}

async function playersIn(db: Db, guildId: string, range: Range, userIds: string[]): Promise<Player[]> {
  const rowsIn = (table: 'results' | 'quiz_counts', from: string) =>
    db
      .selectFrom(table)
      .select(['user_id', 'date'])
      .where('guild_id', '=', guildId)
      .where('user_id', 'in', userIds)
      // As an expression, so that SQLite finds the rows by member, and does not read everyone's by date.
      .where((eb) => eb.between(eb('date', '||', ''), from, range.to));
  const results = await rowsIn('results', range.from).select('points').execute();
  // Older quiz counts have an empty date, so only the sheet for all time includes them.
  const counts = await rowsIn('quiz_counts', range === ALL_TIME ? '' : range.from)
    .select('played')
    .execute();
  const resultsOf = groupBy(results, ({ user_id }) => user_id);
  const countsOf = groupBy(counts, ({ user_id }) => user_id);
  const members = await recordsIn(db, guildId, range, userIds);
  return members
    .sort((a, b) => userIds.indexOf(a.userId) - userIds.indexOf(b.userId))
    .map((member) => ({
      ...member,
      points: new Map(resultsOf.get(member.userId)?.map(({ date, points }) => [date, points])),
      quizzes: sum(countsOf.get(member.userId)?.map(({ played }) => played) ?? []),
    }));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A member's cells after their name and id: the totals, and then the days. */
function figuresOf(player: Player, { range, weeks, days, language }: Frame): Cell[] {
  const { words } = sheetText[language];
  const wasOnRoster = player.spells.length > 0;
  const standing = standingOf(player, weeks, range);
  const { marks, attended } = wasOnRoster ? standing : standingOf({ ...player, spells: ALWAYS }, weeks, range);
  const withoutPoints: Partial<Record<Mark, Cell>> = {
    // A day attended without points was caught up on after its deadline.
    attended: 0,
    excused: words.excused,
    // An outage shows as an excuse only for roster members, since nothing was due from the others.
    outage: wasOnRoster ? words.excused : '',
    notJoined: words.notJoined,
  };
  const cells = days.map(({ date, isCancelled }, at) =>
    isCancelled ? words.cancelled : (player.points.get(date) ?? withoutPoints[marks[at] ?? 'absent'] ?? ''),
  );
  const scores = cells.filter((cell): cell is number => typeof cell === 'number' && cell > 0);
  const { short, fine, paid } = standing;
  return [scores.length, sum(scores), attended, short, fine, paid, owedBy(standing), player.quizzes, ...cells];
}

/**
 * A row for each member, and a column for each posted day in the range. It is refused as soon as it is known to be
 * more than Discord takes, with a range that fits.
 */
export async function attendanceSheet(
  db: Db,
  schedule: Schedule,
  { language, now, interaction }: Request,
  range: Range,
): Promise<MessageFile> {
  const text = sheetText[language];
  const guildId = schedule.guild_id;
  const limit = interaction.attachment_size_limit;
  const weeks = await weeksIn(db, schedule, range, now);
  const days = weeks.flatMap((week) => week.days).filter(({ date }) => isWithin(range, date));
  const members = await db.selectFrom('members').select(['user_id', 'name']).where('guild_id', '=', guildId).execute();
  members.sort((a, b) => Number(isErased(a.user_id)) - Number(isErased(b.user_id)) || byName(a, b));

  function refuseIfOver(size: number): void {
    if (size <= limit) return;
    const names = members.map(({ name }) => name);
    const fitting = rangeThatFits(names, days, limit);
    throw new Refusal(fitting ? text.tooLarge(fitting.from, fitting.to) : commonText[language].fileTooLarge);
  }
  refuseIfOver(await leastSize(db, guildId, members.length, days, language));

  const lines: Buffer[] = [];
  let size = 0;
  function addLine(cells: Cell[]): void {
    const line = Buffer.from(`${lines.length === 0 ? BYTE_ORDER_MARK : ''}${cells.join(',')}\r\n`);
    size += line.length;
    refuseIfOver(size);
    lines.push(line);
  }

  // A name is the only cell that a user wrote. Quoting every one also keeps it whole where Excel splits on ";".
  const { stringify } = await import('csv-stringify/sync');
  const nameCell = (name: string): string =>
    stringify([[name.trim()]], { eof: false, escape_formulas: true, quoted_string: true });

  addLine([...text.columns, ...days.map(({ date }) => date)]);
  const userIds = members.map(({ user_id }) => user_id);
  for await (const batch of inBatches(userIds, AT_A_TIME)) {
    for (const player of await playersIn(db, guildId, range, batch)) {
      // A bare id would be rounded to 15 digits, as a number.
      const who = isErased(player.userId)
        ? [groupText[language].erasedMember, '']
        : [nameCell(player.name), `id ${player.userId}`];
      addLine([...who, ...figuresOf(player, { range, weeks, days, language })]);
    }
  }
  return { name: 'attendance.csv', contentType: 'text/csv; charset=utf-8', data: Buffer.concat(lines) };
}
