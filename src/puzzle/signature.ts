import { keysOf } from './keypad.js';

// A puzzle as a function, which is how a judge such as Programmers poses it.

/**
 * How a line of `input.txt` is passed. `keys` is its digits as a list of numbers, and `texts` its words as a list of
 * strings. A `long` can pass 32 bits. A line that is `-` stands for an empty `text`.
 */
export type ValueType = 'text' | 'int' | 'long' | 'keys' | 'texts';

export interface Parameter {
  name: string;
  type: ValueType;
  /** The line of the input that it comes from, from 0. */
  line: number;
}

export interface Signature {
  name: string;
  parameters: readonly Parameter[];
  returns: 'text' | 'int' | 'long';
}

function argumentFrom(type: ValueType, line: string): string | number | number[] | string[] {
  if (type === 'keys') return keysOf(line);
  if (type === 'texts') return line.split(' ');
  if (type === 'text') return line === '-' ? '' : line;
  return Number(line);
}

export function argumentsOf({ parameters }: Signature, lines: readonly string[]): ReturnType<typeof argumentFrom>[] {
  return parameters.map(({ type, line }) => argumentFrom(type, lines[line] ?? ''));
}

/** One line's value as Python and JavaScript write it. */
export function literalOf(type: ValueType, line: string): string {
  const value = argumentFrom(type, line);
  return Array.isArray(value) ? `[${value.map((item) => JSON.stringify(item)).join(', ')}]` : JSON.stringify(value);
}

/** The arguments of a call, such as `[1, 3], "right"`. */
export function argumentsText({ parameters }: Signature, lines: readonly string[]): string {
  return parameters.map(({ type, line }) => literalOf(type, lines[line] ?? '')).join(', ');
}

/** A call that can be pasted into either language. */
export function callText(signature: Signature, lines: readonly string[]): string {
  return `${signature.name}(${argumentsText(signature, lines)})`;
}

/** An answer as the function returns it, in JSON. */
export function returnedText({ returns }: Signature, answer: string): string {
  return returns === 'text' ? JSON.stringify(answer) : answer;
}

/** The function with its parameters' names, such as `solution(numbers, hand)`. */
export function declarationOf({ name, parameters }: Signature): string {
  return `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
}
