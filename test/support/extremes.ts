import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import fc from 'fast-check';

// The extreme values that Discord lets through to an option, a form or a button's id.

const DATES = ['0000-01-01', '0001-01-01', '1969-12-31', '2028-02-29', '2028-12-31', '9999-12-31', 'dec 31 9999'];
const TIMES = ['0:00', '24:00', '24:59', '밤 5시', '99:99'];
const DAYS_AND_ZONES = ['sun', 'sun-sat', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Etc/GMT+12'];
const NUMBERS = [
  '0',
  '1',
  '-1',
  '999999999',
  '2147483648',
  '99999999999999',
  '9007199254740992',
  '9'.repeat(20),
  '1e999',
];
const ODD = ['NaN', 'constructor', '__proto__', '\0', '\u202e', '😀', '@everyone', '```'];

/** Repeated up to the length limit, these are what makes a careless regular expression backtrack. */
const PIECES = [
  ...[
    '1',
    '1,',
    '1 ',
    '111-',
    '1.',
    'L',
    'R ',
    'a',
    'a:',
    ' ',
    '\n',
    '"',
    '`',
    '*',
    '[',
    '(1)',
    '=>',
    '\u0301\u0316',
    '😀',
  ],
  ...['mon-', '입력 ', '기댓값[', '결괏값', 'input:', 'result '],
];

/** Text of `length` characters that goes wrong only at its very end, where backtracking costs the most. */
const filled = (piece: string, length: number, start = '') =>
  `${[...(start + piece.repeat(length))].slice(0, length - 1).join('')}?`;

export function extremeTexts(length: number): string[] {
  const longest = PIECES.map((piece) => filled(piece, length));
  const puzzleSized = ['5'.repeat(1000), '2580'.repeat(250), '5'.repeat(1001), 'LR'.repeat(500), 'L'.repeat(10)];
  const all = [...DATES, ...TIMES, ...DAYS_AND_ZONES, ...NUMBERS, ...ODD, ...puzzleSized, ...longest];
  return [...all, filled(' ', length, 'expected')].filter((text) => [...text].length <= length);
}

/** Pieces mixed at random, up to the length limit. */
export function mixedTexts(length: number) {
  return fc
    .array(fc.constantFrom(...PIECES, ...DATES, ...TIMES, ...NUMBERS, ...ODD), { minLength: 1, maxLength: 4 })
    .map(([start, ...rest]) => (rest.length > 0 ? filled(rest.join(''), length, start) : start));
}

export const EXTREME_ID_PARTS = [
  '',
  ...NUMBERS,
  '0000-01-01',
  '9999-12-31',
  '__proto__',
  '\0',
  '5'.repeat(80),
  ':'.repeat(80),
];

export const lengthOf = (option) => option.max_length ?? 6000;

/** `ids` has the channels, roles, users and files to try. */
export function extremesOf(option, ids): unknown[] {
  if (option.choices) return option.choices.map(({ value }) => value);
  if (option.type === Type.String) return extremeTexts(lengthOf(option));
  if (option.type === Type.Boolean) return [true, false];
  if (option.type === Type.Integer || option.type === Type.Number) {
    const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
    return [min_value, max_value, 0, -1, 2 ** 31].filter((value) => value >= min_value && value <= max_value);
  }
  if (ids[option.type]) return ids[option.type];
  throw new Error(`Add extreme values for the type of the option ${option.name}`);
}
