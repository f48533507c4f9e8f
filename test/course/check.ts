// npm run check-course. The build has already read the files; this tries what they say, and names the file at fault.

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SECOND_PAGES, TASK_HELP } from '../../src/course/bundled-help.js';
import { COURSE_LANGUAGES } from '../../src/course/code-languages.js';
import { LESSONS } from '../../src/course/lessons.js';
import { PUZZLE_NAMES, puzzleNamed, puzzleOf, UNITS, unitNamed } from '../../src/course/units.js';
import { skeletonOf } from '../../src/course/worked-code.js';
import { openMessage, postMessage } from '../../src/features/daily/messages.js';
import { WIDEST_CODE } from '../../src/features/tutor/code.js';
import { hintMessage, secondPageMessage, workedSolutionMessage } from '../../src/features/tutor/index.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { sayFor } from '../../src/i18n/puzzles.js';
import { counterexample } from '../../src/puzzle/counterexample.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { argumentsText } from '../../src/puzzle/signature.js';
import { questionFor } from '../../src/questions/judge.js';
import { makeQuestion } from '../../src/questions/make.js';
import { wantedFor } from '../../src/questions/wanted.js';
import { heightOf, SCREEN, WITH_LESSON } from '../support/phone.js';
import { solutionsOf } from '../support/python.js';

const LANGUAGE_NAMES = { en: 'English', ko: 'Korean' };
/** The estimate of a height can be a line or two short of what is drawn. */
const TALLEST_POST = WITH_LESSON - 20;
/** A line that can be offered ends in `#` and its letter. */
const WIDEST_OFFERED = WIDEST_CODE - 2;

const random = seededRandom(1);
const problems = new Set<string>();

/** A check gives what it finds wrong. Whatever it throws is the file's fault too. */
function check(file: string, find: () => Iterable<string>) {
  try {
    for (const problem of find()) problems.add(`course/${file}: ${problem}`);
  } catch (error) {
    problems.add(`course/${file}: ${error.message.trim().split('\n').at(-1)}`);
  }
}

function* lessonProblems(lesson) {
  const levels = [...DIFFICULTIES, ...DIFFICULTIES, ...DIFFICULTIES];
  const questions = levels.map((level) => makeQuestion(wantedFor(lesson, level), random));
  for (const language of LANGUAGES) {
    const heights = questions.flatMap((question) => {
      const on = (date) => ({ guildId: '1', date, createdAt: 0, closesAt: 0, question, item: lesson });
      const closed = [4, 3, 2].map((day) => ({ challenge: on(`2027-01-0${day}`), answered: 120, solved: 100 }));
      const posts = [1, 2, 3].map((count) => postMessage(on('2027-01-05'), closed.slice(0, count), '<@&1>', language));
      const own = openMessage({ ...on('2027-01-05'), question: questionFor(question, '1') }, language);
      return [...posts, own].map(heightOf);
    });
    const height = Math.round(Math.max(...heights));
    if (height > TALLEST_POST) {
      yield `the ${LANGUAGE_NAMES[language]} post is too tall for a phone: ${height} px, where ${TALLEST_POST} fit`;
    }
  }
}

function* secondPageProblems(lesson) {
  const page = SECOND_PAGES[lesson.name];
  if (!page) return;
  for (const language of LANGUAGES) {
    const pages = COURSE_LANGUAGES.map((one) => secondPageMessage(lesson.name, one, language));
    const height = Math.round(Math.max(...pages.map(heightOf)));
    if (height > 2 * SCREEN) yield `the ${LANGUAGE_NAMES[language]} second page is over two screens: ${height} px`;
  }
  const inText = Object.values(page.text).flatMap((text) => text.match(/^```.*?^```/gms) ?? []);
  const lines = [...inText, ...Object.values(page.pattern)].flatMap((code) => code.split('\n'));
  const wide = lines.find((line) => line.length > WIDEST_CODE);
  if (wide) yield `a phone shows ${WIDEST_CODE} characters of code, and this line has more: ${wide}`;

  if (lesson.kind !== 'line') return;
  const listings = puzzleOf(lesson.from ?? lesson.unit).listings.filter(
    ({ name }) => name === (lesson.listing ?? name),
  );
  const offered = listings.flatMap(({ shown, wrongLines }) =>
    Object.keys(wrongLines).map((at) => shown[at - 1].trim()),
  );
  const told = offered.find((line) => [page.text.en, page.text.ko, ...lines].join('\n').includes(line));
  if (told) yield `the second page shows a line that the question may make wrong: ${told}`;
}

function smallInputs(puzzle) {
  const drawn = DIFFICULTIES.flatMap((level) => Array.from({ length: 12 }, () => puzzle.small(level, random)));
  return [puzzle.example, ...puzzle.edgeExamples, ...drawn, ...Object.values(puzzle.rare ?? {}).flat()];
}

function* puzzleProblems(puzzle) {
  const refused = [
    ...smallInputs(puzzle),
    ...puzzle.edges,
    puzzle.sized(1, random),
    puzzle.large(random, puzzle.edition ?? 1),
  ].find((lines) => !puzzle.accepts(lines));
  if (refused) yield `it does not accept its own input ${refused.join(' / ').slice(0, 80)}`;
  for (const approach of puzzle.approaches) {
    const lines = counterexample(puzzle, approach, 'easy', random);
    for (const language of LANGUAGES) {
      const say = sayFor(puzzle, language);
      const steps = [undefined, ...(puzzle.methods ?? [])].map((method) => puzzle.steps(lines, say, approach, method));
      const said = JSON.stringify([steps, puzzle.picture?.(lines, say, approach)]);
      const [blank] = /\{\w+\}/.exec(said) ?? [];
      if (blank) yield `nothing fills in ${blank} in one of its ${LANGUAGE_NAMES[language]} texts`;
    }
  }
}

function* listingProblems(puzzle, listing) {
  const { before, shown: right, after } = listing;
  const versions = [{ name: 'as it stands', code: right, approaches: [] }];
  if (Object.keys(listing.wrongLines).length < 4) yield 'unit.yaml must give four lines of it that can be wrong';
  for (const [number, wrong] of Object.entries(listing.wrongLines)) {
    for (const [approach, line] of Object.entries(wrong)) {
      const code = right.with(
        number - 1,
        right[number - 1].replace(/\S.*/, () => line),
      );
      versions.push({ name: `with "${line}" for ${approach}`, code, approaches: [approach] });
      if (Math.max(code[number - 1].length, right[number - 1].length) > WIDEST_OFFERED) {
        yield `"${line}", and the line that it replaces, must fit ${WIDEST_OFFERED} characters as a phone shows them`;
      }
    }
  }
  const wide = right.find((line) => line.length > WIDEST_CODE);
  if (wide) yield `a phone shows ${WIDEST_CODE} characters of code, and this line has more: ${wide}`;

  const helpers = [...before, ...after].flatMap((line) => /^(?:def )?(\w+)(?:\(| =)/.exec(line)?.[1] ?? []);
  for (const helper of helpers.filter((name) => new RegExp(`\\b${name}\\b`).test(right.join('\n')))) {
    const isNamed = (language) => listing.notes.some((note) => puzzle.texts[note][language].includes(`\`${helper}`));
    if (!LANGUAGES.every(isNamed)) yield `none of its notes says what \`${helper}\` is`;
  }

  const inputs = smallInputs(puzzle);
  const runs = versions.flatMap((version) =>
    inputs.map((lines) => ({
      version,
      lines,
      code: [...before, ...version.code, ...after].join('\n'),
      call: argumentsText(puzzle.signature, lines),
    })),
  );
  const outputs = solutionsOf(runs);
  const index = runs.findIndex(({ version, lines }, at) => outputs[at] !== puzzle.solve(lines, ...version.approaches));
  if (index < 0) return;
  const { version, lines, call } = runs[index];
  yield `${version.name}, solution(${call}) gives ${outputs[index]}, not ${puzzle.solve(lines, ...version.approaches)}`;
}

/** The slow tests run the other three languages, and all four at full size. */
function* solutionProblems(puzzle) {
  const inputs = [...smallInputs(puzzle), ...puzzle.edges, puzzle.large(random, puzzle.edition ?? 1)];
  const code = TASK_HELP[puzzle.name].solutions.python;
  const outputs = solutionsOf(inputs.map((lines) => ({ code, call: argumentsText(puzzle.signature, lines) })));
  const failed = inputs.find((lines, at) => outputs[at] !== puzzle.solve(lines));
  if (failed) yield `it gives a wrong answer for ${argumentsText(puzzle.signature, failed).slice(0, 80)}`;
}

function* helpProblems(puzzle) {
  for (const codeLanguage of COURSE_LANGUAGES) {
    const code = TASK_HELP[puzzle.name].solutions[codeLanguage];
    if (skeletonOf(code, codeLanguage) === code) yield `no numbered comment marks the key lines in ${codeLanguage}`;
    for (const language of LANGUAGES) {
      const learner = { language, codeLanguage, mayPaste: false };
      const messages = [1, 2, 3].map((number) => hintMessage(puzzle, number, learner));
      const height = Math.round(Math.max(...[...messages, workedSolutionMessage(puzzle, learner)].map(heightOf)));
      if (height > SCREEN) yield `a hint or solution.about is over one screen in ${LANGUAGE_NAMES[language]}`;
    }
  }
}

// The build passes over these, so that a draft never stops the bot from starting.
const listed = LESSONS.map(({ unit, name }) => join(unit, `${name}.md`));
for (const file of readdirSync('course', { recursive: true, encoding: 'utf8' })) {
  const isLesson = file.endsWith('.md') && dirname(file) !== '.';
  if (isLesson && !listed.includes(file)) problems.add(`course/${file}: course.yaml does not list this lesson`);
}
for (const lesson of LESSONS) {
  check(`${lesson.unit}/${lesson.name}.md`, () => [...lessonProblems(lesson), ...secondPageProblems(lesson)]);
}
for (const puzzle of PUZZLE_NAMES.map(puzzleNamed)) {
  const folder = UNITS.find((unit) => unitNamed(unit).puzzle === puzzle.name);
  check(`${folder}/puzzle.ts`, () => puzzleProblems(puzzle));
  for (const listing of puzzle.listings) check(`${folder}/${listing.name}.py`, () => listingProblems(puzzle, listing));
  check(`${folder}/unit.yaml`, () => helpProblems(puzzle));
  check(`${folder}/solution.py`, () => solutionProblems(puzzle));
}

if (problems.size > 0) {
  console.error([...problems].join('\n'));
  process.exit(1);
}
console.log(`The course is sound: ${UNITS.length} units and ${LESSONS.length} lessons.`);
