import type { Input } from '../../keypad.js';
import { SNIPPET_LABEL } from '../probes.js';
import type { ParsedOutputs } from './problem.js';
import { type Output, readOutput } from './read-output.js';
import { EXPECTED_ROW, NOTHING, RESULT_ROW, readResult, returnedIn } from './result.js';

const SNIPPET_LINE = new RegExp(`${SNIPPET_LABEL} (\\d) = ?(.*)`, 'g');

const TEST_LABEL =
  /^(?:(?:test(?: case)?|case|probe|output|result|테스트(?: ?케이스)?|케이스|(?:진단 )?입력|출력|결과) ?#?\d+|#\d+|\d+(?:번째?|(?=[ .):]))|\[[\d, ]+\],? "?(?:left|right)"?)[ .):〉>=→-]*/i;
/** A learner's own label, such as `answer:` or `result =`. */
const OWN_LABEL = /^[^[]*?[:=>→] ?(?=[^:=>→]*$)/;
/** A long output that stands apart from the other words on its line, such as `answer LRLL… True`. */
const AMONG_WORDS = /(?<!\S)("?)[LR]{12,}\1(?!\S)/g;
/** "Expected" in the one spelling that it has by now, with its value. */
const EXPECTED_VALUE = /[ ,(]*기댓값 ?[〉>:=]? ?"?[LR]+"?[ ,)]*/;
const BRACKETED = /\[[^[\]]*\]/g;
/** Several outputs on one line. Shorter runs of letters are taken as groups within one output. */
const WHOLE_OUTPUTS = /^[ "[]*[LR]{20,}(?:[ ",;|/]+[LR]{20,})+[ "\]]*$/i;
/** The official examples have up to 11 keys, so anything as short is the learner's own test or print. */
const SHORTEST_OUTPUT = 12;

/** Reads the lines that a snippet labels, if there are any, and nothing else. */
export function readSnippetLines(pasted: string, inputs: readonly Input[]): ParsedOutputs | undefined {
  const lines = [...pasted.matchAll(SNIPPET_LINE)].map(([, number, text = '']) => ({ number: Number(number), text }));
  if (lines.length === 0) return undefined;
  const found = new Set(lines.map(({ number }) => number)).size;
  const outputs = [];
  for (const index of inputs.keys()) {
    const [text, ...others] = lines.filter(({ number }) => number === index + 1).map((line) => line.text.trim());
    if (text === undefined || found > inputs.length) {
      return { problem: { cause: 'wrongCount', found, wanted: inputs.length } };
    }
    if (others.some((other) => other !== text)) return { problem: { cause: 'twoResults', number: index + 1 } };
    const parsed = readResult(text, index + 1);
    if (parsed.problem) return parsed;
    outputs.push({ ...parsed.value, index });
  }
  return { value: outputs };
}

function outputAmongWords(line: string): Output | undefined {
  const [only, another] = line.match(AMONG_WORDS) ?? [];
  return only && !another ? readOutput(only) : undefined;
}

function outputsOn(line: string, above = ''): Output[] {
  const result = RESULT_ROW.exec(line)?.[1] ?? line;
  const returned = returnedIn(result, EXPECTED_ROW.exec(above)?.[1]).replace(EXPECTED_VALUE, '');
  if (WHOLE_OUTPUTS.test(returned)) return (returned.match(/[LR]+/gi) ?? []).flatMap((one) => readOutput(one) ?? []);
  const output = readOutput(returned) ?? readOutput(returned.replace(OWN_LABEL, '')) ?? outputAmongWords(returned);
  return output?.letters ? [output] : [];
}

/** Of the ways to give each input one of the outputs, in order, the one whose lengths are nearest. */
function nearestInLength(outputs: readonly Output[], lengths: readonly number[]): Output[] {
  // ways[n] is the best way so far to serve the first n inputs.
  const ways: { chosen: Output[]; off: number }[] = [{ chosen: [], off: 0 }];
  for (const output of outputs) {
    for (const [index, length] of [...lengths.entries()].reverse()) {
      const way = ways[index];
      if (!way) continue;
      const off = way.off + Math.abs(output.letters.length - length);
      if (off < (ways[index + 1]?.off ?? Infinity)) ways[index + 1] = { chosen: [...way.chosen, output], off };
    }
  }
  return ways[lengths.length]?.chosen ?? [];
}

/** Finds the outputs among whatever else the program and the console printed. */
export function readLines(pasted: string, inputs: readonly Input[]): ParsedOutputs {
  // Node prints a long list of letters over several lines.
  const lines = pasted
    .replace(BRACKETED, (list) => list.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.trim().replace(TEST_LABEL, ''));
  const wanted = inputs.map(({ keys }) => keys.length);
  const all = lines.flatMap((line, index) => outputsOn(line, lines[index - 1]));
  // A solution that prints its answer and also returns it shows it twice. The returned one comes last.
  const long = all
    .filter(({ letters }) => letters.length >= SHORTEST_OUTPUT)
    .filter(({ letters }, index, some) => letters !== some[index + 1]?.letters);
  const lengths = long.map(({ letters }) => letters.length);

  const nothings = lines.filter((line) => NOTHING.test(returnedIn(RESULT_ROW.exec(line)?.[1] ?? line)));
  const isPrintedOnly = lines.some((line, index) => NOTHING.test(line) && outputsOn(lines[index - 1] ?? '')[0]);
  if (nothings.length >= inputs.length && (long.length === 0 || isPrintedOnly)) {
    return { problem: { cause: 'noReturn', number: 1 } };
  }
  const hasShort = all.some(({ letters }) => letters.length < SHORTEST_OUTPUT);
  if (all.length === inputs.length ? hasShort : all.length > inputs.length && long.length === 0)
    return { problem: { cause: 'tooShort' } };
  const count = { problem: { cause: 'wrongCount', found: long.length, wanted: inputs.length } } as const;
  if (long.length < inputs.length) return count;

  const chosen = nearestInLength(long, wanted);
  const isExact = chosen.every(({ letters }, index) => letters.length === wanted[index]);
  if (!isExact && wanted.every((length) => lengths.includes(length))) return { problem: { cause: 'wrongOrder' } };
  // If the lengths do not match the inputs and there are spare outputs of a similar length, refuse rather than guess.
  const shortest = Math.min(...chosen.map(({ letters }) => letters.length));
  if (!isExact && lengths.filter((length) => length > shortest / 2).length > inputs.length) return count;
  const doubled = chosen.findIndex(({ letters }) =>
    long.some((other) => other.letters.length === letters.length && other.letters !== letters),
  );
  if (isExact && doubled >= 0 && !isStepByStep(long)) return { problem: { cause: 'twoResults', number: doubled + 1 } };
  return { value: chosen.map((output, index) => ({ ...output, index })) };
}

/** Whether the program prints its answer as it grows, so that a longer answer passes through a shorter one's length. */
function isStepByStep(outputs: readonly Output[]): boolean {
  return outputs.filter(({ letters }, index) => letters.slice(0, -1) === outputs[index - 1]?.letters).length > 1;
}
