import { expect, test } from 'vitest';
import { lessonsOf } from '../../../src/course/lessons.js';
import { puzzleOf, TAUGHT_UNITS, UNITS } from '../../../src/course/units.js';
import { DAY } from '../../../src/platform/time.js';
import { dailyPosts, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

const EIGHT_WEEKS = 56;

test('the rounds of review draw evenly on all units, and repeat no program or counterexample in eight weeks', async () => {
  const world = await startWorld({ at: '2027-01-03T23:30Z' });
  const lessons = lessonsOf(UNITS.at(-1)).length;
  const days = lessons + 10 * TAUGHT_UNITS.length;
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:${UNITS.at(-1)}`);
  for (let day = 0; day < days; day++) {
    await world.pass(day === 0 ? DAY / 24 : DAY);
    await until(() => dailyPosts(world.channel)[day]);
  }
  const rows = (await world.rows('challenges')).sort((one, other) => one.date.localeCompare(other.date));
  const questions = rows.slice(0, days).map(({ question }) => JSON.parse(question));
  const rounds = questions.slice(lessons);

  expect(TAUGHT_UNITS.map((unit) => rounds.filter((one) => one.unit === unit).length)).toEqual(
    TAUGHT_UNITS.map(() => 10),
  );
  for (const kind of ['line', 'break', 'program']) {
    expect(rounds.filter((one) => one.kind === kind).length, kind).toBeGreaterThan(rounds.length / 7);
  }
  // A program is known by its right lines, and a counterexample by what it gives and asks.
  const shown = questions.map(({ kind, unit, code, answer, mended, approach, lines }) => {
    if (kind === 'line') return code.with(answer - 1, mended).join();
    return kind === 'break' ? `${puzzleOf(unit).name} ${approach} ${lines}` : undefined;
  });
  const repeats = shown.filter((one, day) => one && shown.slice(Math.max(0, day - EIGHT_WEEKS), day).includes(one));
  expect(repeats).toEqual([]);
});
