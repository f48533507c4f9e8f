import { type Leg, legsOf } from '../../../course/bfs/puzzle.js';
import { bestMoves, costOfAll, type Greedy, greedyMoves, type Move } from '../../../course/dp/puzzle.js';
import type { Language } from '../../i18n/language.js';
import { stepsText } from '../../i18n/puzzles.js';
import { labelOf, otherThumb, type Place } from '../../puzzle/keypad.js';
import { gapsOf, type Lines, sum } from '../../puzzle/puzzle.js';
import type { Picture } from './picture.js';
import { centreOf, directPath, type Frame } from './picture-layout.js';

// The pictures of the course's puzzles, as data for the drawing process.

/** A shortest way, found by going back from its end one ring at a time. */
function wayOf({ to, rings }: Leg): Place[] {
  const way = [to];
  for (const [key, steps] of [...rings].reverse()) {
    const [next = to] = way;
    if (steps + 1 === rings.get(next) && sum(gapsOf(key, next)) === 1) way.unshift(key);
  }
  return way;
}

/** A keypad for each digit, with the rings of its search and the way that they find. */
export function ringsOf(lines: Lines, language: Language): Picture {
  const text = stepsText[language];
  const legs = legsOf(lines);
  const frames = legs.map(
    (leg, index): Frame => ({
      heading: `${index + 1}/${legs.length}`,
      mark: `+${leg.steps}`,
      thumb: 'L',
      from: leg.from,
      key: leg.to,
      path: wayOf(leg).map(centreOf),
      rings: leg.rings,
    }),
  );
  const ways = legs.map((leg) => wayOf(leg).map(labelOf).join(' → '));
  return {
    page: { frames, columns: Math.ceil(Math.sqrt(frames.length)) },
    caption: text.ringsCaption,
    altText: text.ringsAlt(ways.join('; ')),
  };
}

function framesOf(moves: readonly Move[]): Frame[] {
  return moves.map(({ thumb, cost, before, key }, index) => ({
    heading: `+${cost} = ${costOfAll(moves.slice(0, index + 1))}`,
    mark: thumb,
    thumb,
    from: before[thumb],
    key,
    resting: before[otherThumb(thumb)],
    path: directPath(before[thumb], key),
  }));
}

/** A cheapest way, and under it greedy's, where that costs more. */
export function waysOf(digits: string, greedy: Greedy, language: Language): Picture {
  const text = stepsText[language];
  const [best, hasty] = [bestMoves(digits), greedyMoves(digits, greedy)];
  const inWords = (label: string, moves: readonly Move[]): string =>
    `${label}: ${moves.map(({ thumb, before, key, cost }) => `${thumb} ${before[thumb]} → ${key} (${cost})`).join(', ')}.`;
  if (costOfAll(hasty) === costOfAll(best)) {
    const caption = `${text.bestCaption} ${text.movesKey}`;
    return { page: { frames: framesOf(best) }, caption, altText: inWords(text.rows.best, best) };
  }
  return {
    page: { frames: [...framesOf(best), ...framesOf(hasty)], columns: digits.length },
    caption: `${text.waysCaption} ${text.movesKey}`,
    altText: `${inWords(text.rows.best, best)} ${inWords(text.rows.greedy, hasty)}`,
  };
}
