import type { HarnessComments } from '../../i18n/harness.js';
import type { Lines } from '../../puzzle/puzzle.js';
import { argumentsOf, type Signature } from '../../puzzle/signature.js';

export interface Parts {
  label: string;
  signature: Signature;
  cases: readonly Lines[];
  comments: HarnessComments;
}

export interface Template {
  fileName: string;
  text(parts: Parts): string;
}

/** A line for each case, with its arguments as Python and JavaScript write them. */
export function literalRows({ signature, cases }: Parts, indent: string): string {
  return cases.map((lines) => `${indent}${JSON.stringify(argumentsOf(signature, lines))},`).join('\n');
}

/** A line for each case, with every argument as a string. Long array literals would pass Java's limit on a method. */
export function stringRows({ signature, cases }: Parts, indent: string): string {
  const row = (lines: Lines): string =>
    argumentsOf(signature, lines)
      .map((value) => (Array.isArray(value) ? value.join(typeof value[0] === 'string' ? ' ' : '') : String(value)))
      .map((text) => JSON.stringify(text))
      .join(', ');
  return cases.map((lines) => `${indent}{${row(lines)}},`).join('\n');
}
