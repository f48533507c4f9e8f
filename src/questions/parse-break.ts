import { puzzleOf } from '../course/units.js';
import type { Hand } from '../puzzle/keypad.js';
import { type KeysProblem, parseKeys } from '../puzzle/parse-keys.js';
import { type NumberProblem, parseNumber } from '../puzzle/parse-number.js';
import { brokenLineOf, lineOf } from '../puzzle/puzzle.js';
import { normalised, type Parsed } from '../puzzle/typed-text.js';
import { type BreakQuestion, soundDigits } from './break.js';

export type BreakProblem =
  | { cause: 'keys'; problem: KeysProblem }
  | { cause: 'number'; problem: NumberProblem }
  | { cause: 'tooLong'; length: number }
  | { cause: 'notALetter' | 'brokenKey' | 'outOfRange' | 'fixedHand'; text: string }
  | { cause: 'noWord' };

type ParsedLine = Parsed<string, BreakProblem>;

/** Reads the line that a `break` question asks for, and gives it as `input.txt` would have it. */
export function parseBreak(question: BreakQuestion, typed: string): ParsedLine {
  const text = withoutGiven(question, normalised(typed).trim());
  const parsed = { digits: readDigits, broken: readBroken, word: readWord, n: readN }[question.field](question, text);
  if (parsed.problem || question.field === 'n' || parsed.value.length <= question.most) return parsed;
  return { problem: { cause: 'tooLong', length: parsed.value.length } };
}

/** Some type the whole input, with the lines that the question gave before their own. */
function withoutGiven({ lines }: BreakQuestion, text: string): string {
  const before = lines.slice(0, lines.indexOf(''));
  const words = text.split(/\s*[\n/]\s*|\s+/);
  const own = words.slice(before.length).join(' ');
  return before.length > 0 && own && before.every((line, index) => line === words[index]) ? own : text;
}

function readKeys({ unit, lines }: BreakQuestion, text: string): Parsed<number[], BreakProblem> {
  const hand = lineOf(puzzleOf(unit), lines, 'hand') as Hand | undefined;
  const parsed = parseKeys(text, hand ?? (/left/i.test(text) ? 'left' : 'right'));
  if (!parsed.problem) return parsed;
  const { problem } = parsed;
  return {
    problem: problem.cause === 'otherHand' && hand ? { cause: 'fixedHand', text: hand } : { cause: 'keys', problem },
  };
}

function readDigits(question: BreakQuestion, text: string): ParsedLine {
  const keys = readKeys(question, text);
  if (keys.problem) return keys;
  const broken = keys.value.find((key) => !soundDigits(question).includes(key));
  return broken === undefined
    ? { value: keys.value.join('') }
    : { problem: { cause: 'brokenKey', text: String(broken) } };
}

function readBroken(question: BreakQuestion, text: string): ParsedLine {
  if (/^(?:-|none|없음)$/i.test(text)) return { value: '-' };
  const keys = readKeys(question, text);
  return keys.problem ? keys : { value: brokenLineOf([...new Set(keys.value)]) };
}

function readWord(_: BreakQuestion, text: string): ParsedLine {
  const word = text
    .replace(/^[\p{L} ]+[=:]|^solution(?=\()/iu, '')
    .replace(/[\s,."()[\]]/g, '')
    .toLowerCase();
  const [other] = /[^a-z]/u.exec(word) ?? [];
  if (other) return { problem: { cause: 'notALetter', text: other } };
  return word ? { value: word } : { problem: { cause: 'noWord' } };
}

function readN({ most }: BreakQuestion, text: string): ParsedLine {
  const parsed = parseNumber(text);
  if (parsed.problem) return { problem: { cause: 'number', problem: parsed.problem } };
  const n = Number(parsed.value);
  return n >= 1 && n <= most ? parsed : { problem: { cause: 'outOfRange', text: parsed.value } };
}
