// npm run check-course. The build has already read the files; this tries what they say, and names the file at fault.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LESSONS } from '../../src/course/lessons.js';
import { PUZZLE_NAMES, puzzleNamed, UNITS, unitNamed } from '../../src/course/units.js';
import { postMessage } from '../../src/features/daily/messages.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { sayFor } from '../../src/i18n/puzzles.js';
import { counterexample } from '../../src/puzzle/counterexample.js';
import { DIFFICULTIES } from '../../src/puzzle/difficulty.js';
import { seededRandom } from '../../src/puzzle/random.js';
import { callOf } from '../../src/questions/line.js';
import { makeQuestion } from '../../src/questions/make.js';
import { wantedAt } from '../../src/questions/wanted.js';
import { heightOf, WITH_LESSON } from '../support/phone.js';
import { python, solutionsOf } from '../support/python.js';

const LANGUAGE_NAMES = { en: 'English', ko: 'Korean' };
/** The estimate of a height can be a line or two short of what is drawn. */
const TALLEST_POST = WITH_LESSON - 20;
const WIDEST_CODE = 34;
/** A line that can be offered ends in a space, `#` and its letter. */
const WIDEST_OFFERED = WIDEST_CODE - 3;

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
  const questions = levels.map((level) => makeQuestion(wantedAt(lesson.number, level), random));
  for (const language of LANGUAGES) {
    const heights = questions.flatMap((question) => {
      const on = (date) => ({ guildId: '1', date, createdAt: 0, closesAt: 0, question, item: lesson });
      const closed = [4, 3, 2].map((day) => ({ challenge: on(`2027-01-0${day}`), answered: 120, solved: 100 }));
      return [1, 2, 3].map((count) =>
        heightOf(postMessage(on('2027-01-05'), closed.slice(0, count), '<@&1>', language)),
      );
    });
    const height = Math.round(Math.max(...heights));
    if (height > TALLEST_POST) {
      yield `the ${LANGUAGE_NAMES[language]} post is too tall for a phone: ${height} px, where ${TALLEST_POST} fit`;
    }
  }
}

function smallInputs(puzzle) {
  const drawn = DIFFICULTIES.flatMap((level) => Array.from({ length: 12 }, () => puzzle.small(level, random)));
  return [puzzle.example, ...drawn, ...Object.values(puzzle.rare ?? {}).flat()];
}

function* puzzleProblems(puzzle) {
  const refused = [...smallInputs(puzzle), ...puzzle.edges, puzzle.sized(1, random), puzzle.large(random)].find(
    (lines) => !puzzle.accepts(lines),
  );
  if (refused) yield `it does not accept its own input ${refused.join(' / ').slice(0, 80)}`;
  for (const approach of puzzle.approaches) {
    const lines = counterexample(puzzle, approach, 'easy', random);
    for (const language of LANGUAGES) {
      const say = sayFor(puzzle, language);
      const said = JSON.stringify([puzzle.steps(lines, say, approach), puzzle.picture?.(lines, say, approach)]);
      const [blank] = /\{\w+\}/.exec(said) ?? [];
      if (blank) yield `nothing fills in ${blank} in one of its ${LANGUAGE_NAMES[language]} texts`;
    }
  }
}

function* listingProblems(puzzle, listing) {
  const right = listing.code.split('\n');
  const versions = [{ name: 'as it stands', code: right, approaches: [] }];
  if (Object.keys(listing.wrongLines).length < 4) yield 'unit.yaml must give four lines of it that can be wrong';
  for (const [number, wrong] of Object.entries(listing.wrongLines)) {
    for (const [approach, line] of Object.entries(wrong)) {
      const code = right.with(
        number - 1,
        right[number - 1].replace(/\S.*/, () => line),
      );
      versions.push({ name: `with line ${number} as for ${approach}`, code, approaches: [approach] });
      if (Math.max(code[number - 1].length, right[number - 1].length) > WIDEST_OFFERED) {
        yield `line ${number}, right or wrong, must fit ${WIDEST_OFFERED} characters`;
      }
    }
  }
  const wide = right.findIndex((line) => line.length > WIDEST_CODE);
  if (wide >= 0) yield `line ${wide + 1} is too wide for a phone, which shows ${WIDEST_CODE} characters`;

  const inputs = smallInputs(puzzle);
  const runs = versions.flatMap((version) =>
    inputs.map((lines) => ({ version, lines, code: version.code.join('\n'), call: callOf(puzzle, listing, lines) })),
  );
  const outputs = solutionsOf(runs);
  const index = runs.findIndex(({ version, lines }, at) => outputs[at] !== puzzle.solve(lines, ...version.approaches));
  if (index < 0) return;
  const { version, lines, call } = runs[index];
  yield `${version.name}, solution(${call}) gives ${outputs[index]}, not ${puzzle.solve(lines, ...version.approaches)}`;
}

function* solutionProblems(puzzle) {
  const cwd = mkdtempSync(join(tmpdir(), 'keypad-course-'));
  const lines = puzzle.large(random);
  writeFileSync(join(cwd, 'input.txt'), `${lines.join('\n')}\n`);
  const output = python(puzzle.solution.code, { cwd });
  rmSync(cwd, { recursive: true });
  if (output !== puzzle.solve(lines)) yield 'it gives a wrong answer to a task';
}

// The build passes over these, so that a draft never stops the bot from starting.
const listed = LESSONS.map(({ unit, name }) => join(unit, `${name}.md`));
for (const file of readdirSync('course', { recursive: true, encoding: 'utf8' })) {
  const isLesson = file.endsWith('.md') && dirname(file) !== '.';
  if (isLesson && !listed.includes(file)) problems.add(`course/${file}: course.yaml does not list this lesson`);
}
for (const lesson of LESSONS) check(`${lesson.unit}/${lesson.name}.md`, () => lessonProblems(lesson));
for (const puzzle of PUZZLE_NAMES.map(puzzleNamed)) {
  const folder = UNITS.find((unit) => unitNamed(unit).puzzle === puzzle.name);
  check(`${folder}/puzzle.ts`, () => puzzleProblems(puzzle));
  for (const listing of puzzle.listings) check(`${folder}/${listing.name}.py`, () => listingProblems(puzzle, listing));
  check(`${folder}/solution.py`, () => solutionProblems(puzzle));
}

if (problems.size > 0) {
  console.error([...problems].join('\n'));
  process.exit(1);
}
console.log(`The course is sound: ${UNITS.length} units and ${LESSONS.length} lessons.`);
