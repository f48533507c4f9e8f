import { inOwnProcess } from '../sandbox/process.js';
import { type Submission, Verdict } from './verdict.js';

/** Has a submission judged in a process of its own. An answer that is not a verdict counts as none. */
export async function askJudge(
  submission: Submission,
  signal: AbortSignal,
  program = 'judge-child',
): Promise<Verdict | undefined> {
  return Verdict.safeParse(await inOwnProcess(program, submission, signal)).data;
}
