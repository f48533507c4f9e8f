import type { Cause } from './mistakes.js';
import type { Run } from './runs.js';
import type { Verdict } from './verdict.js';

/** A program can return anything, and a verdict has room for little. */
const LONGEST_RETURNED = 200;

/** The verdict on a run that did not pass. `entry` is the function that was called, and a script has none. */
export function verdictOnRun(run: Run, entry: string | undefined, cause: Cause = { mistakes: [] }): Verdict {
  const onInput = { lines: run.lines, entry, printed: run.printed ?? '' };
  if ('stopped' in run) return { kind: 'stuck', ...onInput, stopped: run.stopped };
  if ('error' in run) return { kind: 'error', ...onInput, error: run.error };
  return { kind: 'wrong', ...onInput, returned: run.returned.slice(0, LONGEST_RETURNED), ...cause };
}
