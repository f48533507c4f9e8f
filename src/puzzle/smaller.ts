import type { Lines, Puzzle } from './puzzle.js';
import type { ValueType } from './signature.js';

/** In a long line nearly any piece will do, so only this many of each length are tried. */
const MOST_PIECES = 32;

/** Where each half starts and ends, then each quarter, and so on down to single items. */
function piecesOf(count: number): [start: number, end: number][] {
  const pieces: [number, number][] = [];
  for (let length = Math.ceil(count / 2); length > 0; length = Math.floor(length / 2)) {
    const stride = length * Math.ceil(count / length / MOST_PIECES);
    for (let start = 0; start < count; start += stride) pieces.push([start, start + length]);
  }
  return pieces;
}

function cutsOfText(text: string): (() => string)[] {
  // In a long text, a failure may hang on how often one character comes, wherever it stands.
  const characters = text.length > MOST_PIECES ? [...new Set(text)] : [];
  return [
    ...piecesOf(text.length).map(
      ([start, end]) =>
        () =>
          text.slice(0, start) + text.slice(end),
    ),
    ...characters.map((character) => () => text.replaceAll(character, '')),
  ];
}

function cutsOfLine(type: ValueType, line: string): (() => string)[] {
  if (type === 'int' || type === 'long') {
    const gaps: number[] = [];
    for (let gap = Number(line) - 1; gap > 0; gap = Math.floor(gap / 2)) gaps.push(gap);
    return gaps.map((gap) => () => String(Number(line) - gap));
  }
  if (type !== 'texts') return line === '-' ? [] : cutsOfText(line).map((cut) => () => cut() || '-');
  const words = line.split(' ');
  const shortened = words.length > MOST_PIECES ? [] : words;
  return [
    ...piecesOf(words.length).map(
      ([start, end]) =>
        () =>
          words.toSpliced(start, end - start).join(' '),
    ),
    ...shortened.flatMap((word, at) => cutsOfText(word).map((cut) => () => words.with(at, cut()).join(' '))),
  ];
}

/**
 * The ways to take something away from an input, or from just one of its lines, the largest cuts first. Each gives the
 * input that is left, if the rule allows it. They are functions because a large input has hundreds, and few are needed.
 */
export function cutsOf(puzzle: Puzzle, lines: Lines, onlyLine?: number): (() => Lines | undefined)[] {
  const parameters = puzzle.signature.parameters.filter(({ line }) => line === (onlyLine ?? line));
  return parameters
    .sort((one, other) => other.line - one.line)
    .flatMap(({ type, line }) =>
      cutsOfLine(type, lines[line] ?? '').map((cut) => () => {
        const smaller = lines.with(line, cut());
        return puzzle.accepts(smaller) ? smaller : undefined;
      }),
    );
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
