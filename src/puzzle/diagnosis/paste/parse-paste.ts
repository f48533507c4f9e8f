import type { Input } from '../../keypad.js';
import { EXPECTED } from '../../parse-answer.js';
import { normalised, type Parsed } from '../../typed-text.js';
import { EXTRA_PROBES, PROBES } from '../probes.js';
import { hasLetterPerKey, type Run } from '../program.js';
import { readLines, readSnippetLines } from './lines.js';
import { readPanel, testsIn } from './panel.js';
import type { PasteProblem } from './problem.js';
import { FLAWS, type Flaw } from './read-output.js';
import { crashIn, submissionIn } from './recognise.js';

export interface Paste {
  /** One for each input, in the order in which they ran. */
  runs: Run[];
  flaws: Flaw[];
}

const CODE_FENCE = /^ ?```[\w+]* ?$/gm;

/** Discord's form drops whatever is past 4,000 characters, and may trim spaces from the rest. */
const FULL_FORM = 3990;
const WRAPPED = /(?<![LR])([LR]{40,})\n(?=([LR]+))/g;

/** Joins each output that a narrow console broke in two. */
function unwrapped(text: string, inputs: readonly Input[]): string {
  const isWhole = (letters: string): boolean => inputs.some(({ keys }) => keys.length === letters.length);
  return text.replace(WRAPPED, (broken, first: string, rest: string) =>
    !isWhole(first) && rest.length < first.length && isWhole(first + rest) ? first : broken,
  );
}

/** An answer kept in a global makes each output begin with the one before. */
function pilesUp(runs: readonly Run[]): boolean {
  const grows = ({ input, output }: Run, index: number): boolean =>
    output.length > input.keys.length && output.startsWith(runs[index]?.output ?? '');
  return runs.length > 1 && runs.slice(1).every(grows);
}

/**
 * Whether these are the outputs for the other set of probes. They would otherwise be read as having letters missing or
 * added, and a right program would be blamed.
 */
function isForOtherProbes(runs: readonly Run[]): boolean {
  const lengths = runs.map(({ output }) => output.length).join();
  const isFor = (inputs: readonly Input[]): boolean => inputs.map(({ keys }) => keys.length).join() === lengths;
  return !runs.every(hasLetterPerKey) && [PROBES, EXTRA_PROBES].some(isFor);
}

/** Reads what a program returned for `inputs`: a snippet's lines, the judge's panel, or bare outputs in order. */
export function parsePaste(pasted: string, inputs: readonly Input[]): Parsed<Paste, PasteProblem> {
  const spaced = pasted.replace(/\r\n?/g, '\n').replace(/[^\S\n]+/g, ' ');
  // One word for "expected", so that "expected output:" cannot be taken for the output.
  const text = unwrapped(normalised(spaced.replace(CODE_FENCE, '')).replace(EXPECTED, '기댓값'), inputs);
  const tests = testsIn(text);
  const parsed =
    readSnippetLines(text, inputs) ?? (tests.length > 0 ? readPanel(tests, inputs) : readLines(text, inputs));
  // Letters or outputs that the form cut off are not the program's fault. A panel says for itself what it lacks.
  const mayBeCut = pasted.length >= FULL_FORM && tests.length === 0;
  if (parsed.problem) {
    const lacksOutputs = ['wrongCount', 'tooShort', 'notInPanel'].includes(parsed.problem.cause);
    const instead = lacksOutputs ? (submissionIn(text) ?? crashIn(spaced)) : undefined;
    return { problem: instead ?? (mayBeCut && lacksOutputs ? { cause: 'cutOff' } : parsed.problem) };
  }
  const runs = parsed.value.map(({ index, letters }) => ({ input: inputs[index] as Input, output: letters }));
  if (runs.every(({ output }) => output === '')) return { problem: { cause: 'noReturn', number: 1 } };
  if (isForOtherProbes(runs)) return { problem: { cause: 'otherInputs' } };
  if (pilesUp(runs)) return { problem: { cause: 'notReset' } };
  if (mayBeCut && !runs.every(hasLetterPerKey)) return { problem: { cause: 'cutOff' } };
  return { value: { runs, flaws: FLAWS.filter((flaw) => parsed.value.some(({ flaws }) => flaws.includes(flaw))) } };
}
