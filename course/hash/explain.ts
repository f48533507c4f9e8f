import { groupBy } from '../../src/lists.js';
import type { Say, Step } from '../../src/puzzle/explaining.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { prefixesOf } from './solver.js';

const WIDTH = 34;

/** The approaches of a program that sorts. Its author is best served by seeing the book in order. */
const SORTING = ['neighboursOnly', 'unsorted', 'sortsByValue', 'sortsByLength'];

/** A number of the book, and the number at which the phone rings when it is typed. */
interface Call {
  number: string;
  ringsAt: string;
}

function wrapped(words: readonly string[], gap: string, indent = ''): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)}${gap}${word}`;
    if (lines.length > 0 && longer.length <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(lines.length > 0 ? indent + word : word);
  }
  return lines;
}

function dialled(calls: readonly Call[]): string[] {
  const marked = ({ number, ringsAt }: Call): string =>
    number === ringsAt ? number : `[${ringsAt}]${number.slice(ringsAt.length)}`;
  return wrapped(calls.map(marked), '  ');
}

function lookedUp(calls: readonly Call[]): string[] {
  const longest = Math.max(...calls.map(({ number }) => number.length));
  return calls.flatMap(({ number, ringsAt }) => {
    const found = number === ringsAt ? [] : [`[${ringsAt}]`];
    return wrapped([`${number.padEnd(longest)} |`, ...prefixesOf(ringsAt), ...found], ' ', '  ');
  });
}

function inOrder(calls: readonly Call[]): string[] {
  const sorted = calls.toSorted((one, other) => (one.number < other.number ? -1 : 1));
  return [...groupBy(sorted, ({ ringsAt }) => ringsAt).values()].flatMap((group) => dialled(group));
}

export function steps([line = '']: Lines, say: Say, approach = '', method?: string): Step[] {
  const saved = new Set(line.split(' '));
  const calls = [...saved].map((number) => ({
    number,
    ringsAt: prefixesOf(number).find((prefix) => saved.has(prefix)) ?? number,
  }));
  if (method === 'dial') return [{ smallText: say('dialled') }, { code: dialled(calls) }];
  if (SORTING.includes(approach)) return [{ smallText: say('inOrder') }, { code: inOrder(calls) }];
  return [{ smallText: say('lookedUp') }, { code: lookedUp(calls) }];
}
