import * as z from 'zod';
import type { Lines } from '../puzzle/puzzle.js';
import type { GuestLanguage } from '../sandbox/calls.js';

export interface Submission {
  puzzle: string;
  language: GuestLanguage;
  code: string;
  /** In a task: the member's own input, which the code must solve too. */
  ownInput?: Lines | undefined;
}

const Bilingual = z.object({ en: z.string(), ko: z.string() });
const GuestError = z.object({ kind: z.string(), message: z.string(), line: z.number().optional() });

/** The input that a verdict is about, how the program was given it, and what the program printed meanwhile. */
const OnInput = z.object({
  lines: z.array(z.string()).readonly(),
  /** The name of the function that was called. A script has none. */
  entry: z.string().optional(),
  printed: z.string(),
  /** Set if the input is a task's own, or most of it. Its right answer would give the task away. */
  isOwnInput: z.boolean().optional(),
});

/** It is checked as it arrives, since it comes from the process in which a member's code ran. */
export const Verdict = z.discriminatedUnion('kind', [
  /** `size` is that of the largest input that it solved. */
  z.object({ kind: z.literal('right'), cases: z.number(), size: z.number() }),
  OnInput.extend({
    kind: z.literal('wrong'),
    returned: z.string(),
    /** The known mistakes that explain every output, and the first one's name among the puzzle's wrong approaches. */
    mistakes: z.array(z.object({ name: Bilingual, fix: Bilingual })),
    approach: z.string().optional(),
    /** What else the outputs suggest. */
    clue: Bilingual.optional(),
  }),
  OnInput.extend({ kind: z.literal('error'), error: GuestError }),
  /** It did not finish on a small input. */
  OnInput.extend({ kind: z.literal('stuck'), stopped: z.enum(['time', 'memory', 'output', 'crash']) }),
  /** It was right up to `size`, and its time or memory grows too fast to go further. */
  z.object({ kind: z.literal('slow'), size: z.number(), stopped: z.enum(['time', 'memory', 'output', 'crash']) }),
  /** It does not parse, or fails before any function is called. */
  z.object({ kind: z.literal('unloadable'), error: GuestError }),
  /** It has no function that takes the puzzle's input, and reads no input either. */
  z.object({ kind: z.literal('noSolution') }),
  /** Through no known fault of the program: its process died, or the bot is stopping. */
  z.object({ kind: z.literal('unfinished') }),
]);
export type Verdict = z.infer<typeof Verdict>;
export type VerdictOf<Kind extends Verdict['kind']> = Extract<Verdict, { kind: Kind }>;
