import { expect, test } from 'vitest';
import { TASK_HELP } from '../../src/course/bundled-help.js';
import { puzzleOf } from '../../src/course/units.js';
import { judged, textOf } from '../support/member.js';
import { startWorld } from '../support/world.js';

async function lastLesson() {
  const member = (await startWorld()).member('ana');
  const task = await member.run('/practice unit:review kind:program');
  expect(textOf(task)).toMatch(/Lesson 40\/65.*solution\(numbers\).*100,000 digits/s);
  return { member, task };
}

test('the last lesson has 100,000 digits in its input.txt, and takes their total as a number', async () => {
  const { member, task } = await lastLesson();
  const file = String(Buffer.from(task.files.find(({ name }) => name === 'input.txt').data));
  expect(file).toMatch(/^\d{100000}\n$/);
  const totalBy = (...wrong) => puzzleOf('dp').solve([file.trim()], ...wrong);
  expect(textOf(await member.fill(task, 0, totalBy('sharesKey')))).toContain('The thumbs may share a key');
  expect(textOf(await member.fill(task, 0, totalBy()))).toContain('✅');
});

test.each(['python', 'javascript'])('the last lesson takes the worked solution in %s', async (language) => {
  const { member, task } = await lastLesson();
  const verdict = await judged(await member.fill(task, 0, TASK_HELP.contest.solutions[language]));
  expect(textOf(verdict)).toMatch(/✅.*Right on all/s);
});
