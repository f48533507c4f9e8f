import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/platform/time.js';
import { PROBES } from '../../src/puzzle/diagnosis/probes.js';
import { formatInput } from '../../src/puzzle/keypad.js';
import { textOf } from '../support/member.js';
import { answer, dailyPosts, questionOn, SEOUL_AT_NINE, setUpDaily } from '../support/play.js';
import { startWorld } from '../support/world.js';

const BEFORE = { at: '2027-01-04T08:00+09:00' };

test.each(['normal', 'hard'])('the form of a %s daily, retried, past or practice question shows it', async (level) => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:string difficulty:${level} role:${world.discord.newId()}`);
  await world.pass(HOUR);
  const member = world.member('a');
  async function expectQuestion(message) {
    const shown = textOf(await member.press(message, 0));
    expect(shown).toContain(formatInput((await questionOn(world, message)).input));
    expect(shown).toMatch(/^\*\*.+\*\*$/m);
    expect(shown).not.toMatch(/Closes|<@&/);
  }
  const [post] = dailyPosts(world.channel);
  await expectQuestion(post);
  await expectQuestion(await answer(world, member, post, false));
  await world.pass(DAY);
  await expectQuestion(await member.run('/daily date:2027-01-04'));
  await expectQuestion(await member.run(`/practice kind:string difficulty:${level}`));
});

test.each([
  ['break', /Find an input that breaks.*Wrong approach/s],
  ['program', /Write `solution.*`input\.txt`/s],
])('the form of a %s question shows it, and nothing of the post’s other parts', async (kind, question) => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:${kind}`);
  for (const time of [HOUR, DAY]) await world.pass(time);
  const member = world.member('a');
  const opened = await member.press(dailyPosts(world.channel)[1], 0);
  const form = kind === 'program' ? await member.press(opened, 0) : opened;
  expect(form.components[0].content).toMatch(question);
  expect(textOf(form)).not.toMatch(/Closes|Yesterday/);
});

test('the form of an own problem shows its title and link, and what to type stands by the box', async () => {
  const world = await startWorld(BEFORE);
  await setUpDaily(world);
  await world.organiser().run('/setup problem title:A+B link:https://example.org/1000 answer:3');
  await world.pass(HOUR);
  const member = world.member('a');
  const form = await member.press(dailyPosts(world.channel)[0], 0);
  expect(textOf(form)).toMatch(/A\+B.*example\.org\/1000/s);
  expect(form.components[1].description).toContain('Type your answer');
  expect(textOf(await member.submit(form, '3'))).toContain('Correct');
});

test('the form of /debug lists the inputs in their order', async () => {
  const member = (await startWorld()).member('a');
  const form = await member.press(await member.run('/debug language:python'), 0);
  expect(textOf(form).split('\n')).toEqual(PROBES.map((input, at) => `**#${at + 1}** \`${formatInput(input)}\``));
});
