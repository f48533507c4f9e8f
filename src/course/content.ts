import type { Difficulty } from '../puzzle/difficulty.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { CourseLanguage } from './code-languages.js';
import type { Kind } from './kinds.js';

// The files of course/, as the build hands them over. course/README.md describes the files themselves.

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
  /** How a verdict works the input out, for a lesson that comes before the unit's own technique. */
  method?: string;
  /** For `program`: whether the task has the real judge's size. */
  isFullSize?: true;
  hasSecondPage: boolean;
}

/** A right program in Python. A `line` question shows one function of it, with one line made wrong. */
export interface Listing {
  name: string;
  /** The lines of that function, and those of the program before and after it. */
  shown: string[];
  before: string[];
  after: string[];
  /** The names of the texts that say what the function's helpers do. */
  notes: string[];
  /** By line number in the function: what the line would be under each wrong approach. */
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
  /** The worked solution's method and time complexity. */
  about: Bilingual;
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

// The rest is behind buttons. It is most of the course's text, so it is bundled apart, and loaded on first use.

/** What a lesson's **More** shows. */
export interface SecondPage {
  /** Markdown, in which `PATTERN_MARK` stands for the pattern. */
  text: Bilingual;
  pattern: Partial<Record<CourseLanguage, string>>;
}

export const PATTERN_MARK = '{code}';

/** What helps with a puzzle's `program` task. */
export interface TaskHelp {
  idea: Bilingual;
  plan: Bilingual;
  /** The worked solutions, with comments in English. */
  solutions: Record<CourseLanguage, string>;
  /** Each of those comments in Korean, by its English. */
  comments: Record<string, string>;
}
