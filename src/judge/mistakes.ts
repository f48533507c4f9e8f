import type { Bilingual, CoursePuzzle } from '../course/content.js';
import { judgeText } from '../i18n/judge.js';
import type { Language } from '../i18n/language.js';
import { approachText } from '../i18n/puzzles.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { answerOf, isFailed, type Run } from './runs.js';
import type { VerdictOf } from './verdict.js';

/** What a verdict says of the cause of a wrong answer. */
export type Cause = Pick<VerdictOf<'wrong'>, 'mistakes' | 'approach' | 'clue'>;

export function inBoth(say: (language: Language) => string): Bilingual {
  return { en: say('en'), ko: say('ko') };
}

export function mistakeFrom(
  describe: (language: Language) => { name: string; fix: string },
): Cause['mistakes'][number] {
  return { name: inBoth((language) => describe(language).name), fix: inBoth((language) => describe(language).fix) };
}

function follows(puzzle: Puzzle, approaches: readonly string[], run: Run): boolean {
  const given = answerOf(puzzle, run);
  // As one of two, an approach that is free to be right would excuse any run that the other does not explain.
  if (approaches.length === 1 && approaches.every((one) => puzzle.couldGive?.(one, given, run.lines))) return true;
  if (given === undefined) return false;
  if (given === puzzle.solve(run.lines, ...approaches)) return true;
  const answer = puzzle.solve(run.lines);
  return given !== answer && approaches.some((approach) => approach === puzzle.recognise?.(given, answer, run.lines));
}

/** The one wrong approach, or else the two, that would give every output seen. */
function approachesBehind(puzzle: Puzzle, runs: readonly Run[], isScript: boolean): string[] {
  const possible = puzzle.approaches.filter((approach) => isScript || !puzzle.readsFile?.includes(approach));
  const singles = possible.map((approach) => [approach]);
  const pairs = possible.flatMap((one, at) => possible.slice(at + 1).map((other) => [one, other]));
  return [...singles, ...pairs].find((approaches) => runs.every((run) => follows(puzzle, approaches, run))) ?? [];
}

/** The sizes in bits past which each language's usual numbers go wrong. Python's never do. */
const NUMBER_LIMITS: Record<string, { bits: 32 | 53 | 64; largest: number }[]> = {
  javascript: [{ bits: 53, largest: 2 ** 53 }],
  java: [
    { bits: 64, largest: 2 ** 63 },
    { bits: 32, largest: 2 ** 31 },
  ],
  cpp: [
    { bits: 64, largest: 2 ** 63 },
    { bits: 32, largest: 2 ** 31 },
  ],
};

/** A program that fails only where the numbers get too large for its type has overflowed. */
function overflowBehind(puzzle: Puzzle, runs: readonly Run[], codeLanguage: string): 32 | 53 | 64 | undefined {
  const failed = runs.filter((run) => isFailed(puzzle, run));
  const least = Math.min(...failed.map(({ lines }) => puzzle.largestNumber?.(lines) ?? 0));
  return NUMBER_LIMITS[codeLanguage]?.find(({ largest }) => least >= largest)?.bits;
}

/** Names the mistake only if it accounts for all the runs, the passed ones too. At least one run has failed. */
export function causeOf(puzzle: CoursePuzzle, runs: readonly Run[], codeLanguage: string, isScript = false): Cause {
  const ended = runs.filter((run) => !('stopped' in run));
  const approaches = approachesBehind(puzzle, ended, isScript);
  const mistakes = approaches.map((approach) => mistakeFrom((language) => approachText(puzzle, approach, language)));
  if (mistakes.length > 0) return { mistakes, approach: approaches[0] };
  const bits = overflowBehind(puzzle, ended, codeLanguage);
  return { mistakes: bits ? [mistakeFrom((language) => judgeText[language].overflow[bits])] : [] };
}
