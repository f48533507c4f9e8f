import { chunks } from '../../src/lists.js';
import type { Frame, Picture, Say, Step } from '../../src/puzzle/explaining.js';
import { PHONE, type Place } from '../../src/puzzle/keypad.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { patternsOf } from './solver.js';

const MOST_FRAMES = 12;
/** A frame shows a pattern and its reverse, but a single digit has none. */
export const MOST_SHOWN = 2 * MOST_FRAMES - 1;
/** More patterns than this would not fit a phone's screen. */
const MOST_LISTED = 36;
/** What is left of a phone's line after the first digit and the count. */
const ROOM = 26;

/** The patterns that start on one digit, on as many lines as they need. */
function linesOf(first: string, patterns: readonly string[]): string[] {
  const widest = Math.max(...patterns.map((pattern) => pattern.length + 1));
  const rows = chunks(patterns, Math.floor(ROOM / widest)).map((row) => row.join(' '));
  return rows.map(
    (row, at) => `${at === 0 ? first : ' '} | ${row}${at === rows.length - 1 ? ` (${patterns.length})` : ''}`,
  );
}

/** Every pattern under its first digit, or only how many there are if they are too many to list. */
export function steps(lines: Lines, say: Say): Step[] {
  const patterns = patternsOf(lines);
  if (patterns.length === 0) return [{ text: say('none') }];
  const groups = [...new Set(patterns.map((pattern) => pattern.charAt(0)))].map((first) => ({
    first,
    own: patterns.filter((pattern) => pattern.startsWith(first)),
  }));
  const count = patterns.length;
  if (count <= MOST_LISTED) {
    return [{ smallText: say('listed', { count }) }, { code: groups.flatMap(({ first, own }) => linesOf(first, own)) }];
  }
  const counts = groups.map(({ first, own }) => `${first} | ${String(own.length).padEnd(4)}`);
  return [{ smallText: say('counted', { count }) }, { code: chunks(counts, 3).map((row) => row.join('  ').trimEnd()) }];
}

/** One frame for each pattern and its reverse. */
export function picture(lines: Lines, say: Say): Picture {
  const [pad = ''] = lines;
  const places = PHONE.layout.flat();
  const oneWay = patternsOf(lines).filter((pattern) => pattern.charAt(0) <= pattern.slice(-1));
  const shown = oneWay.slice(0, MOST_FRAMES);
  const frames = shown.map(
    (pattern): Frame => ({
      heading: pattern,
      mark: pattern.length > 1 ? '×2' : '×1',
      thumb: 'L',
      way: [...pattern].map((digit) => places[pad.indexOf(digit)] as Place),
      labels: pad,
    }),
  );
  const part = shown.length < oneWay.length ? ` ${say('firstOnly', { count: shown.length })}` : '';
  return {
    page: { frames },
    caption: say('caption', { total: lines[1] ?? '' }) + part,
    altText: say('altText', { patterns: shown.join(', ') }),
  };
}
