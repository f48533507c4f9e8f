import type { Difficulty } from './difficulty.js';
import { DIGITS, HASH, keysOf, PHONE, type Place, STAR } from './keypad.js';
import { pick, type Random } from './random.js';

/** An input of any puzzle: the lines of its `input.txt`. */
export type Lines = readonly string[];

/** What one line of an input holds. */
export type Field = 'pad' | 'hand' | 'digits' | 'word' | 'broken' | 'n';
export type TypedField = Exclude<Field, 'pad' | 'hand'>;

/** The setting of a `break` question: a wrong approach that is right on most inputs within the limit. */
export interface Trap<Approach extends string = string> {
  approach: Approach;
  difficulty: Difficulty;
  /** The line that the member types. The question gives the others. */
  field: TypedField;
  /** The most characters in that line, or the largest `n`. */
  most: number;
  /** Draws the input lines that the question gives. Without it, they come from one of the puzzle's small inputs. */
  given?(random: Random): Lines;
  /** Set if some given lines make the approach easy to break by luck. Each draw is then tested with blind tries. */
  luckVaries?: true;
}

export interface Puzzle<Approach extends string = string> {
  fields: readonly Field[];
  /** Whether an answer is an L/R string or a number. */
  answers: 'letters' | 'number';
  /** Stored questions hold these names, so none may change. */
  approaches: readonly Approach[];
  /** The wrong approach that the puzzle's technique replaces. It fails on every `solve` question. */
  tempting?: Approach;
  /** The right answer, or that of a program which follows the wrong approaches. */
  solve(input: Lines, ...wrong: readonly Approach[]): string;
  /** Recognises a wrong approach whose answer would take too long to work out. */
  recognise?(given: string, answer: string): Approach | undefined;
  /** Shown with its answer behind **Rule**, so it must be the answer to no question. */
  example: Lines;
  /** An input to work by hand. */
  small(difficulty: Difficulty, random: Random): Lines;
  /** An input for a program. Open tasks are drawn anew at every look, so what this gives must never change. */
  large(random: Random): Lines;
  /** Inputs for the approaches that hardly any small input shows. */
  rare?: Partial<Record<Approach, readonly Lines[]>>;
  traps: readonly Trap<Approach>[];
  /** Problems on public judges, to try next. */
  practice: readonly { title: string; url: string }[];
}

/** The line that holds a field, if the puzzle has that field. */
export function lineOf({ fields }: Puzzle, lines: Lines, field: Field): string | undefined {
  return lines[fields.indexOf(field)];
}

/** A solver's rule, with the parts that wrong approaches replace. */
export function altered<Rule, Approach extends string>(
  rule: Rule,
  approaches: Record<Approach, Partial<Rule>>,
  wrong: readonly Approach[],
): Rule {
  return Object.assign({}, rule, ...wrong.map((name) => approaches[name]));
}

export function namesOf<Approach extends string>(approaches: Record<Approach, unknown>): Approach[] {
  return Object.keys(approaches) as Approach[];
}

export const ALL_KEYS: readonly Place[] = [...DIGITS, STAR, HASH];

/** How many rows and columns apart two keys are on the usual keypad. */
export function gapsOf(from: Place, to: Place): [rows: number, columns: number] {
  const [one, other] = [PHONE.positionOf(from), PHONE.positionOf(to)];
  return [Math.abs(one.row - other.row), Math.abs(one.column - other.column)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export const LETTERS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];

export function drawText(length: number, characters: readonly (string | number)[], random: Random): string {
  return Array.from({ length }, () => pick(characters, random)).join('');
}

/** The line of broken digits is `-` when there are none. */
export function brokenKeysOf(line: string): number[] {
  return line === '-' ? [] : keysOf(line);
}

export function brokenLineOf(keys: readonly number[]): string {
  return keys.toSorted().join('') || '-';
}

export function programmers(id: number): Puzzle['practice'][number] {
  return { title: `Programmers ${id}`, url: `https://school.programmers.co.kr/learn/courses/30/lessons/${id}` };
}

export function leetCode(id: number, slug: string): Puzzle['practice'][number] {
  return { title: `LeetCode ${id}`, url: `https://leetcode.com/problems/${slug}/` };
}
