import { describe, expect, test } from 'vitest';
import { SECOND_PAGES, TASK_HELP } from '../../../src/course/bundled-help.js';
import { COURSE_LANGUAGES } from '../../../src/course/code-languages.js';
import { LESSONS } from '../../../src/course/lessons.js';
import { puzzleNamed, puzzleOf, unitsWith } from '../../../src/course/units.js';
import { skeletonOf, withComments } from '../../../src/course/worked-code.js';
import { DAY } from '../../../src/platform/time.js';
import { seededRandom } from '../../../src/puzzle/random.js';
import { makeQuestion } from '../../../src/questions/make.js';
import { wantedFor } from '../../../src/questions/wanted.js';
import { questionText } from '../../../src/views/questions/question.js';
import { buttonsOf, isPrivate, textOf } from '../../support/member.js';
import { answer, dailyPosts, quizRounds, SEOUL_AT_NINE, setUpDaily } from '../../support/play.js';
import { until } from '../../support/until.js';
import { emptyWorld, startWorld } from '../../support/world.js';

const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
const filesOf = (message) =>
  Object.fromEntries(message.files.map(({ name, data }) => [name, String(Buffer.from(data)).trim()]));

async function postOf(options) {
  const world = await startWorld({ at: '2027-01-04T00:30Z' });
  await setUpDaily(world, `${SEOUL_AT_NINE} ${options}`);
  await world.organiser().run('/setup post');
  return { world, post: await until(() => dailyPosts(world.channel)[0]) };
}

async function lastHint(member, task) {
  return member.press(await member.press(await member.press(task, 'Hint'), 'Next hint'), 'Next hint');
}

describe('a worked solution’s comments', () => {
  const code = [
    'for (const key of keys) {',
    '  // 1. Count it.',
    '  if (key) {',
    '    count++;',
    '  }',
    '  // Remember it.',
    '  last = key;',
    '  // 2. Move on.',
    '  at++;',
    '}',
    '// 3. Count it.',
    'count++;',
    '',
    'return count;',
  ].join('\n');

  test('mark the lines that its skeleton leaves out, up to a comment, the end of their block or an empty line', () => {
    expect(skeletonOf(code, 'javascript')).toBe(
      code
        .replace('if (key) {\n    count++;\n  }', '// TODO')
        .replace('at++;', '// TODO')
        .replace('count++;', '// TODO'),
    );
  });

  test('are translated with their numbers kept', () => {
    const korean = withComments(code, { 'Count it.': '세요.', 'Remember it.': '기억해요.', 'Move on.': '넘어가요.' });
    expect(korean.match(/\/\/.*/g)).toEqual(['// 1. 세요.', '// 기억해요.', '// 2. 넘어가요.', '// 3. 세요.']);
  });
});

test.each(unitsWith('program'))('a task in %s has three different examples, with their answers', (unit) => {
  const task = makeQuestion({ kind: 'program', unit, difficulty: 'normal' }, seededRandom(1));
  const examples = [...questionText(task, 'en').matchAll(/`solution\(.*\)` → `"?(\w+)"?`/g)];
  const { example, edgeExamples, solve } = puzzleOf(unit);
  expect(examples.map(([, shown]) => shown)).toEqual([example, ...edgeExamples].map((lines) => solve(lines)));
  expect(new Set(examples.map(String)).size).toBe(3);
});

test('a ranked task has three hints that cost nothing, and its solution only once it is over', async () => {
  const { world, post } = await postOf('kind:program');
  const [member, late] = [world.member('ana'), world.member('bo')];
  const task = await member.press(post, 0);
  const missed = await answer(world, late, post, false);
  expect([...labelsOf(post), ...labelsOf(task)]).not.toContain('Solution');

  const skeleton = await lastHint(member, task);
  expect(isPrivate(skeleton)).toBe(true);
  expect(filesOf(skeleton)['solution.py']).toContain('TODO');
  expect(labelsOf(skeleton)).toEqual(['Python', 'JavaScript', 'Java', 'C++']);
  const verdict = await answer(world, member, post);
  expect(textOf(verdict)).toMatch(/✅[\s\S]*3 points/);
  expect(filesOf(await member.press(verdict, 'Solution'))['solution.py']).toContain('def solution(');
  expect(textOf(missed)).toContain('❌');

  await world.pass(DAY);
  const past = await world.member('cy').run('/daily date:2027-01-04');
  const solution = await world.member('cy').press(past, 'Solution');
  expect(textOf(solution)).toMatch(/Answer: [\s\S]*1 of 2 solved[\s\S]*https:/);
  expect(filesOf(solution)['solution.py']).toContain('def solution(');
  const inJava = await world.member('cy').press(solution, 'Java');
  expect(textOf(inJava)).toMatch(/Answer: [\s\S]*1 of 2 solved[\s\S]*java Main/);
});

test('in practice the solution is there from the start, and the task can still be solved after it', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const task = await member.run('/practice unit:bfs kind:program');
  expect(filesOf(await member.press(task, 'Solution'))).toEqual({ 'solution.py': TASK_HELP.broken.solutions.python });
  expect(textOf(await answer(world, member, task))).toContain('✅');
});

test('a picked programming language is remembered for that member, until their data is erased', async () => {
  const world = await startWorld();
  const [member, other] = [world.member('ana'), world.member('bo')];
  const solutionFor = async (who) => who.press(await who.run('/practice unit:bfs kind:program'), 'Solution');
  const inJava = await member.press(await solutionFor(member), 'Java');
  expect(Object.keys(filesOf(inJava))).toEqual(['Solution.java', 'Main.java']);
  expect(textOf(inJava)).toContain('java Main');

  const skeleton = await lastHint(member, await member.run('/practice unit:dp kind:program'));
  expect(filesOf(skeleton)['Solution.java']).toContain('// TODO');
  expect(textOf(await member.press(await member.run('/practice'), 'More'))).toContain('```java');
  expect(Object.keys(filesOf(await solutionFor(other)))).toEqual(['solution.py']);

  await member.press(await member.run('/mydata erase'), 0);
  expect(Object.keys(filesOf(await solutionFor(member)))).toEqual(['solution.py']);
});

test('where the bot runs no code, a Python solution comes with the file that runs it', async () => {
  const world = await emptyWorld();
  await world.start({ RUN_CODE: 'off' });
  const member = world.member('ana');
  const solution = await member.press(await member.run('/practice unit:bfs kind:program'), 'Solution');
  expect(Object.keys(filesOf(solution))).toEqual(['solution.py', 'main.py']);
});

test('a Korean member gets the same code with Korean comments', async () => {
  const world = await startWorld();
  const member = world.member('ana', { locale: 'ko' });
  const code = filesOf(await member.press(await member.run('/practice unit:bfs kind:program'), '풀이'))['solution.py'];
  const bare = (text) => text.replace(/# .*/g, '');
  expect(bare(code)).toBe(bare(TASK_HELP.broken.solutions.python));
  for (const comment of code.match(/# .*/g)) expect(comment).toMatch(/\p{Script=Hangul}/u);
});

test('every lesson has a second page, with its pattern in all four languages', () => {
  for (const { name } of LESSONS) expect(Object.keys(SECOND_PAGES[name].pattern), name).toEqual(COURSE_LANGUAGES);
});

test('a post’s More is private, and in the language of the member who presses it', async () => {
  const { world, post } = await postOf('unit:bfs');
  const page = await world.member('ana', { locale: 'ko' }).press(post, 'More');
  expect(isPrivate(page)).toBe(true);
  expect(textOf(page)).toContain(SECOND_PAGES.rings.text.ko.split('\n')[1]);
  expect(textOf(page)).toContain(SECOND_PAGES.rings.pattern.python);
});

test('the whole program of a line question has its wrong line, in practice and in a quiz', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  await member.run('/quiz start unit:bfs kind:line rounds:1 pace:host');
  const round = await until(() => quizRounds(world.channel)[0]);
  for (const question of [round, await member.run('/practice unit:bfs kind:line')]) {
    const [, shown] = /```py\n(.*?)\n```/s.exec(textOf(question));
    const whole = await member.press(question, 'Whole program');
    const program = filesOf(whole)['solution.py'] ?? textOf(whole);
    expect(program).toContain(shown);
    expect(program).toContain('def solution(');
    expect(program.length).toBeGreaterThan(shown.length + 100);
  }
});

test('a review names no puzzle, in its question or behind Rule', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const { title } = puzzleNamed('broken');
  const question = await member.run('/practice unit:review');
  const rule = textOf(await member.press(question, 'Rule'));
  expect(rule).toContain('broken key');
  for (const text of [textOf(question), rule]) expect(text).not.toMatch(new RegExp(`${title.en}|BFS`));
  for (const { number } of LESSONS.filter(({ unit }) => unit === 'review')) {
    const asked = makeQuestion(wantedFor(LESSONS[number - 1]), seededRandom(1));
    expect(questionText(asked, 'en')).not.toContain(puzzleOf(asked.unit).title.en);
  }
});

test('More is still there after a wrong try, in a daily challenge and in practice', async () => {
  const { world } = await postOf('unit:bfs');
  const member = world.member('ana');
  let question = await member.run('/practice unit:bfs');
  while (!textOf(question).includes('breaks the approach')) {
    question = await member.press(await answer(world, member, question), 0);
  }
  expect(labelsOf(await answer(world, member, question, false))).toContain('More');

  for (const day of [1, 2]) {
    await world.pass(DAY);
    await until(() => dailyPosts(world.channel)[day]);
  }
  const third = dailyPosts(world.channel)[2];
  expect(labelsOf(await answer(world, member, third, false))).toContain('More');
});

test('a negative result is named as an overflow, and an unknown one is checked against a call', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const task = await member.run('/practice unit:counting kind:program');
  const told = async (typed) => textOf(await member.submit(await member.press(task, 0), typed));
  expect(await told('-1234567')).toContain('overflowed');
  expect(await told('1234567')).toContain('`solution("4", 3)` → `28`');
});

test('a display with a press left in it is named, and not refused as unreadable', async () => {
  const world = await startWorld();
  const member = world.member('ana');
  const task = await member.run('/practice unit:stack kind:program');
  const printed = puzzleOf('stack').solve([filesOf(task)['input.txt']], 'typesBlocked');
  expect(printed).toMatch(/\D/);
  expect(textOf(await member.fill(task, 0, `${printed}\n`))).toContain('is what this gives');
});
