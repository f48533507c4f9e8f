import { expect, test } from 'vitest';
import { USUAL_KINDS } from '../../../src/course/kinds.js';
import { LESSONS } from '../../../src/course/lessons.js';
import { DIFFICULTIES } from '../../../src/puzzle/difficulty.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

test.each(['en-US', 'ko'])('every kind and difficulty plays in one private message, in a DM, in %s', async (locale) => {
  const world = await startWorld();
  const member = world.discord.member('a', undefined, { locale });
  for (const kind of USUAL_KINDS) {
    for (const difficulty of DIFFICULTIES) {
      const message = await member.run(`/practice kind:${kind} difficulty:${difficulty}`);
      expect(isPrivate(message)).toBe(true);
      expect(await answer(world, member, message, false)).toBe(message);
      expect(textOf(message)).toContain('❌');
      expect(textOf(await member.press(message, 1))).toContain('👈');
      expect(await member.press(message, 0)).toBe(message);
      expect(textOf(await answer(world, member, message))).toContain('✅');
    }
  }
});

test('a double press counts once, and another member’s question is out of reach', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice kind:next');
  const asked = structuredClone(message);
  expect(textOf(await world.member('b').forge(asked, buttonsOf(asked)[0].custom_id))).toContain('no longer in use');
  await answer(world, member, structuredClone(asked));
  expect(textOf(await answer(world, member, asked, false))).toContain('Correct!');
  expect((await world.rows('learners')).map(({ profile }) => JSON.parse(profile).level)).toEqual([1]);
});

const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);

test('a newcomer is taught the first unit, is offered its program at the end, and sees that in their own stats', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice');
  for (const name of ['simulation', 'manhattan', 'ties', 'loop']) {
    if (name !== 'simulation') await member.press(message, 0);
    expect(textOf(message)).toContain(LESSONS.find((lesson) => lesson.name === name).text.en);
    await answer(world, member, message);
    expect(labelsOf(message).includes('Write the program')).toBe(name === 'loop');
  }
  expect(textOf(message)).toContain('Unit 1: Simulation');
  await member.press(message, 'Write the program');
  expect(textOf(message)).toContain(LESSONS[4].text.en);
  await answer(world, member, message, false);
  await answer(world, member, message);
  expect(textOf(await member.press(message, 0))).toContain('Lesson 6/65');

  expect(textOf(await member.run('/stats'))).toMatch(/Simulation 4\/4 💻 · Testing 0\/5[\s\S]*💻 program written/);
  expect(textOf(await world.member('new').run('/stats'))).not.toContain('💻');
  expect(textOf(await world.member('b').run('/stats'))).toContain('Simulation 0/4');
  expect(textOf(await world.member('b').run(`/stats member:${member.id}`))).not.toContain('Simulation');
});

test('a counterexample passes its lesson at any try, and giving up asks it again', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice unit:dp');
  await answer(world, member, message);
  await member.press(message, 0);
  await answer(world, member, message, false);
  await member.press(message, 1);
  expect(textOf(await member.press(message, 0))).toContain('Lesson 32/65');
  await answer(world, member, message, false);
  await answer(world, member, message);
  expect(textOf(await member.press(message, 0))).toContain('Lesson 33/65');
});

test('a kind that the unit lacks is refused with the unit’s kinds', async () => {
  const world = await startWorld();
  const reply = await world.member('a').run('/practice unit:testing kind:program');
  expect(textOf(reply)).toContain('Its kinds are: `slip`, `bug`, `solve`, `break`, `line`.');
});

test('buttons whose ids have no unit go on working', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice kind:next');
  const [{ id }] = await world.rows('practice_questions');
  expect(textOf(await member.forge(message, `practice:${id}:next:auto:0`))).toMatch(/✅|❌/);
  expect(textOf(await member.forge(message, 'practice-next:mixed:auto'))).toContain('Lesson 1/65');
});

test('a member who goes on past the offer of a program is offered it again, until it is written', async () => {
  const world = await startWorld();
  const member = world.member('a');
  const message = await member.run('/practice unit:bfs');
  for (let lesson = 0; lesson < 4; lesson++) await member.press(await answer(world, member, message), 0);
  await member.press(await answer(world, member, message), 'Write the program');
  await member.press(await answer(world, member, message), 0);
  expect(labelsOf(await answer(world, member, message))).not.toContain('Write the program');
});
