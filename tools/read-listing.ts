import type { Listing } from '../src/course/content.js';
import { indentOf, isComment } from '../src/course/worked-code.js';
import { CourseError, readText } from './course-file.js';

/** What unit.yaml says of a listing. */
export interface ListingEntry {
  /** The function that is shown. */
  function: string;
  notes: string[];
  /** By the right line's text. */
  wrongLines: Listing['wrongLines'];
}

/** The program as a phone shows it: with two spaces for each four of indentation, and without its comments. */
function narrowed(code: string): string[] {
  const lines = code.split('\n').filter((line) => !isComment(line));
  return lines
    .map((line) => line.replace(/^ +/, (indent) => indent.slice(indent.length / 2)))
    .filter((line, index) => line !== '' || indentOf(lines.slice(index).find(Boolean) ?? '') === 0)
    .filter((line, index, kept) => line !== '' || kept[index - 1] !== '');
}

export function readListing(folder: string, name: string, entry: ListingEntry): Listing {
  const file = `${folder}/${name}.py`;
  const lines = narrowed(readText(file));
  const definition = lines.findIndex((line) => line.startsWith(`def ${entry.function}(`));
  if (definition < 0) throw new CourseError(file, `it has no function ${entry.function}`);
  // Only top-level statements have empty lines between them now.
  const start = lines.lastIndexOf('', definition) + 1;
  const end = [...lines, ''].indexOf('', definition);
  const shown = lines.slice(start, end);

  const texts = shown.map((line) => line.trim());
  const numbered = Object.entries(entry.wrongLines).map(([right, wrong]) => {
    if (texts.filter((text) => text === right).length === 1) return [texts.indexOf(right) + 1, wrong];
    throw new CourseError(file, `unit.yaml names this line, so ${entry.function} must have it once: ${right}`);
  });
  const [before, after] = [lines.slice(0, start), lines.slice(end)];
  return { name, shown, before, after, notes: entry.notes, wrongLines: Object.fromEntries(numbered) };
}
