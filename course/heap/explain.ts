import { chunks } from '../../src/lists.js';
import type { Frame, Picture, Say, Step } from '../../src/puzzle/explaining.js';
import { keysOf, labelOf, type Place } from '../../src/puzzle/keypad.js';
import type { Lines } from '../../src/puzzle/puzzle.js';
import { KEYS, type Leg, legsOf, totalOf, type Way } from './solver.js';

/** The keypad, with each key in round brackets and its stiffness after it. */
export function board([stiffness = '']: Lines): string[] {
  const cells = KEYS.map((key, at) => `(${labelOf(key)}) ${stiffness[at]}`);
  return chunks(cells, 3).map((row) => row.join('   '));
}

function placesOn(way: Way | undefined): Place[] {
  return way ? [...placesOn(way.before), KEYS[way.key] as Place] : [];
}

function pricesOn({ cost, before }: Way): number[] {
  return before ? [...pricesOn(before), cost - before.cost] : [];
}

const arrowsOf = (way: Way): string => placesOn(way).map(labelOf).join('→');

/** The way's keys, with the price of each step under the key that it enters. */
function sumOf({ way }: Leg): string[] {
  const prices = pricesOn(way);
  return prices.length > 1
    ? [arrowsOf(way), `  ${prices.join('+')} = ${way.cost}`]
    : [`${arrowsOf(way)} = ${way.cost}`];
}

/** A heading and four rows, each 10 characters wide. The brackets round the digit take the place of spaces. */
function gridOf({ way, settled }: Leg): string[] {
  const cells = settled.map((found) => (found === way ? `[${way.cost}` : String(found?.cost ?? '.')).padStart(3));
  const rows = chunks(cells, 3).map((row) => `${row.join('')} `.replace(/(\[\d+) /, '$1]'));
  const labels = placesOn(way).map(labelOf);
  return [`   ${labels[0]} → ${labels.at(-1)}  `, ...rows];
}

function sideBySide(grids: string[][]): string[] {
  return [0, 1, 2, 3, 4].map((row) =>
    grids
      .map((grid) => grid[row])
      .join('  ')
      .trimEnd(),
  );
}

/** The best way with the fewest steps, for the first digit at which a way round beats it. */
function detourIn(lines: Lines, legs: readonly Leg[], say: Say): Step[] {
  const direct = legsOf(lines, 'neverAway');
  const notes = legs.flatMap(({ way }, at): Step[] => {
    const other = direct[at]?.way ?? way;
    const values = { way: arrowsOf(other), cost: other.cost };
    return other.cost > way.cost ? [{ smallText: say('detour', values) }] : [];
  });
  return notes.slice(0, 1);
}

/** A small keypad for each digit, with what Dijkstra's algorithm settles. The method `ways` only adds up each way. */
export function steps(lines: Lines, say: Say, _approach?: string, method?: string): Step[] {
  const legs = legsOf(lines);
  const total = legs.length > 1 ? [`${legs.map(({ way }) => way.cost).join(' + ')} = ${totalOf(legs)}`] : [];
  const working = method === 'ways' ? legs.flatMap(sumOf) : chunks(legs.map(gridOf), 3).flatMap(sideBySide);
  return [...detourIn(lines, legs, say), { smallText: say(method ?? 'settled') }, { code: [...working, ...total] }];
}

export function picture(lines: Lines, say: Say): Picture {
  const legs = legsOf(lines);
  const numbers = new Map(keysOf(lines[0] ?? '').map((stiffness, at) => [KEYS[at] as Place, stiffness]));
  const frames = legs.map(
    ({ way }, index): Frame => ({
      heading: `${index + 1}/${legs.length}`,
      mark: `+${way.cost}`,
      thumb: 'L',
      way: placesOn(way),
      numbers,
    }),
  );
  return {
    page: { frames, columns: Math.ceil(Math.sqrt(frames.length)) },
    caption: say('caption'),
    altText: say('altText', { ways: legs.map(({ way }) => arrowsOf(way)).join('; ') }),
  };
}
