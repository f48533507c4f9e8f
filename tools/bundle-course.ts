// Turns course/ into two modules, so that the program parses no file when it starts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type Course, readCourse } from './read-course.js';

const NOTICE = '// Written by tools/bundle-course.ts from course/. Edit the files there, not this one.';

function moduleOf({ units, puzzles }: Course): string {
  return [
    NOTICE,
    ...puzzles.map(
      ({ folder, content }) => `import { puzzle as ${content.name}Logic } from '../../${folder}/puzzle.js';`,
    ),
    "import type { CoursePuzzle, UnitContent } from './content.js';",
    `export const UNIT_CONTENTS: readonly UnitContent[] = ${JSON.stringify(units)};`,
    'export const PUZZLES: readonly CoursePuzzle[] = [',
    ...puzzles.map(({ content }) => `  { ...${content.name}Logic, ...${JSON.stringify(content)} },`),
    '];\n',
  ].join('\n');
}

function helpModuleOf({ puzzles, secondPages }: Course): string {
  const help = Object.fromEntries(puzzles.map(({ content, help }) => [content.name, help]));
  return [
    NOTICE,
    "import type { SecondPage, TaskHelp } from './content.js';",
    `export const SECOND_PAGES: Record<string, SecondPage> = ${JSON.stringify(secondPages)};`,
    `export const TASK_HELP: Record<string, TaskHelp> = ${JSON.stringify(help)};\n`,
  ].join('\n');
}

function writeIfChanged(file: string, source: string): void {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
}

/** Vitest calls the default export before its tests, and the build before it bundles. */
export default async function bundleCourse(): Promise<void> {
  const course = await readCourse('course');
  writeIfChanged('src/course/bundled.ts', moduleOf(course));
  writeIfChanged('src/course/bundled-help.ts', helpModuleOf(course));
}
