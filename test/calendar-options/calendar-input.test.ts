import { spawnSync } from 'node:child_process';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { POSTGRES } from '../support/database.js';
import { textOf } from '../support/member.js';
import { setUpDaily } from '../support/play.js';
import { startWorld } from '../support/world.js';

/** It is still Tuesday the 19th in UTC. */
const WEDNESDAY_IN_SEOUL = { at: '2027-01-20T08:00+09:00' };

async function seoulServer() {
  const world = await startWorld(WEDNESDAY_IN_SEOUL);
  await setUpDaily(world);
  const organiser = (locale = 'en-US') => world.organiser(world.channel, { locale });
  const shown = async (line, locale?) => (await organiser(locale).suggest(line)).map(({ name }) => name);
  return { world, organiser, shown };
}

test('autocomplete shows how a time, days, a zone or a date was read, in the member’s language', async () => {
  const { shown } = await seoulServer();
  expect(await shown('/setup daily time:9p')).toEqual(['21:00 (9:00 pm)']);
  expect(await shown('/setup daily time:아홉 시 반', 'ko')).toEqual(['09:30 (오전 9:30)', '21:30 (오후 9:30)']);
  expect(await shown('/setup daily time:9')).toEqual(['09:00 (9:00 am)', '21:00 (9:00 pm)']);
  expect(await shown('/setup daily time:09:00')).toEqual(['09:00 (9:00 am)']);
  expect(await shown('/setup daily days:MWF')).toEqual(['Mon, Wed, Fri']);
  expect(await shown('/setup daily days:MWF', 'ko')).toEqual(['월, 수, 금']);
  // The name is Node's, and differs between its versions.
  expect((await shown('/setup daily timezone:인천', 'ko')).join()).toMatch(/^Asia\/Seoul \((대한민국|한국) 표준시\)$/);
  expect(await shown('/setup pause until:next monday')).toEqual(['2027-01-25 (Mon)']);
  expect(await shown('/daily date:1/4', 'ko')).toEqual(['2027-01-04 (월)']);
  expect(await shown('/daily date:1/4', 'en-GB')).toEqual(['2026-04-01 (Wed)']);
  expect(await shown('/daily date:yesterd')).toEqual([]);
});

test('a date is completed in the server’s zone, or in UTC where it has none', async () => {
  const world = await startWorld(WEDNESDAY_IN_SEOUL);
  const yesterday = async () => (await world.member('a').suggest('/daily date:yesterday'))[0].value;
  expect(await yesterday()).toBe('2027-01-18');
  await setUpDaily(world);
  expect(await yesterday()).toBe('2027-01-19');
});

test.each(['en-US', 'ko'])('in %s, a suggestion’s value and its name both read back as itself', async (locale) => {
  const { organiser } = await seoulServer();
  const typings = {
    '/setup daily time:': ['', '9', '12am', 'noon', '자정', '밤 1시 반', '9pm KST'],
    '/setup daily days:': ['', 'fri-mon', '일요일', '일요일 빼고'],
    '/setup daily timezone:': ['MST', 'gmt', 'knox'],
    '/setup pause until:': ['', '2주 뒤'],
    '/daily date:': ['', '1/4', '일요일'],
  };
  for (const [line, texts] of Object.entries(typings)) {
    for (const text of texts) {
      const suggestions = await organiser(locale).suggest(line + text);
      expect(suggestions, line + text).not.toEqual([]);
      for (const { name, value } of suggestions.slice(0, 4)) {
        expect((await organiser(locale).suggest(line + value))[0].name).toBe(name);
        expect((await organiser(locale).suggest(line + name))[0].name).toBe(name);
      }
    }
  }
});

test.each([
  ['/setup pause until:Jan 19', '2027-01-19 has just passed', 'If you mean 2028-01-19, give the year.'],
  ['/setup pause until:today', '2027-01-20 is not after today', 'posts start again'],
  ['/setup pause until:next friday', 'That could be this week’s, 2027-01-22, or next week’s, 2027-01-29', 'Give the'],
  ['/daily date:Jan 21', '2027-01-21 is still to come', 'If you mean 2026-01-21'],
  ['/daily date:Tue, Jan 4', 'The weekday does not fit: 2027-01-04 is a Monday', 'leave the weekday out'],
  ['/daily date:04.01.2027', 'That could be 2027-04-01 or 2027-01-04', 'year first'],
])('%s is warned of, and then refused with the cause', async (line, cause, advice) => {
  const { world, organiser } = await seoulServer();
  expect(await organiser().suggest(line)).toEqual([{ name: `⚠️ ${cause}`, value: line.replace(/.*:/, '') }]);
  expect(textOf(await organiser().run(line))).toMatch(new RegExp(`^${cause}.*${advice}`));
  expect(await world.rows('schedules')).toMatchObject([{ paused: 0 }]);
});

test('a zone in a time is checked against the zone that is typed with it, or else the server’s', async () => {
  const { world, shown } = await seoulServer();
  expect(await shown('/setup daily time:9pm ET')).toEqual([
    '⚠️ That time is in ET, but this server’s zone is Asia/Seoul',
  ]);
  expect(await shown('/setup daily timezone:Boston time:9pm ET')).toEqual(['21:00 ET']);
  expect(textOf(await setUpDaily(world, 'time:9pm KST timezone:ET'))).toContain(
    '`KST`, but this server’s zone is `America/New_York`',
  );
  expect(textOf(await setUpDaily(world, 'time:9pm timezone:MST'))).toContain('`America/Denver`, `America/Phoenix`');
  expect(await world.rows('schedules')).toMatchObject([{ minute: 540, timezone: 'Asia/Seoul' }]);
  expect(textOf(await setUpDaily(world, 'time:9p ET timezone:Boston days:M-W'))).toMatch(
    /21:00.*America\/New_York.*Mon, Tue, Wed/s,
  );
});

// On SQLite, no lock keeps a reader waiting.
test.runIf(POSTGRES)('autocomplete does not wait for a locked database, nor guess the date without it', async () => {
  const { world, shown } = await seoulServer();
  const lock = await (await world.db()).startTransaction().execute();
  await sql`lock table schedules`.execute(lock);
  const whileLocked = [await shown('/daily date:yesterday'), await shown('/setup daily time:9pm KST')];
  await lock.rollback().execute();
  expect(whileLocked).toEqual([[], ['21:00 KST']]);
});

test.runIf(POSTGRES)('a typed date is still completed while the past days cannot be read', async () => {
  const { world, shown } = await seoulServer();
  const lock = await (await world.db()).startTransaction().execute();
  await sql`lock table past_solves`.execute(lock);
  const whileLocked = await shown('/daily date:yesterday');
  await lock.rollback().execute();
  expect(whileLocked).toEqual(['2027-01-19 (Tue)']);
});

test('autocomplete that fails is answered with no suggestions', async () => {
  const { world, shown } = await seoulServer();
  const { schema } = await world.db();
  await schema.alterTable('schedules').renameColumn('timezone', 'lost').execute();
  expect(await shown('/daily date:yesterday')).toEqual([]);
});

test('the terminal shows readings too, and each library loads only when it is needed', () => {
  const tried = (...lines) => {
    const env = { ...process.env, NODE_DEBUG: 'esm' };
    const { stdout, stderr } = spawnSync(process.execPath, ['dist/main.js', 'try', ...lines], {
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    return { stdout, loaded: ['chrono-node', '@vvo/tzdb'].filter((name) => stderr.includes(`node_modules/${name}/`)) };
  };
  expect(tried('suggest /setup daily time:9p', 'suggest /daily date:어제')).toEqual({
    stdout: expect.stringContaining('21:00 (9:00 pm)'),
    loaded: [],
  });
  expect(tried('suggest /daily date:Jan 4 2021', 'suggest /setup daily timezone:ET')).toEqual({
    stdout: expect.stringMatching(/2021-01-04 \(Mon\).*America\/New_York \(Eastern Time\)/s),
    loaded: ['chrono-node', '@vvo/tzdb'],
  });
});
