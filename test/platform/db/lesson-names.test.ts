import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { itemAt } from '../../../src/course/items.js';
import { MIGRATIONS, migrate } from '../../../src/platform/db/migrate.js';
import { tablesIn } from '../../../src/platform/db/sqlite/upkeep.js';
import { POSTGRES } from '../../support/database.js';
import { textOf } from '../../support/member.js';
import { emptyWorld } from '../../support/world.js';

/** A world whose database holds a sample, still in its old format, after `change` has run on it. */
async function worldFrom(format, postgres, change = async (_db) => {}) {
  const world = await emptyWorld({ at: '2027-01-05T09:05+09:00', postgres });
  const { url } = world.database;
  const dialect = postgres
    ? new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) })
    : new SqliteDialect({ database: new Sqlite(url) });
  const db = new Kysely({ dialect });
  await migrate(db, { migrations: MIGRATIONS.slice(0, format) });
  const sample = new Sqlite(readFileSync(`test/fixtures/format-${format}.db`));
  for (const table of tablesIn(sample)) {
    await db.deleteFrom(table).execute();
    await db
      .insertInto(table)
      .values(sample.prepare(`select * from ${table}`).all())
      .execute();
  }
  sample.close();
  await change(db);
  await db.destroy();
  return world;
}

const parsed = async (world, table, column) => (await world.rows(table)).map((row) => JSON.parse(row[column]));
const setOn = (table, values) => (db) => db.updateTable(table).set(values).execute();

describe.each(POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('on %s', (engine) => {
  const postgres = engine === 'PostgreSQL';

  test.each([7, 8, 9, 10])('the lessons of format %i get their names', async (format) => {
    const world = await worldFrom(format, postgres);
    const [place] = await parsed(world, 'schedules', 'place');
    expect([place.passed.length, place.passed.at(-1), place.ahead.length, place.ahead[0]]).toEqual([
      22,
      'visited',
      18,
      'assumptions',
    ]);
    const items = await parsed(world, 'challenges', 'course_item');
    expect(items.map(({ name, unit, title }) => [name, unit, title.en]).sort()).toEqual([
      ['rings', 'bfs', 'Spread in rings'],
      ['visited', 'bfs', 'First is shortest'],
    ]);
    expect((await world.rows('practice_questions')).map(({ lesson }) => lesson)).toEqual(['simulation', 'simulation']);
    for (const { passed, ahead } of await parsed(world, 'learners', 'profile')) {
      expect([passed, ahead[0], ahead.length]).toEqual([['simulation'], 'manhattan', 32]);
    }

    await world.start();
    const member = world.member('민수');
    member.user.id = (await world.rows('learners'))[0].user_id;
    expect(textOf(await member.run('/practice'))).toContain('Manhattan distance');
  });

  test.each([
    [1, 0, 'simulation', 0],
    [40, 39, 'blank-file', 0],
    [41, 40, undefined, 0],
    [48, 40, undefined, 7],
  ])('a server before lesson %i has passed %i', async (next_lesson, ...expected) => {
    const world = await worldFrom(10, postgres, setOn('schedules', { next_lesson }));
    const [{ passed, ahead, reviews }] = await parsed(world, 'schedules', 'place');
    expect([passed.length, ahead[0], reviews]).toEqual(expected);
  });

  test('a server and a learner who had finished the forty lessons of format 8 get the next unit', async () => {
    const passed = { rule: 4, testing: 5, layout: 4, greedy: 4, bfs: 4, counting: 4, dp: 4, review: 4 };
    const profile = JSON.stringify({ level: 9, missed: {}, passed, owed: [], programs: [] });
    const world = await worldFrom(8, postgres, async (db) => {
      await setOn('schedules', { next_lesson: 48 })(db);
      await setOn('learners', { profile })(db);
    });
    await world.start();
    const member = world.member('민수');
    member.user.id = (await world.rows('learners'))[0].user_id;
    expect(textOf(await member.run('/practice'))).toMatch(/Lesson 41\/65.*The course has new lessons/s);
    const [place] = await parsed(world, 'schedules', 'place');
    expect(itemAt(place)).toMatchObject({ unit: 'stack', resumes: true });
  });

  test.each([
    [43, { review: 3 }],
    [null, null],
  ])('a challenge with the number %s has the item %j', async (lesson, item) => {
    const world = await worldFrom(10, postgres, setOn('challenges', { lesson }));
    expect(await parsed(world, 'challenges', 'course_item')).toEqual([item, item]);
  });

  test.each([
    [
      { level: 3, passed: { rule: 4, bfs: 2 }, owed: [2, 23], programs: ['rule'] },
      { passed: ['simulation', 'manhattan', 'ties', 'loop', 'rings', 'visited'], owed: ['manhattan', 'assumptions'] },
    ],
    [{ level: 14, passed: {}, owed: [], programs: [] }, { passed: [] }],
    // From before the course. A member who had got past easy knows the rule.
    [{ level: 4 }, { passed: [], owed: [], programs: [] }],
    [{ level: 5 }, { passed: ['simulation', 'manhattan', 'ties', 'loop'], owed: [], programs: [] }],
  ])('the profile %j keeps what it knew', async (before, after) => {
    const old = { missed: { tie: 0.5 }, ...before };
    const world = await worldFrom(10, postgres, setOn('learners', { profile: JSON.stringify(old) }));
    const [{ ahead, ...profile }] = await parsed(world, 'learners', 'profile');
    expect(profile).toEqual({ ...old, ...after });
    expect(new Set([...ahead, ...after.passed]).size).toBe(33);
    expect(ahead).toHaveLength(33 - after.passed.length);
  });
});
