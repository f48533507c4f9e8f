import { inOwnProcess } from '../../../sandbox/process.js';
import { SHEET_LIMITS } from './limits.js';
import { type Reading, refused } from './reading.js';

/** One file being read, and those that wait for it. */
const MOST_IN_LINE = 10;

// The line guards the machine's memory, so the whole process shares it.
const line: Promise<unknown>[] = [];

/** Reads an .xlsx or CSV file in a process of its own, one file at a time, under limits on memory and time. */
export async function readSheet(file: Buffer): Promise<Reading> {
  if (file.length > SHEET_LIMITS.bytes) return refused('tooBig');
  if (line.length >= MOST_IN_LINE) return refused('busy');
  const turn = Promise.allSettled(line).then(() => inOwnProcess('sheet-child', file.toString('base64')));
  line.push(turn);
  const reading = await turn.finally(() => line.shift());
  return (reading as Reading | undefined) ?? refused('tooMuch');
}
