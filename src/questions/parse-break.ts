import { puzzleOf } from '../course/units.js';
import type { Hand } from '../puzzle/keypad.js';
import { type KeysProblem, parseKeys } from '../puzzle/parse-keys.js';
import { itemsIn, LABEL } from '../puzzle/parse-list.js';
import { type NumberProblem, parseNumber } from '../puzzle/parse-number.js';
import { brokenLineOf, lineOf } from '../puzzle/puzzle.js';
import { normalised, type Parsed } from '../puzzle/typed-text.js';
import { type BreakQuestion, formOf, sizeOf, soundDigits, withTyped } from './break.js';

export type BreakProblem =
  | { cause: 'keys'; problem: KeysProblem }
  | { cause: 'number'; problem: NumberProblem }
  | { cause: 'tooLong'; length: number }
  | { cause: 'otherCharacter' | 'brokenKey' | 'outOfRange' | 'fixedHand'; text: string }
  | { cause: 'nothing' | 'refused' };

type ParsedLine = Parsed<string, BreakProblem>;

/** Reads the line that a `break` question asks for, and gives it as `input.txt` would have it. */
export function parseBreak(question: BreakQuestion, typed: string): ParsedLine {
  const text = withoutGiven(question, normalised(formOf(question) === 'text' ? withPlainSigns(typed) : typed).trim());
  const readers = { digits: readDigits, broken: readBroken, number: readNumber, list: readList, text: readText };
  const parsed = readers[formOf(question)](question, text);
  if (parsed.problem) return parsed;
  const length = sizeOf(question, parsed.value);
  if (length > question.most) return { problem: { cause: 'tooLong', length } };
  return puzzleOf(question.unit).accepts(withTyped(question, parsed.value))
    ? parsed
    : { problem: { cause: 'refused' } };
}

/** A phone turns two hyphens into one long dash, and its keyboards offer signs that look like `<`, `>` and `-`. */
const LOOKALIKES: [RegExp, string][] = [
  [/—/g, '--'],
  [/ㅡ/g, '-'],
  [/[‹\u3008\u2329⟨]/g, '<'],
  [/[›\u3009\u232A⟩]/g, '>'],
  [/[«《≪]/g, '<<'],
  [/[»》≫]/g, '>>'],
];

function withPlainSigns(typed: string): string {
  return LOOKALIKES.reduce((text, [lookalike, plain]) => text.replace(lookalike, plain), typed);
}

/** A call, or its arguments if the first is quoted. Without either sign, `5, 4` is more likely one value than two. */
const AS_CALL = /^(?:solution\(|[[{]?")/i;

/** Some type the whole input, or a whole call, with the values that the question gave before their own. */
function withoutGiven({ lines }: BreakQuestion, text: string): string {
  const given = lines.slice(0, lines.indexOf('')).flatMap((line) => line.split(' '));
  const bare = AS_CALL.test(text) ? text.replace(/^solution|[,;"()[\]{}]/gi, ' ').trim() : text;
  const words = bare.split(/\s*[\n/]\s*|\s+/);
  const own = words.slice(given.length).join(' ');
  return given.length > 0 && own && given.every((value, index) => value === words[index]) ? own : text;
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

function madeOf(alphabet: readonly string[], line: string): ParsedLine {
  const other = [...line].find((character) => !alphabet.includes(character));
  if (other) return { problem: { cause: 'otherCharacter', text: other } };
  return line ? { value: line } : { problem: { cause: 'nothing' } };
}

/** Leaves out the label, the call and the punctuation that code would put around the line. */
function readText({ unit }: BreakQuestion, text: string): ParsedLine {
  const line = text.replace(LABEL, '').replace(/[\s,.;"()[\]{}]/g, '');
  return madeOf(puzzleOf(unit).alphabet ?? [], line.toLowerCase());
}

function readList({ lines }: BreakQuestion, text: string): ParsedLine {
  return madeOf([...'0123456789 '], itemsIn(text, lines.slice(lines.indexOf('') + 1)).join(' '));
}

function readNumber({ most }: BreakQuestion, text: string): ParsedLine {
  const parsed = parseNumber(text);
  if (parsed.problem) return { problem: { cause: 'number', problem: parsed.problem } };
  const n = Number(parsed.value);
  return n >= 1 && n <= most ? parsed : { problem: { cause: 'outOfRange', text: parsed.value } };
}
