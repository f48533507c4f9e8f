import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import type { PuzzleContent } from '../src/course/content.js';
import { ALL_MISTAKES } from '../src/puzzle/mistakes.js';
import type { Puzzle } from '../src/puzzle/puzzle.js';
import { CourseError, readText, readYaml } from './course-file.js';

const Text = z.string().trim().min(1, 'is empty');
export const Bilingual = z.strictObject({ en: Text, ko: Text });
const Notes = z.array(z.string()).default([]);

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
    z.strictObject({ call: Text, notes: Notes, wrongLines: z.record(z.string(), z.record(z.string(), Text)) }),
  ),
  solution: z.strictObject({ about: Bilingual, notes: Notes }),
  links: z.record(z.string(), z.url()),
});

export interface ReadPuzzle {
  folder: string;
  content: PuzzleContent;
  logic: Puzzle;
}

/** The first name that unit.yaml and puzzle.ts do not agree on, if there is one. */
function mismatchIn({ content, logic }: ReadPuzzle): string | undefined {
  // The usual keypad's mistakes have their texts in src/i18n, since `/keypad` names them too.
  const described = [...Object.keys(content.approachTexts), ...ALL_MISTAKES];
  const undescribed = logic.approaches.find((name) => !described.includes(name));
  if (undescribed) return `approaches.${undescribed} is missing`;

  const used = content.listings.flatMap(({ wrongLines }) => Object.values(wrongLines).flatMap(Object.keys));
  const unknown = [...Object.keys(content.approachTexts), ...used].find((name) => !logic.approaches.includes(name));
  if (unknown) return `puzzle.ts has no wrong approach ${unknown}`;

  const note = [...content.listings, content.solution]
    .flatMap(({ notes }) => notes)
    .find((name) => !content.texts[name]);
  if (note) return `texts.${note} is missing`;
  return content.input.length === logic.fields.length ? undefined : `input must describe ${logic.fields.length} lines`;
}

export async function readPuzzle(folder: string): Promise<ReadPuzzle> {
  const file = `${folder}/unit.yaml`;
  const { puzzle, puzzleTitle, rule, ask, input, approaches, texts, listings, solution, links } = readYaml(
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
    listings: Object.entries(listings).map(([name, listing]) => ({
      name,
      code: readText(`${folder}/${name}.py`),
      ...listing,
    })),
    solution: { code: readText(`${folder}/solution.py`), ...solution },
    links,
  };
  const mismatch = mismatchIn({ folder, content, logic });
  if (mismatch) throw new CourseError(file, mismatch);
  return { folder, content, logic };
}
