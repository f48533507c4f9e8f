import { expect, test } from 'vitest';
import { reminders } from '../../support/group.js';
import { textOf } from '../../support/member.js';
import { answer, dailyPosts, questionOn, SEOUL_AT_NINE, setUpDaily, wrongString } from '../../support/play.js';
import { until } from '../../support/until.js';
import { startWorld } from '../../support/world.js';

async function withPost(kind: string, problem?: string) {
  const world = await startWorld({ at: '2027-01-04T08:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:${kind}`);
  await world.organiser().run('/setup group reminder:1');
  if (problem) await world.organiser().run(`/setup problem ${problem}`);
  await world.member('absent').run('/group join');
  await world.pass('2027-01-04T09:01+09:00');
  return { world, member: world.member('ana'), post: await until(() => dailyPosts(world.channel)[0]) };
}

test('after two wrong tries, /daily and the reminder show one try left, the last feedback and the question', async () => {
  const { world, member, post } = await withPost('string');
  const { answer: right } = await questionOn(world, post);
  for (const at of [0, 1]) await member.fill(post, 0, wrongString(right, at));
  await world.pass('2027-01-05T08:01+09:00');
  const reminder = await until(() => reminders(world.channel)[0]);
  const back = await member.run('/daily');
  for (const message of [back, await member.press(reminder, 0)]) {
    expect(textOf(message)).toMatch(new RegExp(`❌.*${wrongString(right, 1)}.*Which thumb.*1 try left`, 's'));
    expect(textOf(message)).not.toMatch(new RegExp(`Three|${right}`));
  }
  expect(textOf(await member.fill(back, 0, right))).toMatch(/✅.*1 point/s);
});

test('so does a group’s own problem', async () => {
  const { member, post } = await withPost('own', 'title:A+B answer:3');
  await member.fill(post, 0, '41');
  expect(textOf(await member.run('/daily'))).toMatch(/❌.*`41`.*A\+B.*2 tries left/s);
});

test('so does a task, with its file, and the whole of it behind a button', async () => {
  const { world, member, post } = await withPost('program');
  await answer(world, member, post, false);
  const back = await member.press(post, 0);
  expect(textOf(back)).toMatch(/❌.*💻.*2 tries left/s);
  expect(back.files.map(({ name }) => name)).toEqual(['input.txt']);
  const whole = await member.press(back, 'Task');
  expect(textOf(whole)).toMatch(/Lines of.*2 tries left/s);
  expect(textOf(await answer(world, member, whole))).toMatch(/✅.*2 points/s);
  expect(textOf(await member.press(back, 'Task'))).toContain('✅');
});
