import type { CoursePuzzle } from '../course/content.js';
import { PUZZLE_NAMES, puzzleNamed } from '../course/units.js';
import { judgeText } from '../i18n/judge.js';
import type { Language } from '../i18n/language.js';
import { Refusal } from '../platform/interactions/refusal.js';
import { casesToRunYourself } from './cases.js';
import { verdictOnRun } from './failure.js';
import { type Results, resultsIn } from './harness/results.js';
import { causeOf } from './mistakes.js';
import { isFailed, type Run } from './runs.js';
import type { Verdict } from './verdict.js';

function describeProblem({ problem, puzzle = '' }: Results, language: Language): string {
  const text = judgeText[language];
  if (problem === 'otherPuzzle' && PUZZLE_NAMES.includes(puzzle))
    return text.otherPuzzle(puzzleNamed(puzzle).title[language]);
  return problem === 'otherPuzzle' || problem === 'otherCases' ? text.otherCases : text.cutShort;
}

/** Judges what the member's own machine printed. It gives nothing for any other text, and refuses a damaged paste. */
export function verdictOnResults(puzzle: CoursePuzzle, pasted: string, language: Language): Verdict | undefined {
  // Drawing the cases takes a moment, which other pastes are spared.
  if (!resultsIn(pasted)) return undefined;
  const cases = casesToRunYourself(puzzle);
  const results = resultsIn(pasted, { puzzle: puzzle.name, cases }) as Results;
  if (results.problem) throw new Refusal(describeProblem(results, language));

  const runs = results.endings.map((ending, index): Run => ({ ...ending, lines: cases[index] ?? [] }));
  const entry = puzzle.signature.name;
  // The cases are in order of size, so the first that fails is the smallest, and wrong approaches are ruled out quickly.
  const failed = runs.find((run) => isFailed(puzzle, run));
  if (failed) return verdictOnRun(failed, entry, causeOf(puzzle, runs, results.language));
  const stopped = runs.find((run) => 'stopped' in run);
  return stopped ? verdictOnRun(stopped, entry) : { kind: 'right', cases: runs.length, size: 0 };
}
