import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS, migrate } from '../../../src/platform/db/migrate.js';
import { openStorage } from '../../../src/platform/db/open.js';
import { totalsOf } from '../../../src/records/points.js';
import { BUSY_FROM, useEverything } from '../../support/busy-server.js';
import { dump, POSTGRES, scratchPostgres } from '../../support/database.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts } from '../../support/play.js';
import { emptyWorld, startWorld } from '../../support/world.js';

async function runProgram(world, args, env = {}) {
  const program = world.spawn({ DISCORD_TOKEN: '', ...env }, args);
  return { code: await program.exited, output: program.output };
}

async function dumpOf(url) {
  const { db } = await openStorage(url);
  return dump(db).finally(() => db.destroy());
}

const SAMPLES = readdirSync('test/fixtures').filter((name) => name.endsWith('.db'));

test('there is a sample database of the current format', () => {
  expect(SAMPLES).toContain(`format-${MIGRATIONS.length}.db`);
});

test.each(SAMPLES)('the sample %s opens whole, and the bot carries on from it', async (name) => {
  const world = await emptyWorld({ at: '2027-01-05T09:05+09:00', postgres: false });
  copyFileSync(join('test/fixtures', name), world.database.url);
  const file = new Sqlite(world.database.url);
  const tables = file
    .prepare("select name from sqlite_schema where type = 'table' and name != 'schema_version'")
    .pluck()
    .all();
  const released = tables.map((table) => [table, file.prepare(`select * from ${table}`).all()]);
  file.close();

  const opened = await dump(await world.db());
  for (const [table, rows] of released) {
    expect(rows.length, table).toBeGreaterThan(0);
    // Format 11 rewrote the columns that hold lessons, and has tests of its own.
    const kept = rows.map(({ next_lesson, lesson, profile, ...row }) => expect.objectContaining(row));
    expect(opened[table]).toEqual(expect.arrayContaining(kept));
  }
  await world.start();
  const member = world.member('민수');
  member.user.id = opened.members.find(({ name }) => name === '민수').user_id;
  expect(textOf(await member.run('/stats'))).toContain('Streak: 2 (best 2)\nPoints: 6 daily');
  expect(textOf(await answer(world, member, await member.run('/daily date:2027-01-04')))).toContain('Correct!');
});

test('the challenge that is open in a database of 0.1.0 is answered for points', async () => {
  const world = await emptyWorld({ at: '2027-01-05T09:05+09:00', postgres: false });
  copyFileSync('test/fixtures/format-4.db', world.database.url);
  await world.start();
  const member = world.member('newcomer');
  const challenge = await member.run('/daily');
  expect(textOf(challenge)).toContain('2027-01-05');
  expect(textOf(await answer(world, member, challenge))).toContain('3 points');
});

test.each([
  ['asking', 'postingQuestion'],
  ['telling', 'postingResult'],
])('a quiz that a format 4 database left in the phase %s is in %s', async (before, after) => {
  const world = await emptyWorld({ postgres: false });
  copyFileSync('test/fixtures/format-4.db', world.database.url);
  new Sqlite(world.database.url).exec(`update quizzes set phase = '${before}' where ended_at is null`).close();
  expect((await world.rows('quizzes')).map(({ phase }) => phase).sort()).toEqual(['ended', after]);
});

test('the ranked quizzes that a format 7 database still holds count as played', async () => {
  const world = await emptyWorld({ postgres: false });
  copyFileSync('test/fixtures/format-7.db', world.database.url);
  expect((await world.rows('quiz_counts')).map(({ played }) => played)).toEqual([1, 1]);
});

test('SQLite finds a member’s totals by key, whatever the size of the server', async () => {
  const db = await (await emptyWorld({ postgres: false })).db();
  const steps = (await totalsOf(db, '1', '2').explain(undefined, sql`query plan`)).map(({ detail }) => detail);
  expect(steps).toEqual([expect.stringContaining('(guild_id=? AND user_id=?)')]);
});

test('a failed migration leaves nothing behind', async () => {
  const db = await (await emptyWorld()).db();
  const before = await dump(db);
  await expect(migrate(db, { migrations: [...MIGRATIONS, 'create table half (id text); not sql'] })).rejects.toThrow();
  expect(await dump(db)).toEqual(before);
});

test('a database from a newer release is refused, untouched', async () => {
  const world = await emptyWorld();
  const db = await world.db();
  await migrate(db, { migrations: [...MIGRATIONS, 'create table future (id text)'] });
  const before = await dump(db);
  const bot = world.spawn();
  expect(await bot.exited).toBe(1);
  expect(bot.plainLines).toEqual([expect.stringMatching(/^The database has format \d+, from a newer keypad-bot/)]);
  expect(await dump(db)).toEqual(before);
});

test('a newer backup, or a file that is no database, keeps every byte', async () => {
  const world = await emptyWorld({ postgres: false });
  const [newer, notes] = ['newer.db', 'notes.txt'].map((name) => join(world.folder, name));
  copyFileSync(join('test/fixtures', SAMPLES[0]), newer);
  new Sqlite(newer).exec('update schema_version set version = 999').close();
  writeFileSync(notes, 'my notes\n'.repeat(200));
  for (const path of [newer, notes]) {
    const bytes = readFileSync(path);
    expect(await world.spawn({ DATABASE_URL: path }).exited).toBe(1);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  }
});

test('a backup taken while members answer is consistent, and the bot runs from it', async () => {
  const world = await startWorld({ at: BUSY_FROM, postgres: false });
  const [member] = await useEverything(world);
  const target = join(world.folder, 'mine', 'copy.db');
  const backup = world.spawn({ DISCORD_TOKEN: '' }, ['backup', target]);
  while (backup.isRunning) await answer(world, world.member('busy'), dailyPosts(world.channel).at(-1));
  expect(await backup.exited).toBe(0);
  expect(readdirSync(join(world.folder, 'mine'))).toEqual(['copy.db']);
  expect(await runProgram(world, ['backup', target])).toEqual({
    code: 1,
    output: expect.stringContaining('exists already'),
  });

  const { results, totals } = await dumpOf(target);
  const sum = (rows) => rows.reduce((total, { points }) => total + points, 0);
  expect(results.length).toBeGreaterThan(4);
  expect(sum(results)).toBe(sum(totals.filter(({ board, period }) => board === 'daily' && period === 'all')));
  await world.stop();
  await world.start({ DATABASE_URL: target });
  expect(textOf(await member.run('/stats'))).toContain('Streak: 2');
});

test('backup and copy-to explain what they cannot do, and create nothing', async () => {
  const world = await emptyWorld({ postgres: false });
  const refusal = (text) => ({ code: 1, output: expect.stringContaining(text) });
  expect(await runProgram(world, ['backup', 'copy.db'])).toEqual(refusal('There is no database at'));
  expect(await runProgram(world, ['backup', 'copy.db'], { DATABASE_URL: 'postgres://127.0.0.1/x' })).toEqual(
    refusal('pg_dump'),
  );
  expect(await runProgram(world, ['copy-to', 'other.db'])).toEqual(refusal('needs an address such as postgres://'));
  expect(existsSync(world.database.url)).toBe(false);
});

test.runIf(POSTGRES)('copy-to moves everything into an empty PostgreSQL database, and only an empty one', async () => {
  const target = await scratchPostgres();
  onTestFinished(target.drop);
  const world = await startWorld({ at: BUSY_FROM, postgres: false });
  const [member] = await useEverything(world);
  const crowd = Array.from({ length: 2500 }, () => ({
    guild_id: world.guild.id,
    user_id: world.discord.newId(),
    name: '😀',
  }));
  await (await world.db()).insertInto('members').values(crowd).execute();
  await world.stop();

  expect(await runProgram(world, ['copy-to', target.url])).toMatchObject({ code: 0 });
  const source = await dump(await world.db());
  expect(await dumpOf(target.url)).toEqual(source);
  expect(await runProgram(world, ['copy-to', target.url])).toEqual({
    code: 1,
    output: expect.stringContaining('not empty'),
  });
  expect(await dumpOf(target.url)).toEqual(source);
  await world.start({ DATABASE_URL: target.url });
  expect(textOf(await member.run('/stats'))).toContain('Streak: 2');
});
