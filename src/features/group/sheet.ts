import { sql } from 'kysely';
import type { Language } from '../../i18n/language.js';
import { sheetText } from '../../i18n/sheet.js';
import { inBatches } from '../../platform/db/batches.js';
import type { Db } from '../../platform/db/schema.js';
import type { MessageFile } from '../../platform/messages/message.js';
import { byName } from '../../shared/names.js';
import type { Schedule } from '../../shared/schedules.js';
import { ALL_TIME } from './days.js';
import { recordsIn } from './records.js';
import { type MemberRecord, type Spell, standingOf } from './tally.js';
import { type Week, weeksIn } from './weeks.js';

type Cell = string | number | undefined;

/** For a member who was never on the roster, every day shows as it was. */
const ALWAYS: Spell[] = [{ seat: 0, first_date: '', last_date: null, open_date: null }];

/** A member's cells after their name and id: the totals, and then the days. */
function cellsOf(
  member: MemberRecord,
  points: Map<string, number>,
  quizzes: number,
  weeks: Week[],
  language: Language,
): Cell[] {
  const words: Partial<Record<string, string>> = sheetText[language].words;
  const wasOnRoster = member.spells.length > 0;
  const { short, fine } = standingOf(member, weeks, ALL_TIME);
  const { marks, attended } = standingOf(wasOnRoster ? member : { ...member, spells: ALWAYS }, weeks, ALL_TIME);
  const days = weeks
    .flatMap((week) => week.days)
    .map(({ date }, at) => {
      // Nothing was due from a member off the roster, so an outage excuses them from nothing.
      const mark = marks[at] === 'outage' && !wasOnRoster ? 'absent' : marks[at];
      return points.get(date) ?? words[mark ?? ''];
    });
  const scores = [...points.values()];
  const total = scores.reduce((sum, score) => sum + score, 0);
  return [scores.filter((score) => score > 0).length, total, attended, short, fine, quizzes, ...days];
}

/** A row for each member, and a column for each posted day: their points, a word for why none were due, or nothing. */
export async function attendanceSheet(
  db: Db,
  schedule: Schedule,
  language: Language,
  now: number,
): Promise<MessageFile> {
  const { stringify } = await import('csv-stringify/sync');
  const guildId = schedule.guild_id;
  const weeks = await weeksIn(db, schedule, ALL_TIME, now);
  const days = weeks.flatMap((week) => week.days);
  const members = await db.selectFrom('members').selectAll().where('guild_id', '=', guildId).execute();

  // Excel needs the byte-order mark to read Hangul. Quoting every name also keeps it whole where Excel splits on ";".
  const options = { record_delimiter: 'windows', escape_formulas: true, quoted_string: true } as const;
  const header = [...sheetText[language].columns, ...days.map(({ date }) => date)];
  const parts = [stringify([header], { ...options, bom: true })];
  for await (const batch of inBatches(members.sort(byName), 4)) {
    const userIds = batch.map(({ user_id }) => user_id);
    const ofThese = sql<boolean>`guild_id = ${guildId} and user_id in (${sql.join(userIds)})`;
    const results = await db.selectFrom('results').select(['user_id', 'date', 'points']).where(ofThese).execute();
    const counts = await db.selectFrom('quiz_counts').selectAll().where(ofThese).execute();
    const rows = (await recordsIn(db, guildId, ALL_TIME, userIds)).sort(byName).map((member) => {
      const isOwn = ({ user_id }: { user_id: string }): boolean => user_id === member.userId;
      const points = new Map(results.filter(isOwn).map(({ date, points }) => [date, points]));
      // A bare id would be rounded to 15 digits, as a number.
      return [
        member.name.trim(),
        `id ${member.userId}`,
        ...cellsOf(member, points, counts.find(isOwn)?.played ?? 0, weeks, language),
      ];
    });
    parts.push(stringify(rows, options));
  }
  return { name: 'attendance.csv', contentType: 'text/csv; charset=utf-8', data: Buffer.from(parts.join('')) };
}
