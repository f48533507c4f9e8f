// Turns course/ into a module, so that the program parses no file when it starts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type Course, readCourse } from './read-course.js';

const BUNDLED = 'src/course/bundled.ts';

function moduleOf({ units, puzzles }: Course): string {
  return [
    '// Written by tools/bundle-course.ts from course/. Edit the files there, not this one.',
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

/** Vitest calls the default export before its tests, and the build before it bundles. */
export default async function bundleCourse(): Promise<void> {
  const source = moduleOf(await readCourse('course'));
  if (!existsSync(BUNDLED) || readFileSync(BUNDLED, 'utf8') !== source) writeFileSync(BUNDLED, source);
}
