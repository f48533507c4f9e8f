import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/time.js';
import { questionFor } from '../../src/questions/judge.js';
import { inputFile } from '../../src/questions/program.js';
import { buttonsOf, textOf } from '../support/member.js';
import { heightOf, SCREEN } from '../support/phone.js';
import { dailyPosts, questionOn } from '../support/play.js';
import { until } from '../support/until.js';
import { changed, PUSHES } from './programs.js';
import { withTask } from './task-helpers.js';

const NINE_KEYS = changed(PUSHES, 'at / 8', 'at / 9');
const UNSORTED = changed(PUSHES, '.sort((a, b) => b - a)', '');

test('a wrong program costs a try, once. One that does not parse costs none, and a right one scores', async () => {
  const { world, member, send, task } = await withTask();
  expect((await member.press(task, 0)).components.at(-1).component.style).toBe(2);
  expect(await send(task, 'function solution(word) {')).toMatch(/SyntaxError.*cost no try.*3 tries/s);
  expect(await world.rows('results')).toMatchObject([{ guesses: '[]' }]);
  expect(await send(task, NINE_KEYS)).toMatch(/❌.*`solution\("\w{9}"\)`.*Nine keys.*2 tries/s);
  expect(heightOf(task), textOf(task)).toBeLessThanOrEqual(SCREEN);
  expect(await send(task, NINE_KEYS)).toContain('2 tries');
  expect(await send(task, PUSHES)).toMatch(/✅.*Right on all.*2 points/s);
  expect(textOf(await member.run('/daily'))).toContain('✅');
});

test('the third wrong program ends the challenge, and its verdict stays without its code or its prints', async () => {
  const { world, member, send, task } = await withTask();
  await send(task, NINE_KEYS);
  await send(task, 'function solution(word) { console.log("CANARY"); throw new Error("CANARY"); }');
  expect(await send(task, UNSORTED)).toMatch(/❌.*order first seen.*0 points/s);
  expect(textOf(await member.run('/daily'))).toContain('order first seen');
  expect(JSON.stringify(await world.rows('results'))).not.toContain('CANARY');
});

test('code is not stored by way of what it returns, prints last or names its error', async () => {
  const { world, send, task } = await withTask();
  await send(task, 'function solution(CANARY) { return String(solution); }');
  await send(task, 'function solution(word) { class CANARY extends Error { name = "CANARY" }; throw new CANARY(); }');
  await send(task, 'input()\nprint("CANARY")');
  const results = await world.rows('results');
  expect(results).toMatchObject([{ finished: 1 }]);
  expect(JSON.stringify(results)).not.toContain('CANARY');
});

test('code that the bot does not run is told how to solve the task', async () => {
  const { member, task } = await withTask();
  const java = 'class Solution {\n  public int solution(String word) { return 1; }\n}';
  expect(textOf(await member.fill(task, 0, java))).toMatch(/only Python.*`input.txt`.*cost no try/s);
});

test('an answer that cannot be read counts as attendance, and uses no try', async () => {
  const { world, member, task } = await withTask();
  expect(textOf(await member.fill(task, 0, 'no idea'))).toContain('no number');
  expect(await world.rows('results')).toMatchObject([{ guesses: '[]', finished: 0 }]);
});

test('a wrong result offers to find a failing input', async () => {
  const { member, task } = await withTask();
  await member.fill(task, 0, '7');
  expect(buttonsOf(await member.press(task, 'Find a failing input')).map(({ label }) => label)).toContain('C++');
});

test('a pasted result that counts the file’s last newline is told so', async () => {
  const { world, post, member, task } = await withTask();
  const file = inputFile(questionFor(await questionOn(world, post), member.id));
  const result = new Function(`return ${PUSHES}`)()(file);
  expect(textOf(await member.fill(task, 0, String(result)))).toMatch(/newline at the end of input.txt.*2 tries/s);
});

test('a script that counts the file’s last newline is told so, and a function is given none', async () => {
  const { send, task } = await withTask();
  const script = `${PUSHES}\nconsole.log(solution(require("fs").readFileSync("input.txt", "utf8")));`;
  expect(await send(task, script.replaceAll('solution', 'count'))).toMatch(
    /❌.*newline at the end of input.txt.*`trim\(\)`/s,
  );
  expect(await send(task, PUSHES)).toContain('✅');
});

test('a function that is one push over is not told of a newline', async () => {
  const { send, task } = await withTask();
  const verdict = await send(task, changed(PUSHES, '+ 1), 0)', '+ 1), 1)'));
  expect(verdict).toMatch(/❌.*Expected: `1`\nReturned: `2`/s);
  expect(verdict).not.toContain('newline');
});

test('a past challenge and practice take code too', async () => {
  const { world, post, member, send } = await withTask();
  await world.pass(DAY);
  await until(() => dailyPosts(world.channel)[1]);
  const past = await member.press(await member.press(post, 0), 0);
  expect(await send(past, NINE_KEYS)).toContain('Nine keys');
  expect(await send(past, PUSHES)).toContain('✅');

  const exercise = await member.run('/practice unit:greedy kind:program');
  expect(await send(exercise, 'function other() {}')).toContain('nothing to run');
  expect(await send(exercise, UNSORTED)).toContain('order first seen');
  expect(await send(exercise, PUSHES)).toContain('✅');
  expect(textOf(await member.run('/stats'))).toContain('💻');
});

test('with RUN_CODE=off, no task asks for code', async () => {
  const { world, post, member, task } = await withTask({ env: { RUN_CODE: 'off' } });
  async function expectNoOffer(message) {
    for (const typed of ['7', '8']) {
      expect(textOf(message)).toMatch(/💻 Run your program/);
      expect(JSON.stringify((await member.press(message, 0)).components)).not.toContain('JavaScript');
      await member.fill(message, 0, typed);
    }
  }
  await expectNoOffer(task);
  expect(textOf(await member.run('/daily'))).toMatch(/💻 Run your program/);
  await expectNoOffer(await member.run('/practice unit:greedy kind:program'));
  await world.pass(DAY);
  await expectNoOffer(await member.press(await member.press(post, 0), 0));
});
