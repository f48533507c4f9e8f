import type { Parsed } from '../../typed-text.js';
import type { Flaw, Output } from './read-output.js';

/** What an error message points to. */
export type CrashKind = 'lookup' | 'unset' | 'endless' | 'snippet' | 'unknownName' | 'other';

/** `number` counts the inputs from 1. */
export type PasteProblem =
  | { cause: 'wrongCount'; found: number; wanted: number }
  | { cause: 'twoResults' | 'noReturn' | 'timedOut'; number: number }
  /**
   * A panel in which the results are lists can be too long for the form. `flaws` describes the results that did fit.
   */
  | { cause: 'notInPanel'; number: number; flaws: Flaw[] }
  | { cause: 'unreadable'; number: number; text: string }
  | { cause: 'crashed'; kind: CrashKind; text: string }
  | { cause: 'submitPanel' | 'submitCrashed' | 'cutOff' }
  | { cause: 'wrongOrder' | 'otherInputs' | 'notReset' | 'tooShort' };

/** An output for each input, in the order in which they ran. `index` is the input's. */
export type ParsedOutputs = Parsed<(Output & { index: number })[], PasteProblem>;
