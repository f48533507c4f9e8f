import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { COURSE_LANGUAGES, SOLUTION_FILES } from '../src/course/code-languages.js';
import type { PuzzleContent, TaskHelp } from '../src/course/content.js';
import { commentsIn } from '../src/course/worked-code.js';
import { ALL_MISTAKES } from '../src/puzzle/mistakes.js';
import type { Puzzle } from '../src/puzzle/puzzle.js';
import { CourseError, readText, readYaml } from './course-file.js';
import { readListing } from './read-listing.js';

const Text = z.string().trim().min(1, 'is empty');
export const Bilingual = z.strictObject({ en: Text, ko: Text });

/** The unit.yaml of a unit that brings a puzzle of its own. */
const PuzzleFile = z.strictObject({
  title: z.unknown(),
  kinds: z.unknown().optional(),
  puzzle: z.string().regex(/^[a-z]+$/, 'must be one word in small letters'),
  puzzleTitle: Bilingual,
  rule: Bilingual,
  ask: Bilingual,
  input: z.array(Bilingual),
  approaches: z.record(z.string(), z.strictObject({ name: Bilingual, fix: Bilingual })).default({}),
  texts: z.record(z.string(), Bilingual).default({}),
  listings: z.record(
    z.string(),
    z.strictObject({
      function: Text.default('solution'),
      notes: z.array(z.string()).default([]),
      wrongLines: z.record(z.string(), z.record(z.string(), Text)),
    }),
  ),
  hints: z.strictObject({ idea: Bilingual, plan: Bilingual }),
  solution: z.strictObject({ about: Bilingual, comments: z.record(z.string(), Text) }),
  links: z.record(z.string(), z.url()),
});

export interface ReadPuzzle {
  folder: string;
  content: PuzzleContent;
  help: TaskHelp;
  logic: Puzzle;
}

/** The first name that unit.yaml and the files beside it do not agree on, if there is one. */
function mismatchIn({ content, help, logic }: ReadPuzzle): string | undefined {
  // The usual keypad's mistakes have their texts in src/i18n, since `/keypad` names them too.
  const described = [...Object.keys(content.approachTexts), ...ALL_MISTAKES];
  const undescribed = logic.approaches.find((name) => !described.includes(name));
  if (undescribed) return `approaches.${undescribed} is missing`;

  const used = content.listings.flatMap(({ wrongLines }) => Object.values(wrongLines).flatMap(Object.keys));
  const unknown = [...Object.keys(content.approachTexts), ...used].find((name) => !logic.approaches.includes(name));
  if (unknown) return `puzzle.ts has no wrong approach ${unknown}`;

  const note = content.listings.flatMap(({ notes }) => notes).find((name) => !content.texts[name]);
  if (note) return `texts.${note} is missing`;

  const comments = Object.values(help.solutions).flatMap(commentsIn);
  const untranslated = comments.find((comment) => !help.comments[comment]);
  if (untranslated) return `solution.comments has no Korean for: ${untranslated}`;
  const unused = Object.keys(help.comments).find((comment) => !comments.includes(comment));
  if (unused) return `no solution has this comment: ${unused}`;
  return content.input.length === logic.fields.length ? undefined : `input must describe ${logic.fields.length} lines`;
}

export async function readPuzzle(folder: string): Promise<ReadPuzzle> {
  const file = `${folder}/unit.yaml`;
  const { puzzle, puzzleTitle, rule, ask, input, approaches, texts, listings, hints, solution, links } = readYaml(
    file,
    PuzzleFile,
  );
  const { puzzle: logic }: { puzzle?: Puzzle } = await import(pathToFileURL(resolve(folder, 'puzzle.ts')).href);
  if (!logic) throw new CourseError(`${folder}/puzzle.ts`, 'it must export `puzzle`');
  const content: PuzzleContent = {
    name: puzzle,
    title: puzzleTitle,
    rule,
    ask,
    input,
    approachTexts: approaches,
    texts,
    listings: Object.entries(listings).map(([name, entry]) => readListing(folder, name, entry)),
    about: solution.about,
    links,
  };
  const solutions = Object.fromEntries(
    COURSE_LANGUAGES.map((language) => [language, readText(`${folder}/${SOLUTION_FILES[language]}`)]),
  ) as TaskHelp['solutions'];
  const read = { folder, content, help: { ...hints, solutions, comments: solution.comments }, logic };
  const mismatch = mismatchIn(read);
  if (mismatch) throw new CourseError(file, mismatch);
  return read;
}
