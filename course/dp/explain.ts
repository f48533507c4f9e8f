import { chunks } from '../../src/lists.js';
import type { Frame, Picture, Say, Step } from '../../src/puzzle/explaining.js';
import { otherThumb } from '../../src/puzzle/keypad.js';
import { type Lines, wayBetween } from '../../src/puzzle/puzzle.js';
import { type Approach, bestMoves, costOfAll, greedyMoves, type Move, statesOf, waysOf } from './solver.js';

/** Three digits have no more ways than this, so theirs are all shown. */
const MOST_WAYS = 8;
const STATES_IN_A_LINE = 4;

function thumbsOf(way: readonly Move[]): string {
  return way.map(({ thumb }) => thumb).join('');
}

function sumOf(way: readonly Move[]): string {
  return `${thumbsOf(way)} ${way.map(({ cost }) => cost).join('+')} = ${costOfAll(way)}`;
}

/** Brute force: a line for each way, or for the cheapest of many. */
function waySteps(digits: string, say: Say): Step[] {
  const ways = waysOf(digits);
  const caption = say(ways.length > MOST_WAYS ? 'cheapestWays' : 'allWays', { shown: MOST_WAYS, count: ways.length });
  return [{ smallText: caption }, { code: ways.slice(0, MOST_WAYS).map(sumOf) }];
}

/** The states after each digit, with their least totals. */
function stateSteps(digits: string, say: Say): Step[] {
  const code = statesOf(digits).flatMap((states, index) => {
    const cells = states.map(({ at, total }) => `${at.L},${at.R}:${total}`.padEnd(6));
    const lines = chunks(cells, STATES_IN_A_LINE).map((group) => group.join(' ').trimEnd());
    return lines.map((line, number) => `${number === 0 ? digits[index] : ' '} | ${line}`);
  });
  return [{ smallText: say('states') }, { code }];
}

/** The states, or by the method `ways` the ways. Where greedy costs more, its way follows beside a cheapest one. */
export function steps([digits = '']: Lines, say: Say, approach?: Approach, method?: string): Step[] {
  const working = method === 'ways' ? waySteps(digits, say) : stateSteps(digits, say);
  const [best, greedy] = [bestMoves(digits), greedyMoves(digits, approach)];
  if (costOfAll(greedy) === costOfAll(best)) return working;
  return [...working, { smallText: say('compared', { best: sumOf(best), greedy: sumOf(greedy) }) }];
}

function framesOf(moves: readonly Move[]): Frame[] {
  return moves.map(({ thumb, cost, before, key }, index) => ({
    heading: `+${cost} = ${costOfAll(moves.slice(0, index + 1))}`,
    mark: thumb,
    thumb,
    way: wayBetween(before[thumb], key, 'diagonally'),
    resting: before[otherThumb(thumb)],
  }));
}

function inWords(label: string, moves: readonly Move[]): string {
  const presses = moves.map(({ thumb, before, key, cost }) => `${thumb} ${before[thumb]} → ${key} (${cost})`);
  return `${label}: ${presses.join(', ')}.`;
}

/** A cheapest way, and under it greedy's, where that costs more. */
export function picture([digits = '']: Lines, say: Say, approach?: Approach): Picture {
  const [best, greedy] = [bestMoves(digits), greedyMoves(digits, approach)];
  if (costOfAll(greedy) === costOfAll(best)) {
    const caption = `${say('bestCaption')} ${say('movesKey')}`;
    return { page: { frames: framesOf(best) }, caption, altText: inWords(say('best'), best) };
  }
  return {
    page: { frames: [...framesOf(best), ...framesOf(greedy)], columns: digits.length },
    caption: `${say('waysCaption')} ${say('movesKey')}`,
    altText: `${inWords(say('best'), best)} ${inWords(say('greedy'), greedy)}`,
  };
}
