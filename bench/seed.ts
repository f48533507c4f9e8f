import Sqlite from 'better-sqlite3';
import { addDays } from '../src/platform/calendar/dates.js';
import { isPostgres } from '../src/platform/db/address.js';
import { DAY, HOUR } from '../src/platform/time.js';
import { pick } from '../src/puzzle/random.js';
import { makeQuestion } from '../src/questions/make.js';
import { HARD_TO_GUESS } from '../src/questions/question.js';
import { PERIODS, periodKey } from '../src/records/points.js';
import { onPostgres } from '../test/support/database.js';
import { wrongString } from '../test/support/play.js';
import { random } from './world.js';

// These write rows directly, since making a million results through the gateway would take most of an hour.

async function insert(tx, table: string, rows: object[]) {
  for (let start = 0; start < rows.length; start += 500)
    await tx
      .insertInto(table)
      .values(rows.slice(start, start + 500))
      .execute();
}

/** Gives every server a daily post at 09:00 UTC, next due at `nextAt`. One in ten wants a thread. */
export async function seedSchedules(stage, nextAt: number) {
  const guilds = [...stage.discord.guilds.values()];
  const same = { minute: 540, timezone: 'UTC', days: 127, difficulty: 'normal', paused: 0, next_at: nextAt };
  await (await stage.db()).transaction().execute(async (tx) => {
    await insert(
      tx,
      'servers',
      guilds.map(({ id }) => ({ guild_id: id, bot_id: stage.discord.botUser.id, language: 'en' })),
    );
    const schedules = guilds.map(({ id, general }, index) => ({
      ...same,
      guild_id: id,
      channel_id: general.id,
      kind: pick(HARD_TO_GUESS, random),
      thread: Number(index % 10 === 9),
    }));
    await insert(tx, 'schedules', schedules);
  });
}

/** A server's past: `days` challenges up to yesterday, each answered by every member. Returns the members' ids. */
export async function seedHistory(stage, guild, memberCount: number, days: number) {
  const { discord } = stage;
  const guild_id = guild.id;
  const today = new Date(discord.now()).toISOString().slice(0, 10);
  const ids = Array.from({ length: memberCount }, () => discord.newId());
  const challenges = Array.from({ length: days }, (_, day) => {
    const date = addDays(today, day - days);
    const question = makeQuestion({ kind: pick(HARD_TO_GUESS, random), difficulty: 'easy', typed: true }, random);
    const opened_at = Date.parse(date) + 9 * HOUR;
    const posted = {
      opened_at,
      created_at: opened_at,
      closes_at: opened_at + DAY,
      channel_id: guild.general.id,
      message_id: discord.newId(),
    };
    return { guild_id, date, kind: question.kind, question: JSON.stringify(question), ...posted };
  });
  const totals = new Map(ids.map((id) => [id, new Map()]));
  await (await stage.db()).transaction().execute(async (tx) => {
    await insert(
      tx,
      'members',
      ids.map((user_id, index) => ({ guild_id, user_id, name: `멤버 ${index}` })),
    );
    await insert(tx, 'challenges', challenges);
    // Day by day, so that one member's rows lie as far apart as they would in use.
    for (const { date, question } of challenges) {
      const { answer, choices } = JSON.parse(question);
      const wrong = choices.find((choice) => choice !== answer) ?? wrongString(answer);
      const periods = PERIODS.map((period) => periodKey(period, date));
      const results = ids.map((user_id) => {
        const points = random() < 0.7 ? 3 : 0;
        const own = totals.get(user_id);
        for (const period of points ? periods : []) own.set(period, (own.get(period) ?? 0) + points);
        return { guild_id, user_id, date, points, finished: 1, guesses: JSON.stringify([points ? answer : wrong]) };
      });
      await insert(tx, 'results', results);
    }
    const rows = [...totals].flatMap(([user_id, own]) =>
      [...own].map(([period, points]) => ({ guild_id, user_id, board: 'daily', period, points })),
    );
    await insert(tx, 'totals', rows);
  });
  return ids;
}

/** Puts members on a server's roster from `days` ago, each excused on one day in twenty. */
export async function seedGroup(stage, guild, ids: string[], days: number) {
  const guild_id = guild.id;
  const today = new Date(stage.discord.now()).toISOString().slice(0, 10);
  const dates = Array.from({ length: days }, (_, day) => addDays(today, day - days));
  const excuses = dates.flatMap((date) =>
    ids.filter(() => random() < 0.05).map((user_id) => ({ guild_id, user_id, date, source: 'organiser' })),
  );
  await (await stage.db()).transaction().execute(async (tx) => {
    await insert(tx, 'study_groups', [{ guild_id, goal: 5, passes: 2, fine: 1000, reminder: 0, summary: 1 }]);
    await insert(
      tx,
      'roster',
      ids.map((user_id, seat) => ({ guild_id, seat, user_id, first_date: dates[0] })),
    );
    await insert(tx, 'excuses', excuses);
  });
}

/** What PostgreSQL's autovacuum, or SQLite's checkpoints, would have done over that time. */
export async function settleDatabase({ database: { url } }) {
  if (isPostgres(url)) return onPostgres('vacuum analyze', url);
  new Sqlite(url).exec('pragma wal_checkpoint(truncate)').close();
}
