import type { GuestError } from './calls.js';
import { ANSWER_LENGTH } from './limits.js';

/** What a driver, which is our code inside an interpreter, says of one step. */
export interface Report {
  error?: GuestError | undefined;
  /** Present if the function that was asked for is defined. */
  arity?: { least: number; most: number } | undefined;
  /** The function's result, as JSON. */
  returned?: string | undefined;
}

/** The steps of a run. `name` is the function that will be called, and is undefined for a script. */
export interface Interpreter {
  /** Reports an error if the code does not parse. The work is done once for each name. */
  compile(name: string | undefined): Report;
  /** Runs the top level of what `compile` was last asked for, from fresh globals. */
  runTopLevel(input: string): Report;
  /** Calls the function that the top level has just defined. */
  call(values: unknown[]): Report;
}

/** The sandbox has no more memory or stack to give. The interpreter cannot be used again. */
export class OutOfMemory extends Error {}

/** No honest report has more bytes or characters than this, and no more is ever copied out of an interpreter. */
export const LONGEST_REPORT = 5 * ANSWER_LENGTH;
/** Parsed JSON can take fifty times the memory of its text, so only this much of a report is parsed. */
const LONGEST_FIRST_LINE = 32_000;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);
const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

function readError(value: unknown): GuestError {
  const { kind, message, line } = fieldsOf(value);
  return { kind: String(kind).slice(0, 80), message: String(message).slice(0, 300), line: countOf(line) || undefined };
}

/** A value that is too long becomes a string of its start, so that it is still JSON. */
function shortened(json: string): string {
  return json.length > ANSWER_LENGTH ? JSON.stringify(`${json.slice(0, 1000)}…`) : json;
}

/**
 * A report is a line of JSON, followed by the function's result if there is one. A member's code can tamper with the
 * driver, so every field is forced into its type and size.
 */
export function readReport(text: string): Report {
  const [firstLine = ''] = text.slice(0, LONGEST_FIRST_LINE).split('\n', 1);
  const { outOfMemory, error, arity } = fieldsOf(JSON.parse(firstLine));
  const returned = text.slice(firstLine.length + 1);
  if (outOfMemory) throw new OutOfMemory();
  const { least, most } = fieldsOf(arity);
  return {
    error: error ? readError(error) : undefined,
    arity: arity ? { least: countOf(least), most: countOf(most) } : undefined,
    returned: returned ? shortened(returned) : undefined,
  };
}
