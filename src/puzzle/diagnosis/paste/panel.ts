import type { Input } from '../../keypad.js';
import { solve } from '../../solver.js';
import type { ParsedOutputs } from './problem.js';
import { type Output, readOutput } from './read-output.js';
import { crashIn } from './recognise.js';
import { EXPECTED_ROW, isJudgement, RESULT_ROW, readResult } from './result.js';

const INPUT_LABEL = /(?:입력값|\binput|\bparameters?) ?[〉>:]/i;
const INPUT = /^\s*(?:\w+ ?= ?)?\[([\d,\s]*)\][\s,]*(?:\w+ ?= ?)?"?(left|right)/;

/** Each test of a judge's panel, from its input on. None if the paste is not a panel. */
export function testsIn(pasted: string): string[] {
  const tests = pasted.split(INPUT_LABEL).slice(1);
  return tests.filter((test) => INPUT.test(test) && RESULT_ROW.test(test));
}

function isTestOf(test: string, { keys, hand }: Input): boolean {
  const [, list = '', testHand] = INPUT.exec(test) ?? [];
  return testHand === hand && list.replace(/\D/g, '') === keys.join('');
}

/** Tests are matched by their inputs, so the official examples and the learner's own tests are passed over. */
export function readPanel(tests: readonly string[], inputs: readonly Input[]): ParsedOutputs {
  const outputs = new Map<number, Output>();
  for (const test of tests) {
    const index = inputs.findIndex((input) => isTestOf(test, input));
    const input = inputs[index];
    if (!input) continue;
    const [text = '', ...later] = [...test.matchAll(new RegExp(RESULT_ROW, 'gi'))].map(([, result]) => result);
    const parsed = readResult(text, index + 1, EXPECTED_ROW.exec(test)?.[1] ?? solve(input));
    if (parsed.problem) {
      // The form cuts a long paste off, perhaps inside its last result.
      const isCutOff = test === tests.at(-1) && /결[괏과]값/.test(text) && !isJudgement(text);
      if (isCutOff) continue;
      const crash = parsed.problem.cause === 'unreadable' && crashIn(`${text}\n${test}`);
      return crash ? { problem: crash } : parsed;
    }
    // The judge's own sentence says which value was returned. Without it, a second output could just as well be the
    // one.
    const others = isJudgement(text) ? [] : later.map((result) => readOutput(result ?? ''));
    const { letters } = parsed.value;
    const earlier = outputs.get(index);
    const isRival = (other?: Output): boolean => other?.letters.length === letters.length && other.letters !== letters;
    if ((earlier && earlier.letters !== letters) || others.some(isRival)) {
      return { problem: { cause: 'twoResults', number: index + 1 } };
    }
    outputs.set(index, parsed.value);
  }
  const missing = inputs.findIndex((_, index) => !outputs.has(index));
  if (missing < 0) return { value: [...outputs].map(([index, output]) => ({ ...output, index })) };
  const flaws = [...new Set([...outputs.values()].flatMap((output) => output.flaws))];
  return { problem: { cause: 'notInPanel', number: missing + 1, flaws } };
}
