import { SECOND } from '../platform/time.js';
import { parseNumber } from '../puzzle/parse-number.js';
import type { Lines, Puzzle } from '../puzzle/puzzle.js';
import { argumentsOf, returnedText, type Signature } from '../puzzle/signature.js';
import type { Guest, Outcome } from '../sandbox/calls.js';
import { isPassed } from './runs.js';
import type { Submission, Verdict } from './verdict.js';

export type TimedRun = Outcome & { lines: Lines };

/** A member's code, and the way to give it an input. */
export interface Program {
  /** The function that is called. A script has none. */
  entry: string | undefined;
  run(lines: Lines, limit: number): Promise<TimedRun>;
}

const LOADING_LIMIT = 3 * SECOND;
const READS_INPUT = /\binput\s*\(|\bstdin\b|\bopen\s*\(|input\.txt|\breadFileSync\b|\breadline\b/;

function fileOf(lines: Lines): string {
  return `${lines.join('\n')}\n`;
}

function asFunction(guest: Guest, signature: Signature): Program {
  return {
    entry: signature.name,
    async run(input, limit) {
      // LeetCode's function may lack a parameter, and is then given only inputs where that line is empty.
      const lines = input.map((text, at) => (signature.parameters.some(({ line }) => line === at) ? text : '-'));
      const entry = { name: signature.name, arguments: argumentsOf(signature, lines) };
      return { lines, ...(await guest.run({ entry, input: fileOf(lines) }, limit)) };
    },
  };
}

function asScript(guest: Guest, signature: Signature): Program {
  /** A script may label its answer, as in `answer: 12`. A number is read as if the member had typed it. */
  function answerIn(lastLine: string): string {
    const answer = lastLine.trim().replace(/^\p{L}[\p{L} ]*(?:[:=]|\s(?=\d))\s*/u, '');
    if (!answer || answer === 'null') return 'null';
    if (signature.returns === 'text') return returnedText(signature, answer);
    const number = parseNumber(answer);
    return number.problem ? answer : number.value;
  }
  return {
    entry: undefined,
    async run(lines, limit) {
      const outcome = await guest.run({ input: fileOf(lines) }, limit);
      return 'returned' in outcome
        ? { lines, ...outcome, returned: answerIn(outcome.returned) }
        : { lines, ...outcome };
    },
  };
}

/** Finds how the code is meant to be run, or gives the verdict that it cannot be. */
export async function programIn(
  guest: Guest,
  puzzle: Puzzle,
  { code, ownInput }: Submission,
): Promise<Program | Verdict> {
  const { signature, leetCode, example } = puzzle;
  // A task's own input needs a function that takes all of it.
  const takesEnough = leetCode && (!ownInput || leetCode.parameters.length === signature.parameters.length);
  const signatures = takesEnough ? [signature, leetCode] : [signature];
  const loaded = await guest.load(
    signatures.map(({ name }) => name),
    fileOf(example),
    LOADING_LIMIT,
  );
  if ('syntaxError' in loaded) return { kind: 'unloadable', error: loaded.syntaxError };
  if ('stopped' in loaded) return { kind: 'stuck', lines: example, entry: signature.name, printed: '', ...loaded };

  const { entry, error } = loaded;
  const found = signatures.find(
    ({ name, parameters }) =>
      name === entry?.name && parameters.length >= entry.least && parameters.length <= entry.most,
  );
  const called = found && asFunction(guest, found);
  const script = READS_INPUT.test(code) ? asScript(guest, signature) : undefined;
  if (!called || !script)
    return called ?? script ?? (error && !entry ? { kind: 'unloadable', error } : { kind: 'noSolution' });

  // Code with both may read its input only to try its function, or have a function that takes the raw lines.
  const run = await called.run(example, LOADING_LIMIT);
  if (isPassed(puzzle, run)) return called;
  const scriptRun = await script.run(example, LOADING_LIMIT);
  const answers = (one: TimedRun): boolean => 'returned' in one && one.returned !== 'null';
  return isPassed(puzzle, scriptRun) || (answers(scriptRun) && !answers(run)) ? script : called;
}
