// What goes into the sandbox, and what comes back. Nothing here is an expected answer.

export const GUEST_LANGUAGES = ['python', 'javascript'] as const;
export type GuestLanguage = (typeof GUEST_LANGUAGES)[number];

export interface GuestError {
  /** Such as `IndexError`. */
  kind: string;
  message: string;
  /** The line of the member's code, from 1. */
  line?: number | undefined;
}

/** A function that the code defines. */
export interface Entry {
  name: string;
  /** The fewest and the most arguments that it takes. */
  least: number;
  most: number;
}

/** What came of reading the code, and of running its top level once. */
export type Loaded =
  { syntaxError: GuestError } | { stopped: Stop } | { entry?: Entry | undefined; error?: GuestError | undefined };

/** One run of the code, from fresh globals. */
export interface Call {
  /** The function to call. Without one, the code runs as a script. */
  entry?: { name: string; arguments: unknown[] } | undefined;
  /** What standard input and `input.txt` hold. */
  input: string;
}

/** Why the sandbox ended a run. None of these says that the program is wrong. */
export type Stop = 'time' | 'memory' | 'output' | 'crash';

export type Ending =
  /** As JSON, with large whole numbers exact. It is `null` for nothing. For a script it is its last printed line, as it is. */
  { returned: string } | { error: GuestError } | { stopped: Stop };

export type Outcome = Ending & {
  /** The start of what the run printed. */
  printed: string;
  milliseconds: number;
};

/** One member's code, inside WebAssembly. After a run is stopped, the next one gets a fresh interpreter. */
export interface Guest {
  /** `names` are the functions to look for, in order of preference. `input` is as in a `Call`. */
  load(names: readonly string[], input: string, limit: number): Promise<Loaded>;
  /** `limit` is in milliseconds, and leaves out the interpreter's start. */
  run(call: Call, limit: number): Promise<Outcome>;
  close(): Promise<void>;
}
