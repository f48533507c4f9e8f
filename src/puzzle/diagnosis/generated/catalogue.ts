import { DIGITS, HANDS, HASH, PHONE, type Place, STAR, type Thumb } from '../../keypad.js';
import { RULE } from '../../rule.js';
import {
  ALL_BRANCH_EFFECTS,
  type BranchEffect,
  type GeneratedMistake,
  OUTCOMES,
  type Outcome,
  RIGHT_TAKERS,
  type Taker,
} from './families.js';
import { distanceTo, type Formula, stepsFor, termFormulas, wholeFormulas } from './formulas.js';
import { CELLS, cellOf, isOnKeypad, placeAt } from './grid.js';
import type { When } from './when.js';

const { abs } = Math;
const { columnThumb, middleKeys, sideKeys } = PHONE;
const THUMBS: readonly Thumb[] = ['L', 'R'];
/** Both thumbs, then each alone. */
const EITHER = [undefined, ...THUMBS];
const ALWAYS: When = {};

function stepsBetween(one: Place, other: Place): number {
  return RULE.distance(one, other, cellOf);
}

/** Where a mistake can put a place, nearest first: on another key, or with one coordinate wrong, or the two swapped. */
function misplacements(place: Place): Place[] {
  const { row, column } = cellOf(place);
  return CELLS.filter(
    (cell) =>
      isOnKeypad(placeAt(cell)) ||
      cell.row === row ||
      cell.column === column ||
      (cell.row === column && cell.column === row),
  )
    .map(placeAt)
    .filter((other) => other !== place)
    .sort((one, other) => stepsBetween(place, one) - stepsBetween(place, other));
}

/** The places that a thumb can rest on. */
export function placesOf(thumb: Thumb): Place[] {
  return [...DIGITS.filter((key) => (columnThumb(key) ?? thumb) === thumb), thumb === 'L' ? STAR : HASH];
}

/** Solutions often paste their code for middle keys: once for each key, hand, or pairing of the thumbs' columns. */
function pastedCopies(): When[] {
  const columns = ['side', 'middle'] as const;
  return [
    ...middleKeys.map((key) => ({ key })),
    ...HANDS.map((hand) => ({ hand })),
    ...columns.flatMap((leftOn) => columns.map((rightOn) => ({ leftOn, rightOn }))),
  ];
}

/** The cases that solutions treat apart because `*` and `#` are not numbers: either thumb, or both, yet to move. */
function unmovedCases(): When[] {
  const cases: When[] = [{ leftOn: STAR }, { rightOn: HASH }, { leftOn: STAR, rightOn: HASH }];
  return [...cases, ...cases.flatMap((when) => middleKeys.map((key) => ({ key, ...when })))];
}

function starts(): GeneratedMistake[] {
  const pairs = [
    ...misplacements(STAR).map((left) => [left, HASH]),
    ...misplacements(HASH).map((right) => [STAR, right]),
    [placeAt({ row: 0, column: 3 }), placeAt({ row: 2, column: 3 })],
    ...[4, 0].map((row) => [placeAt({ row, column: 0 }), placeAt({ row, column: 2 })]),
    ...[-1, 1].flatMap((by) => [3, 4].map((row) => [placeAt({ row, column: by }), placeAt({ row, column: 2 + by })])),
  ] as [Place, Place][];
  return pairs.map(([left, right]) => ({ family: 'start', left, right, when: ALWAYS }));
}

function positions(): GeneratedMistake[] {
  const keys = DIGITS.flatMap((place) =>
    misplacements(place).flatMap((at) =>
      (cellOf(at).column === cellOf(place).column ? [false] : [false, true]).map(
        (sorts): GeneratedMistake => ({ family: 'position', place, at, sorts, when: ALWAYS }),
      ),
    ),
  );
  const shifts = [-1, 1].flatMap((by) => [
    { row: by, column: 0 },
    { row: 0, column: by },
  ]);
  const columns = [0, 1, 2].flatMap((column) =>
    shifts.map((by): GeneratedMistake => ({ family: 'column', column, by, when: ALWAYS })),
  );
  return [...keys, ...columns];
}

function sides(): GeneratedMistake[] {
  return DIGITS.flatMap((key) =>
    EITHER.filter((thumb) => thumb !== columnThumb(key)).map(
      (thumb): GeneratedMistake => ({ family: 'side', key, thumb, when: ALWAYS }),
    ),
  );
}

/** The nearest to the right one first. */
function wrongDistances(right: number): number[] {
  return [0, 1, 2, 3, 4, 5]
    .filter((distance) => distance !== right)
    .sort((one, other) => abs(one - right) - abs(other - right));
}

function entries(): GeneratedMistake[] {
  return [...DIGITS, STAR, HASH].flatMap((from) =>
    middleKeys.flatMap((to) => {
      const variants = columnThumb(from)
        ? [{}]
        : [{}, ...THUMBS.map((thumb) => ({ thumb })), ...(from < to ? [{ bothWays: true as const }] : [])];
      return wrongDistances(stepsBetween(from, to)).flatMap((distance) =>
        variants.map(
          (variant): GeneratedMistake => ({ family: 'entry', from, to, distance, ...variant, when: ALWAYS }),
        ),
      );
    }),
  );
}

function inFormula(formula: Formula, when: When): GeneratedMistake[] {
  return EITHER.map((thumb) => ({ family: 'formula', formula, thumb, when }));
}

/** Any two of the three outcomes may be tested for, in either order. */
const TEST_ORDERS = OUTCOMES.flatMap((first) =>
  OUTCOMES.filter((second) => second !== first).map((second): [Outcome, Outcome] => [first, second]),
);

function inOneTest(formula: Formula, when = ALWAYS): GeneratedMistake[] {
  return THUMBS.flatMap((thumb) =>
    TEST_ORDERS.flatMap((tests) =>
      tests.map((wrongTest): GeneratedMistake => ({ family: 'twoTests', formula, thumb, tests, wrongTest, when })),
    ),
  );
}

function formulas(): GeneratedMistake[] {
  const terms = termFormulas();
  const all = [...terms, ...wholeFormulas()];
  return [
    ...[ALWAYS, ...pastedCopies()].flatMap((when) => all.flatMap((formula) => inFormula(formula, when))),
    ...terms.flatMap((formula) => inOneTest(formula)),
  ];
}

/** A solution that lists the distance for each gap between key numbers has one of them wrong. */
function gaps(): GeneratedMistake[] {
  return Array.from({ length: 11 }, (_, gap) => gap).flatMap((gap) =>
    wrongDistances(stepsFor(gap)).flatMap((distance) =>
      EITHER.map((thumb): GeneratedMistake => ({ family: 'gap', gap, distance, thumb, when: ALWAYS })),
    ),
  );
}

/** One key's branch measures to a key beside it, on the keypad or in number. */
function targets(): GeneratedMistake[] {
  return middleKeys.flatMap((key) =>
    [...DIGITS, STAR, HASH]
      .filter((other) => stepsBetween(key, other) === 1 || abs(key - other) === 1)
      .map(distanceTo)
      .flatMap((formula) => [...inFormula(formula, { key }), ...inOneTest(formula, { key })]),
  );
}

function comparisons(): GeneratedMistake[] {
  const takers: Taker[] = ['L', 'R', 'hand'];
  const wrongOutcomes = (mapping: typeof RIGHT_TAKERS): number =>
    OUTCOMES.filter((outcome) => mapping[outcome] !== RIGHT_TAKERS[outcome]).length;
  const mappings = [
    { ...RIGHT_TAKERS, tie: 'otherHand' as const },
    ...takers.flatMap((L) => takers.flatMap((R) => takers.map((tie) => ({ L, R, tie })))),
  ]
    .filter(wrongOutcomes)
    .sort((one, other) => wrongOutcomes(one) - wrongOutcomes(other));
  // A comparison with a distance that is missing or not a number comes out the same way every time.
  const constant = mappings.filter(({ L, R, tie }) => L === R && R === tie);
  const oneWrong = mappings.filter((mapping) => wrongOutcomes(mapping) === 1);
  const resting = [
    ...placesOf('L').flatMap((leftOn) => (leftOn === STAR ? [] : { leftOn })),
    ...placesOf('R').flatMap((rightOn) => (rightOn === HASH ? [] : { rightOn })),
  ];
  const confined = (whens: When[], some: typeof mappings): GeneratedMistake[] =>
    whens.flatMap((when) => some.map((mapping): GeneratedMistake => ({ family: 'comparison', takers: mapping, when })));
  return [
    ...confined([ALWAYS, ...pastedCopies()], mappings),
    ...confined([...unmovedCases(), { onKey: true }], [...constant, ...oneWrong]),
    ...confined(resting, constant),
  ];
}

function branches(): GeneratedMistake[] {
  const middle = [ALWAYS, ...pastedCopies()].flatMap((copy) =>
    (['tie', 'nearer', 'middle'] as const).flatMap((reason) =>
      // The hand settles a tie, so a tie's branch for one hand is already the branch for one thumb.
      reason === 'tie' && copy.hand ? [] : EITHER.map((thumb): When => ({ ...copy, reason, thumb })),
    ),
  );
  const whens: When[] = [
    ...THUMBS.map((thumb) => ({ thumb })),
    ...EITHER.map((thumb): When => ({ reason: 'column', thumb })),
    ...sideKeys.map((key) => ({ key })),
    ...middle,
  ];
  const special = [...EITHER.map((thumb): When => ({ onKey: true, thumb })), ...unmovedCases()];
  const effectsIn = (some: When[], effects: readonly BranchEffect[]): GeneratedMistake[] =>
    some.flatMap((when) => effects.map((effect): GeneratedMistake => ({ family: 'branch', effect, when })));
  // A branch for one key stores a constant position, so its mistake is another constant. Effects that miscompute the
  // position, from `transposed` on, apply only to branches that handle several keys.
  const basic = ALL_BRANCH_EFFECTS.slice(0, ALL_BRANCH_EFFECTS.indexOf('transposed'));
  return [
    ...whens.flatMap((when) => {
      if (when.key === undefined) return effectsIn([when], ALL_BRANCH_EFFECTS);
      const stored = misplacements(when.key).map((at): GeneratedMistake => ({ family: 'stored', at, when }));
      return [...effectsIn([when], basic), ...stored];
    }),
    ...effectsIn(
      special.map((when) => ({ reason: 'middle', ...when })),
      ['still', 'otherMoves', 'otherLetter', 'noLetter', 'skipped'],
    ),
  ];
}

const FAMILIES = [starts, sides, positions, comparisons, branches, entries, formulas, gaps, targets];

/** Every generated mistake, the likelier of two equivalent ones first. */
export const CATALOGUE: readonly GeneratedMistake[] = FAMILIES.flatMap((family) => family());

/** Whether a mistake lies in one copy or special case of the code, which makes it the less simple explanation. */
export function isConfined({ family, when }: GeneratedMistake): boolean {
  const { key, hand, leftOn, rightOn } = when;
  const isOneMiddleKey = key !== undefined && !columnThumb(key);
  return family === 'twoTests' || isOneMiddleKey || (hand ?? leftOn ?? rightOn) !== undefined;
}
