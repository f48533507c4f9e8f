import type { Lines, Puzzle } from './puzzle.js';
import type { ValueType } from './signature.js';

/** In a long line nearly any piece will do, so only this many of each length are tried. */
const MOST_PIECES = 32;

/** The list without one half, then without one quarter, and so on down to single items. */
function* withoutPieces<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = Math.ceil(items.length / 2); length > 0; length = Math.floor(length / 2)) {
    const stride = length * Math.ceil(items.length / length / MOST_PIECES);
    for (let start = 0; start < items.length; start += stride) yield items.toSpliced(start, length);
  }
}

function* smallerLines(type: ValueType, line: string): Generator<string> {
  if (type === 'int' || type === 'long') {
    for (let gap = Number(line) - 1; gap > 0; gap = Math.floor(gap / 2)) yield String(Number(line) - gap);
  } else if (type === 'texts') {
    const words = line.split(' ');
    for (const fewer of withoutPieces(words)) yield fewer.join(' ');
    for (const [at, word] of words.slice(0, MOST_PIECES).entries()) {
      for (const shorter of withoutPieces([...word])) yield words.with(at, shorter.join('')).join(' ');
    }
  } else if (line !== '-') {
    for (const shorter of withoutPieces([...line])) yield shorter.join('') || '-';
  }
}

/** The inputs that are left when something is taken away from this one, or from just one of its lines. */
export function* smallerInputs(puzzle: Puzzle, lines: Lines, onlyLine?: number): Generator<Lines> {
  for (const { type, line } of puzzle.signature.parameters.toSorted((one, other) => other.line - one.line)) {
    if (line !== (onlyLine ?? line)) continue;
    for (const smaller of smallerLines(type, lines[line] ?? '')) {
      const input = lines.with(line, smaller);
      if (puzzle.accepts(input)) yield input;
    }
  }
}

/** Orders a puzzle's inputs by how much work they are: a number counts as its value, and any other line as its length. */
export function weightOf({ signature }: Puzzle, lines: Lines): number {
  return signature.parameters.reduce((total, { type, line }) => {
    const text = lines[line] ?? '';
    if (type === 'int' || type === 'long') return total + Number(text);
    // "left" is no smaller an input than "right".
    return /^(left|right|-)$/.test(text) ? total : total + text.length;
  }, 0);
}
