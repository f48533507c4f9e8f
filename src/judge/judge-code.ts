import { puzzleNamed, USUAL_PUZZLE } from '../course/units.js';
import type { Lines } from '../puzzle/puzzle.js';
import { weightOf } from '../puzzle/smaller.js';
import type { Guest } from '../sandbox/calls.js';
import { verdictOnRun } from './failure.js';
import { type Cause, causeOf } from './mistakes.js';
import { programIn } from './program.js';
import type { Run } from './runs.js';
import { Trial } from './trial.js';
import type { Submission, Verdict } from './verdict.js';

/** Judges code that the bot runs itself. */
export async function judgeCode(submission: Submission, guest: Guest): Promise<Verdict> {
  const puzzle = puzzleNamed(submission.puzzle);
  const program = await programIn(guest, puzzle, submission);
  if ('kind' in program) return program;

  const trial = new Trial(puzzle, program);
  const { ownInput } = submission;
  const onCases = (await trial.small()) ?? (await trial.large());
  const halt = onCases ?? (ownInput && (await trial.own(ownInput)));
  if (!halt) return { kind: 'right', cases: trial.runs.length, size: trial.size };
  if ('tooSlow' in halt) return { kind: 'slow', size: trial.size, stopped: halt.tooSlow };
  if ('stuck' in halt) return verdictOnRun(halt.stuck, program.entry);

  const failed = await trial.shrink(halt.failed);
  const isOwnInput = !onCases && ownInput && 2 * weightOf(puzzle, failed.lines) > weightOf(puzzle, ownInput);
  const verdictWith = (cause?: Cause): Verdict => ({
    ...verdictOnRun(failed, program.entry, cause),
    ...(isOwnInput && { isOwnInput }),
  });
  if (!('returned' in failed)) return verdictWith();
  const seen = [failed, ...trial.runs.filter((run) => !('stopped' in run))];
  if (puzzle.name !== USUAL_PUZZLE) return verdictWith(causeOf(puzzle, seen, submission.language, !program.entry));

  const { usualCauseOf } = await import('./usual-mistakes.js');
  async function runEach(inputs: Lines[]): Promise<Run[]> {
    const runs: Run[] = [];
    for (const lines of inputs) runs.push(await trial.run(lines));
    return runs;
  }
  return verdictWith(await usualCauseOf(puzzle, seen, runEach));
}
