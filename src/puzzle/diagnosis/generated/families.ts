import { type Hand, otherThumb, PHONE, type Place, type Position, type Thumb, thumbOf } from '../../keypad.js';
import type { Thumbs } from '../../rule.js';
import type { Press } from '../../solver.js';
import { following, type Program, type Step } from '../program.js';
import { type Formula, numberGap } from './formulas.js';
import { cellOf, GRID_RULE, placeAt, rightPress } from './grid.js';
import { testFor, type When } from './when.js';

/** How the two distances compare: the nearer thumb, or a tie. */
export type Outcome = Thumb | 'tie';
export const OUTCOMES: readonly Outcome[] = ['L', 'R', 'tie'];

/** Who gets a key: a fixed thumb, or one that depends on the hand. */
export type Taker = Thumb | 'hand' | 'otherHand';

/** The ways in which a branch can go wrong: it writes something other than its letter, or moves a thumb wrongly. */
const BRANCH_EFFECTS = {
  still: ({ thumb }, thumbs) => ({ text: thumb, after: thumbs }),
  otherMoves: ({ thumb, key }, thumbs) => ({ text: thumb, after: moved(thumbs, otherThumb(thumb), key) }),
  toOther: (press, thumbs) => storing(press, thumbs, placeOf(thumbs, otherThumb(press.thumb))),
  otherLetter: ({ thumb, after }) => ({ text: otherThumb(thumb), after }),
  noLetter: ({ after }) => ({ text: '', after }),
  skipped: (_press, thumbs) => ({ text: '', after: thumbs }),
  twice: ({ thumb, after }) => ({ text: thumb + thumb, after }),
  bothPress: ({ thumb, key }) => ({ text: thumb + otherThumb(thumb), after: { left: key, right: key } }),
  transposed: storingCell(({ row, column }) => ({ row: column, column: row })),
  rowTwice: storingCell(({ row }) => ({ row, column: row })),
  columnTwice: storingCell(({ column }) => ({ row: column, column })),
  rowOnly: storingCell(({ row }, from) => ({ row, column: from.column })),
  columnOnly: storingCell(({ column }, from) => ({ row: from.row, column })),
  rowAsColumn: storingCell(({ row }, from) => ({ row: from.row, column: row })),
  columnAsRow: storingCell(({ column }, from) => ({ row: column, column: from.column })),
  rowToOther: sharing('row'),
  columnToOther: sharing('column'),
  up: storingCell(({ row, column }) => ({ row: row - 1, column })),
  down: storingCell(({ row, column }) => ({ row: row + 1, column })),
  leftwards: storingCell(({ row, column }) => ({ row, column: column - 1 })),
  rightwards: storingCell(({ row, column }) => ({ row, column: column + 1 })),
} satisfies Record<string, Branch>;

export type BranchEffect = keyof typeof BRANCH_EFFECTS;
export const ALL_BRANCH_EFFECTS = Object.keys(BRANCH_EFFECTS) as BranchEffect[];

/** Changes to what a program knows of the keypad. They hold for every press. */
type TableChange =
  | { family: 'start'; left: Place; right: Place }
  /** With `sorts`, the wrong column also decides whether the key is a side key. */
  | { family: 'position'; place: Place; at: Place; sorts: boolean }
  | { family: 'column'; column: number; by: Position }
  /** A key in the wrong list. Without a thumb, it is measured like a middle key. */
  | { family: 'side'; key: number; thumb?: Thumb };

/** Changes to who gets a middle key. Without a `thumb`, both thumbs' distances are changed. */
type ChoiceChange =
  | { family: 'entry'; from: Place; to: number; distance: number; thumb?: Thumb; bothWays?: true }
  /** The distance given to one gap between key numbers. */
  | { family: 'gap'; gap: number; distance: number; thumb?: Thumb }
  | { family: 'formula'; formula: Formula; thumb?: Thumb }
  /** The formula is written out in two tests, made in this order, and one of them has it wrong. */
  | { family: 'twoTests'; formula: Formula; thumb: Thumb; tests: [Outcome, Outcome]; wrongTest: Outcome }
  | { family: 'comparison'; takers: Record<Outcome, Taker> };

type BranchChange = { family: 'branch'; effect: BranchEffect } | { family: 'stored'; at: Place };

/**
 * A generated mistake: one change to a right program, and the presses that it is confined to. Where a solution has a
 * pasted copy of its code for each key, hand or column, the change can lie in just one copy. For example:
 *
 * - A start: the left thumb starts at 3.
 * - A key or a column: key 6 is placed at 9.
 * - A list of side keys: key 7 is measured like a middle key.
 * - One distance in a table: from 8 to 0 is 0, where it should be 1.
 * - A term of the formula: the right thumb's distance is `(r1 - r2) + abs(c1 - c2)`.
 * - The comparison: the key goes to the right thumb if the left one is nearer.
 * - One branch's move or letter: at a tie, the right thumb is not moved; on key 0, no letter is written.
 */
export type GeneratedMistake = (TableChange | ChoiceChange | BranchChange) & { when: When };

const CHOICE_FAMILIES: readonly GeneratedMistake['family'][] = ['entry', 'gap', 'formula', 'twoTests', 'comparison'];

/** Whether a mistake changes only who gets a key: it still writes that thumb's letter, and moves it. */
export function onlyChooses({ family }: GeneratedMistake): boolean {
  return CHOICE_FAMILIES.includes(family);
}

/** What a program does in place of `press`, which is what the rule does. */
type Branch = (press: Press & Step, thumbs: Thumbs, hand: Hand) => Step;

function placeOf(thumbs: Thumbs, thumb: Thumb): Place {
  return thumb === 'L' ? thumbs.left : thumbs.right;
}

function moved({ left, right }: Thumbs, thumb: Thumb, to: Place): Thumbs {
  return thumb === 'L' ? { left: to, right } : { left, right: to };
}

function storing({ thumb }: Press, thumbs: Thumbs, place: Place): Step {
  return { text: thumb, after: moved(thumbs, thumb, place) };
}

function storingCell(cell: (key: Position, from: Position) => Position): Branch {
  return (press, thumbs) => storing(press, thumbs, placeAt(cell(cellOf(press.key), cellOf(press.from))));
}

/** One of the key's two coordinates is stored for the other thumb. */
function sharing(axis: keyof Position): Branch {
  return ({ thumb, key, from }, thumbs) => {
    const other = otherThumb(thumb);
    const own = placeAt({ ...cellOf(key), [axis]: cellOf(from)[axis] });
    const others = placeAt({ ...cellOf(placeOf(thumbs, other)), [axis]: cellOf(key)[axis] });
    return { text: thumb, after: moved(moved(thumbs, thumb, own), other, others) };
  };
}

/** The distance from a thumb to the key, where `right` is what it should be. */
type Measure = (thumbs: Thumbs, thumb: Thumb, key: number, right: number) => number;

function measuring({ measure }: Formula): Measure {
  return (thumbs, thumb, key) =>
    measure(cellOf(placeOf(thumbs, thumb)), cellOf(key), cellOf(placeOf(thumbs, otherThumb(thumb))));
}

/**
 * Which thumb seems nearer under a wrong `measure`. It applies to the thumb `only`, or to both if that is undefined.
 */
function outcomeBy(measure: Measure, only: Thumb | undefined, press: Press, thumbs: Thumbs): Outcome {
  const left = only === 'R' ? press.leftDistance : measure(thumbs, 'L', press.key, press.leftDistance);
  const right = only === 'L' ? press.rightDistance : measure(thumbs, 'R', press.key, press.rightDistance);
  if (left === right) return 'tie';
  return left < right ? 'L' : 'R';
}

function rightOutcome({ reason, thumb }: Press): Outcome {
  return reason === 'tie' ? 'tie' : thumb;
}

export const RIGHT_TAKERS: Record<Outcome, Taker> = { L: 'L', R: 'R', tie: 'hand' };

function choosing(outcomeOf: (press: Press, thumbs: Thumbs) => Outcome, takers = RIGHT_TAKERS): Branch {
  return (press, thumbs, hand) => {
    if (press.reason === 'column') return press;
    const outcome = outcomeOf(press, thumbs);
    const taker = outcome === 'tie' ? takers.tie : outcome === 'L' ? takers.L : takers.R;
    const thumb = taker === 'hand' ? thumbOf(hand) : taker === 'otherHand' ? otherThumb(thumbOf(hand)) : taker;
    return thumb === press.thumb ? press : { text: thumb, after: moved(thumbs, thumb, press.key) };
  };
}

function branchOf(change: ChoiceChange | BranchChange): Branch {
  switch (change.family) {
    case 'branch':
      return BRANCH_EFFECTS[change.effect];
    case 'stored':
      return (press, thumbs) => storing(press, thumbs, change.at);
    case 'comparison':
      return choosing(rightOutcome, change.takers);
    case 'entry': {
      const { from, to, distance, bothWays, thumb: only } = change;
      const measure: Measure = (thumbs, thumb, key, right) => {
        const place = placeOf(thumbs, thumb);
        return (place === from && key === to) || (bothWays && place === to && key === from) ? distance : right;
      };
      return choosing((press, thumbs) => outcomeBy(measure, only, press, thumbs));
    }
    case 'gap': {
      const measure: Measure = (thumbs, thumb, key, right) =>
        numberGap(cellOf(placeOf(thumbs, thumb)), cellOf(key)) === change.gap ? change.distance : right;
      return choosing((press, thumbs) => outcomeBy(measure, change.thumb, press, thumbs));
    }
    case 'formula': {
      const { formula, thumb } = change;
      const measure = measuring(formula);
      return choosing((press, thumbs) => outcomeBy(measure, thumb, press, thumbs));
    }
    case 'twoTests': {
      const { formula, thumb, tests, wrongTest } = change;
      const measure = measuring(formula);
      const otherwise = OUTCOMES.find((outcome) => !tests.includes(outcome)) as Outcome;
      return choosing((press, thumbs) => {
        const [wrong, right] = [outcomeBy(measure, thumb, press, thumbs), rightOutcome(press)];
        if (wrong === right) return right;
        return tests.find((test) => test === (test === wrongTest ? wrong : right)) ?? otherwise;
      });
    }
  }
}

function columnThumbAt(place: Place): Thumb | undefined {
  return (['L', undefined, 'R'] as const)[cellOf(place).column];
}

export function programWith(mistake: GeneratedMistake, pressRightly = rightPress): Program {
  switch (mistake.family) {
    case 'start':
      return following({ ...GRID_RULE, start: { left: mistake.left, right: mistake.right } });
    case 'position': {
      const { place, at, sorts } = mistake;
      const shifted = (one: Place): Place => (one === place ? at : one);
      const choice = sorts ? (key: number) => columnThumbAt(shifted(key)) : GRID_RULE.choice;
      return following({ ...GRID_RULE, positions: (one) => cellOf(shifted(one)), choice });
    }
    case 'column': {
      const { column, by } = mistake;
      const positions = (place: Place): Position => {
        const cell = cellOf(place);
        return cell.column === column ? { row: cell.row + by.row, column: column + by.column } : cell;
      };
      return following({ ...GRID_RULE, positions });
    }
    case 'side':
      return following({
        ...GRID_RULE,
        choice: (key) => (key === mistake.key ? mistake.thumb : PHONE.columnThumb(key)),
      });
    default: {
      const [applies, branch] = [testFor(mistake.when), branchOf(mistake)];
      return {
        start: GRID_RULE.start,
        press(thumbs, key, hand) {
          const press = pressRightly(thumbs, key, hand);
          return applies(press, thumbs, hand) ? branch(press, thumbs, hand) : press;
        },
      };
    }
  }
}
