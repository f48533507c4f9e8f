import { expect, test } from 'vitest';
import { LESSONS, lessonsOf } from '../../../src/course/lessons.js';
import { missedMessage } from '../../../src/features/daily/missed-message.js';
import { DAY } from '../../../src/platform/time.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { heightOf, SCREEN } from '../../support/phone.js';
import { answer, dailyPosts, dateOf, questionOn, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

/** A server that has posted on so many days from 4 January. The last is open. */
async function afterDays(days: number, options = 'kind:course', problem?: string) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} days:daily ${options}`);
  if (problem) await world.organiser().run(`/setup problem ${problem}`);
  for (let day = 0; day < days; day++) {
    await world.pass(day === 0 ? '2027-01-04T09:01+09:00' : DAY);
    await until(() => dailyPosts(world.channel)[day]);
  }
  const member = world.member('ana');
  const solvePast = async (date: string, rightly = true) =>
    answer(world, member, await member.run(`/daily date:${date}`), rightly);
  const suggested = async (typed: string, by = member) =>
    (await by.suggest(`/daily date:${typed}`)).map(({ name }) => name);
  return { world, member, solvePast, suggested };
}

const titleOf = (index: number, language = 'en') => LESSONS[index].title[language];
const missedOn = (message) => buttonsOf(message).find(({ label }) => label.startsWith('Missed'))?.label;

test('dates are suggested with their titles and what is solved, and are found by title, unit or date', async () => {
  const { world, member, solvePast, suggested } = await afterDays(3);
  await answer(world, member, dailyPosts(world.channel)[2]);
  await solvePast('2027-01-04');
  await solvePast('2027-01-05', false);
  const all = [
    `✅ 2027-01-06 (Wed) · ${titleOf(2)}`,
    `⬜ 2027-01-05 (Tue) · ${titleOf(1)}`,
    `✅ 2027-01-04 (Mon) · ${titleOf(0)}`,
  ];
  expect(await suggested('')).toEqual(all);
  expect(await suggested('simul')).toEqual(all);
  for (const typed of ['yesterday', '2027-01-05', titleOf(1).toUpperCase(), titleOf(1, 'ko')]) {
    expect(await suggested(typed), typed).toEqual([all[1]]);
  }
  expect(await suggested('2026-12-25')).toEqual(['2026-12-25 (Fri)']);
  expect(await suggested('no such title')).toEqual([]);
  expect((await member.suggest(`/daily date:${titleOf(1)}`))[0].value).toBe('2027-01-05');
  expect((await suggested('', world.member('민수', { locale: 'ko' })))[0]).toBe(
    `⬜ 2027-01-06 (수) · ${titleOf(2, 'ko')}`,
  );
  const stranger = world.discord.member('far', world.discord.addGuild().general);
  expect(await suggested('simul', stranger)).toEqual([]);
});

test.each(['en-US', 'ko'])('in %s, a suggested day’s name reads back as that day', async (locale) => {
  const { world, solvePast } = await afterDays(3, 'kind:next', 'title:2026-12-25 answer:1');
  await solvePast('2027-01-05');
  const member = world.member('ana', { locale });
  const suggestions = await member.suggest('/daily date:');
  expect(suggestions).toHaveLength(3);
  for (const { name, value } of suggestions) {
    expect(await member.suggest(`/daily date:${name}`)).toEqual([{ name, value }]);
    expect(dateOf(await member.run(`/daily date:${name}`))).toBe(value);
  }
});

test('an own problem’s title stays text, and one that is still queued is not suggested', async () => {
  const title = `**a** @everyone \u202e${'😀'.repeat(41)}`;
  const { world, member, suggested } = await afterDays(2, 'kind:next', `title:${title} answer:secret`);
  await world.organiser().run('/setup problem title:Queued');
  const [, own] = await suggested('');
  expect(own).toMatch(/^⬜ 2027-01-04 \(Mon\) · \*\*a\*\* @everyone {2}😀+…$/u);
  expect(own.length).toBeLessThanOrEqual(100);
  expect([await suggested('Queued'), await suggested('secret')]).toEqual([[], []]);
  expect(textOf(await member.press(await member.run('/daily'), 'Missed (1)'))).toContain('`**a** @everyone');
});

test('a newcomer is led to the first lesson or to /practice, and the list shrinks as they catch up', async () => {
  const { world, member } = await afterDays(8);
  const today = await member.run('/daily');
  const list = await member.press(today, 'Missed (7)');
  expect(missedOn(today)).toBe('Missed (7)');
  expect(textOf(list)).toMatch(/<\/practice:.*2027-01-04.*Lesson 1\/.*2027-01-08/s);
  const first = await member.press(list, 0);
  expect(textOf(first)).toContain(titleOf(0));
  await answer(world, member, first);
  await answer(world, member, await member.press(list, 1), false);
  expect(missedOn(await member.run('/daily'))).toBe('Missed (6)');
  await member.press(list, '▶');
  expect(textOf(list).match(/2027-\d\d-\d\d/g)).toEqual(['2027-01-10']);

  await answer(world, member, await member.run('/practice'));
  await world.organiser().run('/setup cancel date:2027-01-10');
  await answer(world, member, dailyPosts(world.channel).at(-1));
  expect(missedOn(await member.run('/daily'))).toBe('Missed (4)');
  await world.organiser().run('/setup pause');
  await world.pass(2 * DAY);
  const paused = await member.run('/daily');
  expect([textOf(paused), missedOn(paused)]).toEqual([expect.stringContaining('No challenge is open'), 'Missed (4)']);
});

test('solving a past day gives no points and no attendance, and leaves nothing missed', async () => {
  const { world, member, solvePast } = await afterDays(2);
  const list = await member.run('/daily');
  await solvePast('2027-01-04');
  expect([await world.rows('results'), await world.rows('totals')]).toEqual([[], []]);
  expect(missedOn(await member.run('/daily'))).toBeUndefined();
  expect(textOf(await member.press(list, 'Missed (1)'))).toBe('You have no missed days.');
});

test.each(['en', 'ko'])('in %s, a page of the longest titles fits a phone', (language) => {
  const owns = ['W', '한'].map((letter) => ({ isOwn: true, title: () => letter.repeat(100) }));
  for (const day of [...LESSONS.map((lesson) => ({ lesson, title: () => lesson.title[language] })), ...owns]) {
    const days = Array(700).fill({ date: '2027-01-06', ...day });
    const message = missedMessage(days, 99, language, () => 'id');
    expect(heightOf(message), textOf(message)).toBeLessThanOrEqual(SCREEN);
  }
});

test('a solved challenge passes its lesson in /practice, even out of order, and a wrong answer does not', async () => {
  const { world, member, solvePast } = await afterDays(3);
  await answer(world, member, dailyPosts(world.channel)[2]);
  await solvePast('2027-01-05');
  await solvePast('2027-01-04', false);
  expect(textOf(await member.run('/stats'))).toContain('Simulation 2/');
  expect(await world.rows('learners')).toEqual([]);
  const exercise = await member.run('/practice');
  expect(textOf(exercise)).toContain(titleOf(0));
  await member.press(await answer(world, member, exercise), 0);
  expect(textOf(exercise)).toContain(titleOf(3));
  // Two misses would go back a lesson, were that one not solved.
  for (let miss = 0; miss < 2; miss++) await answer(world, member, await member.run('/practice'), false);
  expect(textOf(await member.run('/practice'))).toContain(titleOf(3));
  expect(textOf(await world.member('other').run('/stats'))).toContain('Simulation 0/');
});

test('a solved task counts as its unit’s program, with or without a lesson', async () => {
  const { world, member } = await afterDays(1, 'kind:program');
  const [post] = dailyPosts(world.channel);
  const { unit } = await questionOn(world, post);
  await answer(world, member, post);
  expect(textOf(await member.run(`/practice unit:${unit} kind:program`))).not.toContain('💡');
  expect(textOf(await member.run('/stats')).match(/\d 💻/g)).toHaveLength(1);

  await setUpDaily(world, `${SEOUL_AT_NINE} days:daily unit:${unit === 'greedy' ? 'bfs' : 'greedy'}`);
  for (const { kind } of lessonsOf(unit === 'greedy' ? 'bfs' : 'greedy')) {
    const before = dateOf(dailyPosts(world.channel).at(-1));
    await world.pass(DAY);
    const next = await until(() => dailyPosts(world.channel).find((one) => dateOf(one) > before));
    if (kind === 'program') await answer(world, member, next);
  }
  expect(textOf(await member.run('/stats')).match(/\d 💻/g)).toHaveLength(2);
});
