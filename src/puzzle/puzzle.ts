import type { Difficulty } from './difficulty.js';
import type { Picture, Say, Step } from './explaining.js';
import { DIGITS, HASH, type Hand, type Input, keysOf, PHONE, type Place, STAR } from './keypad.js';
import { pick, type Random } from './random.js';
import type { Signature, ValueType } from './signature.js';

/** An input of any puzzle: the lines of its `input.txt`. */
export type Lines = readonly string[];

/**
 * The name of one line of an input. Four names have a fixed meaning on the keypad: `pad` is its twelve keys row by row,
 * `hand` the main hand, `broken` the broken digits, and `digits` those to type. Any other line is shown and read by its
 * type in the puzzle's signature.
 */
export type Field = string;

/** The setting of a `break` question: a wrong approach that is right on most inputs within the limit. */
export interface Trap<Approach extends string = string> {
  approach: Approach;
  difficulty: Difficulty;
  /** The line that the member types. The question gives the others. */
  field: Field;
  /** The most characters in that line, the most items if it is a list, or its largest value if it is a number. */
  most: number;
  /** Draws the input lines that the question gives. Without it, they come from one of the puzzle's small inputs. */
  given?(random: Random): Lines;
  /** Set if some given lines make the approach easy to break by luck. Each draw is then tested with blind tries. */
  luckVaries?: true;
}

export interface Puzzle<Approach extends string = string> {
  fields: readonly Field[];
  /** Whether an answer is an L/R string, a number, or a string of digits in which leading zeros count. */
  answers: 'letters' | 'number' | 'digits';
  /** The characters of its own line of text, if a trap asks for one. `texts.prompt` in unit.yaml then says what to type. */
  alphabet?: readonly string[];
  /** The lines of a code block that shows a small input's keypad, for a puzzle that writes more than a digit on a key. */
  board?(input: Lines): string[];
  /** Stored questions hold these names, so none may change. */
  approaches: readonly Approach[];
  /** The wrong approach that the puzzle's technique replaces. It fails on every `solve` question. */
  tempting?: Approach;
  /** The approaches that only a program could follow. No choice of a `solve` question comes from them. */
  codeOnly?: readonly Approach[];
  /** The approaches that misread `input.txt`. A function, which is given its arguments, is never told of these. */
  readsFile?: readonly Approach[];
  /** Whether the lines are an input that the rule allows, of any size. `texts.refused` may tell a member why not. */
  accepts(input: Lines): boolean;
  /** The right answer, or that of a program which follows the wrong approaches. */
  solve(input: Lines, ...wrong: readonly Approach[]): string;
  /** Recognises a wrong approach that has many possible answers, or one that would take too long to work out. */
  recognise?(given: string, answer: string, input: Lines): Approach | undefined;
  /**
   * For an approach that programs follow in several ways: whether one of them could give this output, right or wrong, or
   * give none. It lets a verdict on code name that approach alone, never as one of two.
   */
  couldGive?(approach: Approach, given: string | undefined, input: Lines): boolean;
  /** Shown with its answer behind **Rule**, so it must be the answer to no question. */
  example: Lines;
  /** A task shows these after `example`. Each covers an edge that it does not. */
  edgeExamples: readonly [Lines, Lines];
  /** An input to work by hand. */
  small(difficulty: Difficulty, random: Random): Lines;
  /**
   * An input for a program. Open tasks are drawn anew at every look, so what this gives for an edition must never
   * change. To draw differently, raise `edition`: each task keeps the one that it was made with.
   */
  large(random: Random, edition: number): Lines;
  /** 1 if not given. */
  edition?: number;
  /** The same at the real judge's size, for a lesson with `size: full`. */
  full?(random: Random): Lines;
  /** The function `solution`. */
  signature: Signature;
  /** LeetCode's function for the same puzzle. A line of the input that it does not take is `-`. */
  leetCode?: Signature;
  /** The smallest inputs and the odd ones, which random inputs may miss. */
  edges: readonly Lines[];
  /** A random input of any size from 1. A good program's time grows no faster than about in proportion to it. */
  sized(size: number, random: Random): Lines;
  /** The largest size that a real judge, or else the task, would try. */
  fullSize: number;
  /** Set if every input is so small that a right program may search all that there is, whatever the size. */
  isBounded?: true;
  /** The largest number that a program meets if it takes no remainder. Only for a puzzle where that can pass 32 bits. */
  largestNumber?(input: Lines): number;
  /** Inputs for the approaches that hardly any small input shows. */
  rare?: Partial<Record<Approach, readonly Lines[]>>;
  traps: readonly Trap<Approach>[];
  /** How the technique works a small input out. `approach` is the wrong one in question, if any. */
  steps(input: Lines, say: Say, approach?: Approach, method?: string): Step[];
  /** Other ways in which `steps` can work it out, for the lessons that come before the technique. */
  methods?: readonly string[];
  /** The same as a picture, for a puzzle in which a thumb's way matters. */
  picture?(input: Lines, say: Say, approach?: Approach): Picture;
}

/** The line that holds a field, if the puzzle has that field. */
export function lineOf({ fields }: Puzzle, lines: Lines, field: Field): string | undefined {
  return lines[fields.indexOf(field)];
}

export function typeOf({ fields, signature }: Puzzle, field: Field): ValueType {
  return signature.parameters.find(({ line }) => fields[line] === field)?.type ?? 'text';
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

/** The keys from one to another on the usual keypad, both included, one step apart. */
export function wayBetween(from: Place, to: Place, first: 'across' | 'upOrDown' | 'diagonally'): Place[] {
  if (from === to) return [to];
  const [here, end] = [PHONE.positionOf(from), PHONE.positionOf(to)];
  const [down, across] = [Math.sign(end.row - here.row), Math.sign(end.column - here.column)];
  const row = here.row + (first === 'across' && across !== 0 ? 0 : down);
  const column = here.column + (first === 'upOrDown' && down !== 0 ? 0 : across);
  return [from, ...wayBetween(PHONE.layout[row]?.[column] ?? to, to, first)];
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

/** The hand and the digits are the last two lines, here and on a shuffled keypad. */
export function inputOf(lines: Lines): Input {
  const [hand, digits = ''] = lines.slice(-2);
  return { keys: keysOf(digits), hand: hand as Hand };
}

/** Whether each line fits its pattern, and there are no more lines than that. */
export function fits(lines: Lines, ...patterns: RegExp[]): boolean {
  return lines.length === patterns.length && patterns.every((pattern, index) => pattern.test(lines[index] ?? ''));
}
