import type { Say, Step } from '../../src/puzzle/explaining.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { displayAfter, sidesOf } from './solver.js';

/** The presses that share a row. A row for each press would not fit a phone's screen. */
const RUN = /\d+|<+|>+|-+/g;

function table(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

/** The display after each run of presses, and the two stacks unless the method is `cursor`, which comes before them. */
export function steps([presses = '']: Lines, say: Say, _approach?: string, method?: string): Step[] {
  const hasStacks = method !== 'cursor';
  const rows = [...presses.matchAll(RUN)].map(({ 0: run, index }) => {
    const display = displayAfter(presses.slice(0, index + run.length));
    const stacks = [display.left, display.right].map((stack) => `[${stack.join('')}]`);
    return [run, sidesOf(display).join('|'), ...(hasStacks ? stacks : [])];
  });
  return [{ smallText: say(hasStacks ? 'stacks' : 'cursor') }, { code: table(rows) }];
}
