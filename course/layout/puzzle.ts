import { SIZES } from '../../src/puzzle/draw-input.js';
import {
  DIGITS,
  HANDS,
  HASH,
  type Keypad,
  keypadOf,
  keysOf,
  MAX_KEYS,
  PHONE,
  STAR,
  type Thumb,
} from '../../src/puzzle/keypad.js';
import { MISTAKES } from '../../src/puzzle/mistakes.js';
import { altered, drawText, fits, inputOf, type Lines, namesOf, type Puzzle } from '../../src/puzzle/puzzle.js';
import { firstFound, shuffled as inAnyOrder, pick, type Random } from '../../src/puzzle/random.js';
import { RULE, type Rule, ruleOn } from '../../src/puzzle/rule.js';
import { lettersOf, type Press, trace } from '../../src/puzzle/solver.js';

// Shuffled keypad: the usual rule, with the ten digits placed anywhere. `*` and `#` stay in the bottom corners.

const { euclidean, largerGap, rowsOnly, tieAlwaysLeft, tieAlwaysRight, tieOtherHand, stillAfterTie } = MISTAKES;

/** Slips of the pen in code, which nobody makes by hand. */
function slipsOn(keypad: Keypad) {
  const byColumn = (...thumbs: (Thumb | undefined)[]): Pick<Rule, 'choice'> => ({
    choice: (key) => thumbs[keypad.positionOf(key).column],
  });
  return {
    middleForLeft: byColumn(undefined, 'L', 'R'),
    rightMeasured: byColumn('L', undefined, undefined),
    onlyLeftMoves: { movement: () => 'L' },
    onlyRightMoves: { movement: () => 'R' },
  } satisfies Record<string, Partial<Rule>>;
}

const APPROACHES = {
  usualKeypad: { positions: RULE.positions, choice: RULE.choice },
  usualDistances: { positions: RULE.positions },
  usualSides: { choice: RULE.choice },
  middleStays: { movement: (thumb, reason) => (reason === 'column' ? thumb : undefined) },
  sideStays: { movement: (thumb, reason) => (reason === 'column' ? undefined : thumb) },
  fartherThumb: { distance: (thumb, key, positions) => -RULE.distance(thumb, key, positions) },
  euclidean,
  largerGap,
  rowsOnly,
  tieAlwaysLeft,
  tieAlwaysRight,
  tieOtherHand,
  stillAfterTie,
} satisfies Record<string, Partial<Rule>>;

const SLIPS = namesOf(slipsOn(PHONE));

type Approach = keyof typeof APPROACHES | (typeof SLIPS)[number];

/** From the twelve keys, row by row. */
function keypadFrom(pad: string): Keypad {
  const digits = keysOf(pad.replace(/\D/g, ''));
  return keypadOf([digits.slice(0, 3), digits.slice(3, 6), digits.slice(6, 9), [STAR, ...digits.slice(9), HASH]]);
}

function pressesOn(lines: Lines, ...wrong: readonly Approach[]): Press[] {
  const keypad = keypadFrom(lines[0] ?? '');
  return trace(inputOf(lines), altered(ruleOn(keypad), { ...APPROACHES, ...slipsOn(keypad) }, wrong));
}

function padOf(digits: readonly number[]): string {
  return `${digits.slice(0, 9).join('')}*${digits[9]}#`;
}

/** Some digit has changed column, so that the usual side keys are wrong, and some middle digit has moved. */
function drawPad(random: Random): string {
  return firstFound(() => {
    const pad = padOf(inAnyOrder(DIGITS, random));
    const { middleKeys } = keypadFrom(pad);
    return middleKeys.filter((key) => PHONE.middleKeys.includes(key)).length <= 2 ? pad : undefined;
  });
}

/** The usual keypad with two digits swapped: code that is written for the usual one is then mostly right. */
function nearlyUsual(random: Random): Lines {
  const [one, other] = inAnyOrder(DIGITS, random);
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((key) => (key === one ? other : key === other ? one : key) ?? key);
  return [padOf(digits), pick(HANDS, random), ''];
}

export const puzzle: Puzzle<Approach> = {
  fields: ['pad', 'hand', 'digits'],
  answers: 'letters',
  approaches: [...namesOf(APPROACHES), ...SLIPS],
  tempting: 'usualDistances',
  codeOnly: SLIPS,
  accepts: (lines) => fits(lines, /^\d{9}\*\d#$/, /^(left|right)$/, /^\d+$/) && new Set(lines[0]).size === 12,
  solve: (lines, ...wrong) => lettersOf(pressesOn(lines, ...wrong)),
  example: ['508213974*6#', 'left', '13458'],
  edgeExamples: [
    ['970365281*4#', 'right', '246'],
    ['123456789*0#', 'left', '0350'],
  ],
  small(difficulty, random) {
    const pad = drawPad(random);
    const { middleKeys, sideKeys } = keypadFrom(pad);
    const { keys, middles } = SIZES[difficulty];
    const digits = drawText(middles, middleKeys, random) + drawText(keys - middles, sideKeys, random);
    return [pad, pick(HANDS, random), inAnyOrder([...digits], random).join('')];
  },
  large: (random) => [drawPad(random), pick(HANDS, random), drawText(MAX_KEYS, DIGITS, random)],
  signature: {
    name: 'solution',
    parameters: [
      { name: 'pad', type: 'text', line: 0 },
      { name: 'numbers', type: 'keys', line: 2 },
      { name: 'hand', type: 'text', line: 1 },
    ],
    returns: 'text',
  },
  edges: HANDS.flatMap((hand) => [...'0123456789', '00', '66'].map((digits) => ['508213974*6#', hand, digits])),
  sized: (size, random) => [padOf(inAnyOrder(DIGITS, random)), pick(HANDS, random), drawText(size, DIGITS, random)],
  fullSize: MAX_KEYS,
  traps: [
    { approach: 'usualSides', difficulty: 'easy', field: 'digits', most: 1, given: nearlyUsual },
    { approach: 'usualDistances', difficulty: 'normal', field: 'digits', most: 2, luckVaries: true },
    { approach: 'usualDistances', difficulty: 'hard', field: 'digits', most: 3, given: nearlyUsual },
  ],
  steps(lines, say) {
    const presses = pressesOn(lines);
    const [first] = presses;
    if (!first || presses.length > 1) return [{ presses }];
    // A single press mostly goes wrong over the key's place, and a side key has no distances to show.
    const place = { text: say('place', { key: first.key, ...keypadFrom(lines[0] ?? '').positionOf(first.key) }) };
    return first.reason === 'column' ? [place] : [{ presses }, place];
  },
};
