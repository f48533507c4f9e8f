import { chunks } from '../../src/lists.js';
import type { Frame, Picture, Say, Step } from '../../src/puzzle/explaining.js';
import { labelOf, PHONE, type Place } from '../../src/puzzle/keypad.js';
import { gapsOf, type Lines, sum } from '../../src/puzzle/puzzle.js';
import { type Leg, legsOf } from './solver.js';

/** A heading and four rows, each 7 characters wide. */
function gridOf({ from, to, steps, rings }: Leg): string[] {
  const rowOf = (keys: readonly Place[]): string => {
    const row = ` ${keys.map((key) => rings.get(key) ?? 'x').join(' ')} `;
    const at = 2 * keys.indexOf(to);
    return at < 0 ? row : `${row.slice(0, at)}[${steps}]${row.slice(at + 3)}`;
  };
  return [` ${labelOf(from)} → ${to} `, ...PHONE.layout.map(rowOf)];
}

function sideBySide(grids: string[][]): string {
  return [0, 1, 2, 3, 4]
    .map((row) =>
      grids
        .map((grid) => grid[row])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A small keypad for each digit, with the distances that its search finds. */
export function steps(lines: Lines, say: Say): Step[] {
  const legs = legsOf(lines);
  const bands = chunks(legs.map(gridOf), legs.length > 4 ? 3 : 4).map(sideBySide);
  const counts = legs.map((leg) => leg.steps);
  const total = counts.length > 1 ? [`${counts.join(' + ')} = ${sum(counts)}`] : [];
  return [{ smallText: say('rings') }, { code: [[...bands, ...total].join('\n\n')] }];
}

/** A shortest way, found by going back from its end one ring at a time. */
function wayOf({ to, rings }: Leg): Place[] {
  const way = [to];
  for (const [key, steps] of [...rings].reverse()) {
    const [next = to] = way;
    if (steps + 1 === rings.get(next) && sum(gapsOf(key, next)) === 1) way.unshift(key);
  }
  return way;
}

export function picture(lines: Lines, say: Say): Picture {
  const legs = legsOf(lines);
  const frames = legs.map(
    (leg, index): Frame => ({
      heading: `${index + 1}/${legs.length}`,
      mark: `+${leg.steps}`,
      thumb: 'L',
      way: wayOf(leg),
      numbers: leg.rings,
    }),
  );
  const ways = frames.map(({ way }) => way.map(labelOf).join(' → ')).join('; ');
  return {
    page: { frames, columns: Math.ceil(Math.sqrt(frames.length)) },
    caption: say('caption'),
    altText: say('altText', { ways }),
  };
}
