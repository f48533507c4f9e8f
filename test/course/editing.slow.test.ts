import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { LESSONS } from '../../src/course/lessons.js';
import { UNITS } from '../../src/course/units.js';
import { lessonsToPass } from '../../src/features/practice/progress.js';
import { DAY } from '../../src/platform/time.js';
import { textOf } from '../support/member.js';
import { answer, dailyPosts, SEOUL_AT_NINE, setUpDaily } from '../support/play.js';
import { until } from '../support/until.js';
import { startWorld } from '../support/world.js';

// A teacher edits the course's files and builds the bot again. It then runs on the database of the bot before it.

const SOURCES = [
  'src',
  'commands',
  'course',
  'tools',
  'build.js',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const PRELOAD = pathToFileURL('test/support/preload.js').href;
const LAST_UNIT = UNITS.at(-1);
const RESUMES = { en: 'The course has new lessons', ko: '코스에 새 레슨이 생겼어요' };

const lessonFile = (name) =>
  `---\nkind: solve\ndifficulty: easy\nfrom: bfs\n---\n\n# New ${name}\n\nA thought.\n\n# 새 ${name}\n\n생각해 보세요.\n`;

/** What a teacher does to course.yaml and the lessons' files. */
function teacherOf(folder, course) {
  const fileOf = (unit, name) => join(folder, unit, `${name}.md`);
  const unlist = (name) => {
    const unit = Object.keys(course).find((unit) => course[unit].includes(name));
    course[unit] = course[unit].filter((other) => other !== name);
    return fileOf(unit, name);
  };
  return {
    insert(name, unit, index = Infinity) {
      course[unit].splice(index, 0, name);
      writeFileSync(fileOf(unit, name), lessonFile(name));
    },
    move(name, unit, index = Infinity) {
      renameSync(unlist(name), fileOf(unit, name));
      course[unit].splice(index, 0, name);
    },
    remove: (name) => rmSync(unlist(name)),
  };
}

/** Stops the bot, builds a copy of the project with its course edited, and starts that. */
async function upgrade(world, edit) {
  await world.stop();
  const copy = join(world.folder, 'edited');
  mkdirSync(copy);
  for (const path of SOURCES) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const list = join(copy, 'course/course.yaml');
  const course = parse(readFileSync(list, 'utf8'));
  edit(teacherOf(join(copy, 'course'), course));
  writeFileSync(list, stringify(course));
  execFileSync(process.execPath, ['build.js'], { cwd: copy });
  await world.spawn({}, ['start'], ['--import', PRELOAD, join(copy, 'dist/main.js')]).ready();
}

async function nextPost(world) {
  const count = dailyPosts(world.channel).length;
  await world.pass(DAY);
  const { id } = await until(() => dailyPosts(world.channel)[count]);
  await until(async () => (await world.rows('challenges', { message_id: id })).length > 0);
  return textOf(dailyPosts(world.channel)[count]);
}

/** Answers the member's next practice question, and gives its text. */
async function practise(world, member, options = '', rightly = true) {
  // Practice has a rate limit.
  await world.pass(10_000);
  const question = await member.run(`/practice ${options}`.trim());
  const text = textOf(question);
  await answer(world, member, question, rightly);
  return text;
}

const titleIn = (text) => /💡 \*\*(.*)\*\*/.exec(text)?.[1];

/** A server that has had, and a learner who has passed, the first two lessons of `bfs`. The learner did all before it. */
async function inMidCourse() {
  const world = await startWorld({ at: '2027-01-03T10:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:bfs`);
  for (let day = 0; day < 2; day++) await nextPost(world);
  const learner = world.member('learner');
  while (titleIn(await practise(world, learner)) !== 'First is shortest');
  return { world, learner };
}

test.each([
  [
    'inserted before and after the place, in its unit and in others',
    ({ insert }) => {
      insert('first', 'rule', 0);
      insert('earlier', 'greedy');
      insert('behind', 'bfs', 1);
      insert('ahead', 'bfs', 4);
      insert('later', 'dp', 0);
    },
    ['When a formula fails', 'New ahead', 'The queue'],
  ],
  [
    'inserted at the place',
    ({ insert }) => insert('here', 'bfs', 2),
    ['New here', 'When a formula fails', 'The queue'],
  ],
  [
    'moved across the place, and into another unit',
    ({ move }) => {
      move('rings', 'bfs', 2);
      move('visited', 'dp');
      move('greedy-choice', 'bfs', 0);
      move('limits', 'bfs', 3);
    },
    ['When a formula fails', 'Read the limits', 'The queue'],
  ],
  ['moved away from the place', ({ move }) => move('assumptions', 'bfs', 3), ['The queue', 'When a formula fails']],
  [
    'removed before, at and after the place',
    ({ remove }) => ['manhattan', 'visited', 'assumptions', 'precompute', 'cases'].forEach(remove),
    ['The queue', 'A recurrence'],
  ],
])('a server and a learner keep their places when lessons are %s', { timeout: 180_000 }, async (_, edit, titles) => {
  const { world, learner } = await inMidCourse();
  await upgrade(world, edit);
  expect(textOf(await world.organiser().run('/setup status'))).toContain(titles[0]);
  for (const title of titles) {
    const texts = [await nextPost(world), await practise(world, learner)];
    expect(texts.map(titleIn)).toEqual([title, title]);
    expect(texts.join()).not.toContain(RESUMES.en);
  }
  const { text } = LESSONS.find(({ name }) => name === 'visited');
  const past = (locale) => world.member(locale, { locale }).run('/daily date:2027-01-05');
  expect(textOf(await past('en-US'))).toContain(text.en);
  expect(textOf(await past('ko'))).toContain(text.ko);
});

test('those who had finished get appended lessons next, and are told so once', { timeout: 180_000 }, async () => {
  const world = await startWorld({ at: '2027-01-03T10:00+09:00' });
  await setUpDaily(world, `${SEOUL_AT_NINE} unit:${LAST_UNIT}`);
  while (!(await nextPost(world)).includes('course is done'));
  await nextPost(world);
  const learner = world.member('learner', { locale: 'ko' });
  for (const _ of UNITS.flatMap(lessonsToPass)) await practise(world, learner);
  expect(titleIn(await practise(world, learner))).toBeUndefined();

  await upgrade(world, ({ insert }) => {
    insert('behind', 'rule', 1);
    insert('one', LAST_UNIT);
    insert('two', LAST_UNIT);
  });
  // Neither of these takes a lesson, so neither may use up the news.
  await setUpDaily(world, `${SEOUL_AT_NINE} kind:course`);
  await practise(world, learner, 'kind:next');

  const posts = [await nextPost(world), await nextPost(world), await nextPost(world)];
  expect(posts.map(titleIn)).toEqual(['New one', 'New two', undefined]);
  expect(posts.map((text) => text.includes(RESUMES.en))).toEqual([true, false, false]);
  expect(posts[2]).toContain(`all ${LESSONS.length + 3} lessons`);

  const asked = [];
  for (const rightly of [false, true, true]) asked.push(await practise(world, learner, '', rightly));
  expect(asked.map(titleIn)).toEqual(['새 one', '새 one', '새 two']);
  expect(asked.map((text) => text.includes(RESUMES.ko))).toEqual([true, false, false]);

  const { practice, practice_questions } = JSON.parse((await learner.run('/mydata export')).files[0].data);
  expect(JSON.parse(practice.profile)).toMatchObject({
    passed: expect.arrayContaining(['rings', 'two']),
    owed: ['one'],
  });
  expect(practice_questions.map(({ lesson }) => lesson)).toContain('two');
});
