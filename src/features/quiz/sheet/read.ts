import { inOwnProcess } from '../../../sandbox/process.js';
import { type Reading, refused } from './reading.js';

/** One file being read, and those that wait for it. */
const MOST_IN_LINE = 10;

export type SheetReader = (file: Buffer) => Promise<Reading>;

/** Reads each .xlsx or CSV file in a process of its own, one file at a time, under limits on memory and time. */
export function createSheetReader(): SheetReader {
  const line: Promise<unknown>[] = [];
  return async (file) => {
    if (line.length >= MOST_IN_LINE) return refused('busy');
    const turn = Promise.allSettled(line).then(() => inOwnProcess('sheet-child', file.toString('base64')));
    line.push(turn);
    const reading = await turn.finally(() => line.shift());
    return (reading as Reading | undefined) ?? refused('tooMuch');
  };
}
