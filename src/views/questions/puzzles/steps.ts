import { type Leg, legsOf } from '../../../../course/bfs/puzzle.js';
import { tableOf as knightTable } from '../../../../course/counting/puzzle.js';
import {
  bestMoves,
  tableOf as contestTable,
  costOfAll,
  greedyIn,
  greedyMoves,
  type Move,
} from '../../../../course/dp/puzzle.js';
import { placeLetters } from '../../../../course/greedy/puzzle.js';
import { pressesOn } from '../../../../course/layout/puzzle.js';
import { inputOf } from '../../../../course/rule/puzzle.js';
import type { PuzzleName } from '../../../course/puzzles.js';
import type { Language } from '../../../i18n/language.js';
import { stepsText } from '../../../i18n/puzzles.js';
import { questionsText } from '../../../i18n/questions.js';
import { codeBlock, small } from '../../../platform/messages/markdown.js';
import { DIGITS, keysOf, labelOf, PHONE, type Place } from '../../../puzzle/keypad.js';
import { type Lines, sum } from '../../../puzzle/puzzle.js';
import { type Press, trace } from '../../../puzzle/solver.js';
import { pressTable, type TableRow } from '../press-table.js';

// How each puzzle's technique works a small input out. A phone's code block holds 34 characters a line.

type Steps = (lines: Lines, language: Language, approach: string | undefined) => string[];

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function distances(presses: readonly Press[], language: Language): string[] {
  const text = stepsText[language];
  const measured = (side: 'leftDistance' | 'rightDistance'): TableRow[1] =>
    presses.map((press) => (press.reason === 'column' ? '.' : press[side]));
  const rows: TableRow[] = [
    [text.rows.left, measured('leftDistance')],
    [text.rows.right, measured('rightDistance')],
    [questionsText[language].rows.thumb, presses.map(({ thumb }) => thumb)],
  ];
  return [
    small(text.distances),
    pressTable(
      presses.map(({ key }) => key),
      rows,
      language,
    ),
  ];
}

const tiers: Steps = ([word = ''], language) => {
  const groups = inGroups(placeLetters(word), 8);
  const blocks = groups.flatMap((group, index) => {
    const counts = group.map(({ count }) => count);
    const letters = group.map(({ letter, count }) => letter.padStart(String(count).length));
    return [
      letters.join(' '),
      `${counts.join(' ').padEnd(17)}${sum(counts)} × ${index + 1} = ${sum(counts) * (index + 1)}`,
    ];
  });
  return [small(stepsText[language].placed), codeBlock(blocks)];
};

/** A heading and four rows, each 7 characters wide. */
function ringsGrid({ from, to, steps, rings }: Leg): string[] {
  const rowOf = (keys: readonly Place[]): string => {
    const row = ` ${keys.map((key) => rings.get(key) ?? 'x').join(' ')} `;
    const at = 2 * keys.indexOf(to);
    return at < 0 ? row : `${row.slice(0, at)}[${steps}]${row.slice(at + 3)}`;
  };
  return [` ${labelOf(from)} → ${to} `, ...PHONE.layout.map(rowOf)];
}

const rings: Steps = (lines, language) => {
  const legs = legsOf(lines);
  const bands = inGroups(legs.map(ringsGrid), legs.length > 4 ? 3 : 4).map((grids) =>
    [0, 1, 2, 3, 4]
      .map((row) =>
        grids
          .map((grid) => grid[row])
          .join('  ')
          .trimEnd(),
      )
      .join('\n'),
  );
  const steps = legs.map((leg) => leg.steps);
  const total = steps.length > 1 ? [`${steps.join(' + ')} = ${sum(steps)}`] : [];
  return [small(stepsText[language].rings), codeBlock([[...bands, ...total].join('\n\n')])];
};

/** A table with a column for each digit. */
function digitTable(rows: readonly TableRow[]): string {
  const lineOf = ([label, cells]: TableRow): string =>
    `${label} |${cells.map((cell) => String(cell).padStart(3)).join('')}`;
  return codeBlock([lineOf([' ', DIGITS]), ...rows.map(lineOf)]);
}

/** Past this, a count has three digits. */
const LONGEST_TABLE = 6;

const endings: Steps = (lines, language) => {
  const text = stepsText[language];
  const rows = knightTable(lines);
  if (rows.length > LONGEST_TABLE) return [];
  const table = digitTable(rows.map((row, index) => [String(index + 1), row]));
  return [small(text.endings), table, text.lastRow(String(sum(rows.at(-1) ?? [])))];
};

const totals: Steps = ([digits = ''], language, approach) => {
  const text = stepsText[language];
  const table = contestTable(digits).map(
    (row, index): TableRow => [
      digits.charAt(index),
      DIGITS.map((key) => (Number.isFinite(row[key]) ? String(row[key]) : '.')),
    ],
  );
  const best = bestMoves(digits);
  const greedy = greedyMoves(digits, greedyIn(approach));
  const rowsOf = (label: string, moves: readonly Move[]): TableRow[] => [
    [label, moves.map(({ thumb }) => thumb)],
    [`${text.rows.cost}: ${costOfAll(moves)}`, moves.map(({ cost }) => cost)],
  ];
  const dp = [small(text.totals), digitTable(table)];
  if (costOfAll(greedy) === costOfAll(best)) return dp;
  const at = greedy.findIndex(({ thumb }, index) => thumb !== best[index]?.thumb);
  const ways = pressTable(
    keysOf(digits),
    [...rowsOf(text.rows.best, best), ...rowsOf(text.rows.greedy, greedy)],
    language,
  );
  return [...dp, small(text.departs(at + 1, greedy[at]?.thumb ?? '')), ways];
};

const STEPS: Record<PuzzleName, Steps> = {
  usual: (lines, language) => distances(trace(inputOf(lines)), language),
  shuffled: (lines, language) => distances(pressesOn(lines), language),
  pushes: tiers,
  broken: rings,
  knight: endings,
  contest: totals,
};

/** `approach` is the wrong one that the question is about, if any. */
export function stepsOf(puzzle: PuzzleName, lines: Lines, language: Language, approach?: string): string[] {
  return STEPS[puzzle](lines, language, approach);
}
