import { existsSync } from 'node:fs';
import * as z from 'zod';
import type { LessonContent, SecondPage, UnitContent } from '../src/course/content.js';
import { KINDS, PUZZLE_KINDS } from '../src/course/kinds.js';
import { CourseError, readYaml } from './course-file.js';
import { readLesson } from './read-lesson.js';
import { Bilingual, type ReadPuzzle, readPuzzle } from './read-puzzle.js';

const NAME_RULE = 'must be up to 24 small letters, digits and hyphens';
/** A name goes into file names, button ids and the database. */
const Name = z.string().regex(/^[a-z][a-z0-9-]{0,23}$/, { error: ({ input }) => `"${input}" ${NAME_RULE}` });
const Syllabus = z.record(Name, z.array(Name).min(1, 'needs a lesson'), {
  error: ({ code }) => (code === 'invalid_key' ? NAME_RULE : undefined),
});
const UnitFile = z.object({
  title: Bilingual,
  kinds: z.array(z.enum(KINDS)).default([...PUZZLE_KINDS]),
  puzzle: z.string().optional(),
});

export interface Course {
  units: UnitContent[];
  puzzles: ReadPuzzle[];
  /** By their lessons' names. */
  secondPages: Record<string, SecondPage>;
}

function repeatedIn(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) !== index);
}

/** Why no question can be made for the lesson, if none can. */
function problemWith(
  { from, kind, approach, listing, method, isFullSize }: LessonContent,
  own: string,
  course: Course,
): string | undefined {
  const unit = course.units.find(({ name }) => name === (from ?? own));
  const puzzle = course.puzzles.find(({ content }) => content.name === unit?.puzzle);
  if (!unit || !puzzle) return '`from` must name a unit that has a puzzle';
  if (!unit.kinds.includes(kind)) return `the unit ${unit.name} has no ${kind} questions`;
  if (approach && kind !== 'break') return '`approach` is only for the kind break';
  if (listing && kind !== 'line') return '`listing` is only for the kind line';
  if (isFullSize && (kind !== 'program' || !puzzle.logic.full)) {
    return `\`size\` is only for the kind program, and needs \`full\` in ${puzzle.folder}/puzzle.ts`;
  }
  if (method && !puzzle.logic.methods?.includes(method)) return `${puzzle.folder}/puzzle.ts has no method ${method}`;
  if (approach && !puzzle.logic.traps.some((trap) => trap.approach === approach)) {
    return `${puzzle.folder}/puzzle.ts has no trap for the approach ${approach}`;
  }
  if (listing && !puzzle.content.listings.some(({ name }) => name === listing)) {
    return `${puzzle.folder}/unit.yaml has no listing ${listing}`;
  }
  return undefined;
}

/** Reads the course in a folder, or throws a `CourseError` for the first thing that is wrong with it. */
export async function readCourse(root: string): Promise<Course> {
  const syllabus = readYaml(`${root}/course.yaml`, Syllabus);
  const twice = repeatedIn(Object.values(syllabus).flat());
  if (twice) throw new CourseError(`${root}/course.yaml`, `two lessons are named ${twice}`);

  const course: Course = { units: [], puzzles: [], secondPages: {} };
  for (const [name, lessonNames] of Object.entries(syllabus)) {
    const folder = `${root}/${name}`;
    const lessons = lessonNames.map((lesson) => {
      const { content, secondPage } = readLesson(`${folder}/${lesson}.md`, lesson);
      if (secondPage) course.secondPages[lesson] = secondPage;
      return content;
    });
    const hasPuzzle = existsSync(`${folder}/puzzle.ts`);
    // `readPuzzle` checks the other keys of a unit that brings a puzzle.
    course.units.push({ name, ...readYaml(`${folder}/unit.yaml`, hasPuzzle ? UnitFile : UnitFile.strict()), lessons });
    if (hasPuzzle) course.puzzles.push(await readPuzzle(folder));
    const taken = repeatedIn(course.puzzles.map(({ content }) => content.name));
    if (taken) throw new CourseError(`${folder}/unit.yaml`, `an earlier unit's puzzle is named ${taken} too`);
  }

  for (const { name, puzzle, lessons } of course.units) {
    if (puzzle && !course.puzzles.some(({ content }) => content.name === puzzle)) {
      throw new CourseError(`${root}/${name}/unit.yaml`, `no unit has a puzzle.ts for the puzzle ${puzzle}`);
    }
    for (const lesson of lessons) {
      const problem = problemWith(lesson, name, course);
      if (problem) throw new CourseError(`${root}/${name}/${lesson.name}.md`, problem);
    }
  }
  return course;
}
