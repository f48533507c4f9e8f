import { code, codeBlock } from '../../../platform/messages/markdown.js';
import { formatInput, labelOf, PHONE, type Place } from '../../../puzzle/keypad.js';
import {
  ALL_KEYS,
  brokenKeysOf,
  type Field,
  inputOf,
  type Lines,
  lineOf,
  type Puzzle,
  typeOf,
} from '../../../puzzle/puzzle.js';
import { callText, literalOf, returnedText } from '../../../puzzle/signature.js';
import { keyEmoji } from '../../trace/press.js';

// Showing an input of any puzzle, from what each of its lines holds.

const USUAL_PAD = PHONE.layout.flat().map(labelOf).join('');
const BROKEN_KEY = '⬛';

function rowsOf(pad: string): string[] {
  return pad.match(/.../g) ?? [];
}

/** The usual keypad on one line. */
export const USUAL_ROWS = rowsOf(USUAL_PAD).map(code).join(' / ');

/** Whether it matters where the keys are, and they are where a phone has them. */
export function isOnUsualKeypad({ fields }: Puzzle): boolean {
  return !fields.includes('pad') && (fields.includes('digits') || fields.includes('broken'));
}

/** The input's keypad, if the puzzle has one: its own board, or else emoji, with the broken keys dark. */
export function padGrid(puzzle: Puzzle, lines: Lines): string[] {
  if (puzzle.board) return [codeBlock(puzzle.board(lines))];
  if (!isOnUsualKeypad(puzzle) && !puzzle.fields.includes('pad')) return [];
  const broken = lineOf(puzzle, lines, 'broken') ?? '';
  const placeOf = (label: string): Place => ALL_KEYS.find((key) => labelOf(key) === label) ?? 0;
  const cell = (label: string): string => (broken.includes(label) ? BROKEN_KEY : keyEmoji(placeOf(label)));
  return rowsOf(lineOf(puzzle, lines, 'pad') ?? USUAL_PAD).map((row) => [...row].map(cell).join(' '));
}

/** The keypad, if it is not the usual one. */
export function ownPadGrid(puzzle: Puzzle, lines: Lines): string[] {
  return puzzle.board || puzzle.fields.includes('pad') ? padGrid(puzzle, lines) : [];
}

/** A line's value as code. Two broken digits are shown as a list, which cannot be taken for a count. */
export function asPython(puzzle: Puzzle, field: Field, line: string): string {
  if (field === 'broken') return literalOf('keys', brokenKeysOf(line).join(''));
  return literalOf(field === 'digits' ? 'text' : typeOf(puzzle, field), line);
}

/** All but the keypad, on one line. An empty line, which the member is to give, is a question mark. */
export function showValues(puzzle: Puzzle, lines: Lines): string {
  if (puzzle.fields.includes('hand') && lines.at(-1)) return code(formatInput(inputOf(lines)));
  const values = puzzle.fields.flatMap((field, index) => {
    const line = lines[index];
    return field === 'pad' ? [] : code(`${field} = ${line ? asPython(puzzle, field, line) : '?'}`);
  });
  return values.join(', ');
}

/** A small input as the lines of an `input.txt`. */
export function showLines(lines: Lines): string {
  return lines.map(code).join(' / ');
}

/** A call of `solution`, and what it returns. */
export function exampleCall({ signature, example, solve }: Puzzle, lines = example): string {
  return `${code(callText(signature, lines))} → ${code(returnedText(signature, solve(lines)))}`;
}
