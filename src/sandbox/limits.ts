import { SECOND } from '../platform/time.js';

export const MEGABYTE = 2 ** 20;
/** WebAssembly memory comes in pages of this many bytes. */
export const PAGE = 2 ** 16;

/** All of an interpreter's WebAssembly memory, in bytes. */
export const GUEST_MEMORY = 160 * MEGABYTE;
/** How many characters of a run's printing are kept. */
export const PRINTED_LENGTH = 1500;
/** A returned value, or a script's last line, is cut to this many characters. */
export const ANSWER_LENGTH = 1_000_000;
/** A submission's process is killed this long after it starts. */
export const PROCESS_LIFETIME = 14.5 * SECOND;
