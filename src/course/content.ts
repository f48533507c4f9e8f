import type { Difficulty } from '../puzzle/difficulty.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Kind } from './kinds.js';

// The files of course/, as the build hands them over in bundled.ts. course/README.md describes the files themselves.

export type Bilingual = Record<'en' | 'ko', string>;

export interface LessonContent {
  /** Its file's name. Places in the course are stored by it. */
  name: string;
  title: Bilingual;
  text: Bilingual;
  kind: Kind;
  difficulty: Difficulty;
  /** For `break`: the wrong approach that the lesson prepares for. */
  approach?: string;
  /** For `line`: the listing that the lesson speaks of. */
  listing?: string;
  /** The unit whose question it borrows. */
  from?: string;
}

/** A right program in Python, of which a `line` question makes one line wrong. */
export interface Listing {
  name: string;
  code: string;
  /** The arguments of `solution`. `{digits}` stands for that line of the input, and `[{digits}]` for it as a list. */
  call: string;
  /** The names of the texts that a reader of this code needs. */
  notes: string[];
  /** By line number: what the line would be under each wrong approach. */
  wrongLines: Record<string, Record<string, string>>;
}

/** What unit.yaml and the programs beside it say of a puzzle. */
export interface PuzzleContent {
  name: string;
  title: Bilingual;
  /** All that it takes to solve it, given the keypad. */
  rule: Bilingual;
  ask: Bilingual;
  /** What each line of `input.txt` holds. */
  input: Bilingual[];
  approachTexts: Record<string, { name: Bilingual; fix: Bilingual }>;
  /** What its steps, its picture and its listings' notes say. */
  texts: Record<string, Bilingual>;
  listings: Listing[];
  solution: { code: string; about: Bilingual; notes: string[] };
  /** Problems on public judges to try next: each one's address, by its title. */
  links: Record<string, string>;
}

export type CoursePuzzle = Puzzle & PuzzleContent;

export interface UnitContent {
  name: string;
  title: Bilingual;
  /** The name of its puzzle. A unit without one reviews the units before it. */
  puzzle?: string;
  kinds: Kind[];
  lessons: LessonContent[];
}
