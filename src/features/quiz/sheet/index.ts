// Turns the bytes of a member's spreadsheet into questions. The libraries for that load only in child.ts.
export { SHEET_LIMITS } from './limits.js';
export { problemLines } from './problem-lines.js';
export { createSheetReader, type SheetReader } from './read.js';
export type { SheetProblem } from './reading.js';
export { templateFile } from './template.js';
