import {
  digitTable,
  type Frame,
  type Picture,
  type Say,
  type Step,
  type TableRow,
} from '../../src/puzzle/explaining.js';
import { DIGITS, keysOf, otherThumb } from '../../src/puzzle/keypad.js';
import { type Lines, wayBetween } from '../../src/puzzle/puzzle.js';
import { type Approach, bestMoves, costOfAll, greedyMoves, type Move, tableOf } from './solver.js';

/** The table of least totals and, where greedy costs more, its way beside a cheapest one. */
export function steps([digits = '']: Lines, say: Say, approach?: Approach): Step[] {
  const totals = tableOf(digits).map(
    (row, index): TableRow => [
      digits.charAt(index),
      DIGITS.map((key) => (Number.isFinite(row[key]) ? String(row[key]) : '.')),
    ],
  );
  const table = [{ smallText: say('totals') }, digitTable(totals)];
  const [best, greedy] = [bestMoves(digits), greedyMoves(digits, approach)];
  if (costOfAll(greedy) === costOfAll(best)) return table;

  const rowsOf = (label: string, moves: readonly Move[]): TableRow[] => [
    [label, moves.map(({ thumb }) => thumb)],
    [`${say('cost')}: ${costOfAll(moves)}`, moves.map(({ cost }) => cost)],
  ];
  const at = greedy.findIndex(({ thumb }, index) => thumb !== best[index]?.thumb);
  return [
    ...table,
    { smallText: say('departs', { press: at + 1, thumb: greedy[at]?.thumb ?? '' }) },
    { keys: keysOf(digits), rows: [...rowsOf(say('best'), best), ...rowsOf(say('greedy'), greedy)] },
  ];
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
