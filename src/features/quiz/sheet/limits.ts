/**
 * A question, four answers and an explanation come to 1,900 characters, which leaves half of a message for the rest of
 * a round. Lengths count as Discord's do, in UTF-16 units.
 */
export const SHEET_LIMITS = {
  bytes: 1024 * 1024,
  questions: 100,
  questionLength: 1000,
  questionLines: 20,
  answers: 4,
  answerLength: 100,
  explanationLength: 500,
  leastSeconds: 5,
  mostSeconds: 300,
} as const;

/** A workbook is a zip, and takes some forty times its unpacked size in memory. */
export const MOST_UNPACKED_BYTES = 2 * 1024 * 1024;

/** Filled cells, in a CSV file. */
export const MOST_CELLS = 50_000;
