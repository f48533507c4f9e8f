import { labelOf, PHONE, type Place, type Position } from '../../keypad.js';

const { abs, floor, hypot, max } = Math;

/** A wrong way to work out one thumb's distance. */
export interface Formula {
  /** As the learner is shown it. The thumb is (r1, c1) or n1, the key (r2, c2) or n2, and the other thumb (r3, c3). */
  code: string;
  /**
   * What the formula works from: coordinates, the gap `d` between key numbers, or the wrong key. For `otherKey`, `code`
   * is that key's label.
   */
  uses: 'coordinates' | 'numbers' | 'otherKey';
  measure(thumb: Position, key: Position, other: Position): number;
}

/** The mistakes in the term for one axis, each with its code. */
function wrongTerms(axis: keyof Position, across: keyof Position): [string, Formula['measure']][] {
  const [a, b] = [axis[0], across[0]];
  return [
    [`(${a}1 - ${a}2)`, (thumb, key) => thumb[axis] - key[axis]],
    [`(${a}2 - ${a}1)`, (thumb, key) => key[axis] - thumb[axis]],
    ['0', () => 0],
    [`-abs(${a}1 - ${a}2)`, (thumb, key) => -abs(thumb[axis] - key[axis])],
    [`abs(${a}1 + ${a}2)`, (thumb, key) => abs(thumb[axis] + key[axis])],
    // The same mistake where rows and columns are counted from 1.
    [`abs((${a}1 + 1) + (${a}2 + 1))`, (thumb, key) => abs(thumb[axis] + key[axis] + 2)],
    [`abs(${a}3 - ${a}2)`, (_thumb, key, other) => abs(other[axis] - key[axis])],
    [`abs(${b}1 - ${a}2)`, (thumb, key) => abs(thumb[across] - key[axis])],
    [`abs(${a}1 - ${b}2)`, (thumb, key) => abs(thumb[axis] - key[across])],
    [`abs(${b}1 - ${b}2)`, (thumb, key) => abs(thumb[across] - key[across])],
    [`(${a}1 - ${a}2)²`, (thumb, key) => (thumb[axis] - key[axis]) ** 2],
    [`2 * abs(${a}1 - ${a}2)`, (thumb, key) => 2 * abs(thumb[axis] - key[axis])],
  ];
}

function ofCoordinates(code: string, measure: Formula['measure']): Formula {
  return { code, uses: 'coordinates', measure };
}

function sum(rows: string, columns: string, measure: Formula['measure']): Formula {
  const code = [rows, columns].filter((term) => term !== '0').join(' + ');
  return ofCoordinates(code.replace('+ -', '- '), measure);
}

/** The right formula with one of its two terms wrong. */
export function termFormulas(): Formula[] {
  return [
    ...wrongTerms('row', 'column').map(([code, term]) =>
      sum(code, 'abs(c1 - c2)', (thumb, key, other) => term(thumb, key, other) + abs(thumb.column - key.column)),
    ),
    ...wrongTerms('column', 'row').map(([code, term]) =>
      sum('abs(r1 - r2)', code, (thumb, key, other) => abs(thumb.row - key.row) + term(thumb, key, other)),
    ),
  ];
}

function ofGaps(code: string, measure: (rows: number, columns: number) => number): Formula {
  return ofCoordinates(code, (thumb, key) => measure(abs(thumb.row - key.row), abs(thumb.column - key.column)));
}

/** The gap between two key numbers. `zero` is the number that stands for key 0. */
export function numberGap(thumb: Position, key: Position, zero = 11): number {
  const numberOf = ({ row, column }: Position): number => (row === 3 && column === 1 ? zero : row * 3 + column + 1);
  return abs(numberOf(thumb) - numberOf(key));
}

/** The right distance to a middle key, from the gap between the key numbers. */
export function stepsFor(gap: number): number {
  return floor(gap / 3) + (gap % 3);
}

function ofNumbers(code: string, measure: (gap: number) => number, zero?: number): Formula {
  return { code, uses: 'numbers', measure: (thumb, key) => measure(numberGap(thumb, key, zero)) };
}

/** Formulas that are wrong as a whole, or in the arithmetic on key numbers. */
export function wholeFormulas(): Formula[] {
  return [
    // One abs around both terms. The sign between them depends on which way the rows are counted.
    ...[1, -1].map((sign) =>
      ofCoordinates(`abs((r1 - r2) ${sign > 0 ? '+' : '-'} (c1 - c2))`, (thumb, key) =>
        abs(thumb.row - key.row + sign * (thumb.column - key.column)),
      ),
    ),
    ofGaps('sqrt((r1 - r2)² + (c1 - c2)²)', hypot),
    ofGaps('max(abs(r1 - r2), abs(c1 - c2))', max),
    ofGaps('abs(r1 - r2) * abs(c1 - c2)', (rows, columns) => rows * columns),
    ofGaps('abs(r1 - r2) + abs(c1 - c2) + 1', (rows, columns) => rows + columns + 1),
    ofGaps('abs(r1 - r2) + abs(c1 - c2) - 1', (rows, columns) => rows + columns - 1),
    ofNumbers('d', (gap) => gap),
    ofNumbers('d // 3', (gap) => floor(gap / 3)),
    ofNumbers('d % 3', (gap) => gap % 3),
    ofNumbers('d / 3 + d % 3', (gap) => gap / 3 + (gap % 3)),
    ofNumbers('d // 3 - d % 3', (gap) => floor(gap / 3) - (gap % 3)),
    ...[2, 4].flatMap((wrong) => [
      ofNumbers(`d // ${wrong} + d % 3`, (gap) => floor(gap / wrong) + (gap % 3)),
      ofNumbers(`d // 3 + d % ${wrong}`, (gap) => floor(gap / 3) + (gap % wrong)),
    ]),
    ...[10, 12].map((zero) => ofNumbers(`d // 3 + d % 3 (0 → ${zero})`, stepsFor, zero)),
  ];
}

/** The distance to a fixed key, as in a branch that was pasted from that key's. */
export function distanceTo(target: Place): Formula {
  const { row, column } = PHONE.positionOf(target);
  const measure: Formula['measure'] = (thumb) => abs(thumb.row - row) + abs(thumb.column - column);
  return { code: labelOf(target), uses: 'otherKey', measure };
}
