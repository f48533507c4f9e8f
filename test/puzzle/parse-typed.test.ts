import { expect, test } from 'vitest';
import { parseDigits } from '../../src/puzzle/parse-digits.js';
import { itemsIn } from '../../src/puzzle/parse-list.js';
import { parseNumber } from '../../src/puzzle/parse-number.js';
import { parseBreak } from '../../src/questions/parse-break.js';

test.each([
  '1234',
  ' 1,234\n',
  '답: 1234',
  '정답은 1,234입니다.',
  'answer = 1_234',
  '1 234',
  '"1234"',
  '`1234`',
  '１２３４',
  '1234.',
  '1234.0',
  '1234L',
  '01234',
  '$ python3 solve.py\n1234',
])('%j is read as 1234', (typed) => {
  expect(parseNumber(typed)).toEqual({ value: '1234' });
});

test.each([
  ['I give up', { cause: 'noNumber' }],
  ['12 or 13', { cause: 'severalNumbers', text: '12, 13' }],
  ['12,34', { cause: 'severalNumbers', text: '12, 34' }],
  ['1.234', { cause: 'notWhole', text: '1.234' }],
  ['1.000', { cause: 'notWhole', text: '1.000' }],
  ['1.2e+21', { cause: 'notWhole', text: '1.2e+21' }],
])('%j is not guessed at', (typed, problem) => {
  expect(parseNumber(typed)).toEqual({ problem });
});

test('an overflow and a count with no remainder are read whole', () => {
  for (const typed of ['-1794967296', '9'.repeat(1800)]) expect(parseNumber(typed)).toEqual({ value: typed });
});

test.each([
  '25 06',
  '25, 06.',
  '25\n06',
  '25; 06',
  '25 / 06',
  '25 and 06',
  '25와 06',
  '답: 25 06',
  '"25" "06"',
  '[25], [06]',
  'phone_book = ["25", "06"]',
  'String[] book = {"25", "06"};',
  'solution(["25", "06"], 6)',
  'solution(book=["25", "06"], n=6)',
  '25 06\n6',
  '25 06 / 6',
])('%j is the list of 25 and 06, where the next line is 6', (typed) => {
  expect(itemsIn(typed, ['6'])).toEqual(['25', '06']);
});

test('a last item that equals the next line is kept, unless it has a line to itself', () => {
  expect(itemsIn('25 6', ['6'])).toEqual(['25', '6']);
});

const LONG_DIGITS = `00${'1234567890'.repeat(300)}`;

test.each(['0', '007', LONG_DIGITS])('a string of digits is read whole, with its zeros (%#)', (digits) => {
  const typings = [
    ` ${digits}\n`,
    `"${digits}"`,
    `'${digits}'`,
    `“${digits}”`,
    `\`\`\`\n${digits}\n\`\`\``,
    `The answer is: ${digits}.`,
    `정답은 ${digits}입니다`,
    `answer -> ${digits}`,
    `${digits}%`,
    `Out[3]: '${digits}'`,
    `$ python3 solve.py\n${digits}\n\nProcess finished with exit code 0`,
    `${digits} (0.03s)`,
    digits.replace(/.{80}/g, '$&\r\n'),
    [...digits].join(' '),
    digits.replaceAll('0', '０'),
  ];
  for (const typed of typings) expect(parseDigits(typed), typed.slice(0, 40)).toEqual({ value: digits });
});

test.each([
  ['no idea', { cause: 'noDigits' }],
  ['""', { cause: 'noDigits' }],
  ['012<34', { cause: 'stray', text: '<' }],
  ['-0123', { cause: 'stray', text: '-' }],
  ['012 or 013', { cause: 'stray', text: ' or ' }],
  ['12a34', { cause: 'stray', text: 'a' }],
  ['1.2e+300', { cause: 'stray', text: '.' }],
  ["['0', '1']", { cause: 'stray', text: '", "' }],
])('%j is not taken for a string of digits', (typed, problem) => {
  expect(parseDigits(typed)).toEqual({ problem });
});

const ASKED = {
  rule: { unit: 'rule', lines: ['left', ''], field: 'digits', most: 3 },
  bfs: { unit: 'bfs', lines: ['58', ''], field: 'digits', most: 3 },
  dp: { unit: 'dp', lines: [''], field: 'digits', most: 2 },
  word: { unit: 'greedy', lines: [''], field: 'word', most: 10 },
  n: { unit: 'counting', lines: ['4', ''], field: 'n', most: 20 },
  broken: { unit: 'counting', lines: ['', '2'], field: 'broken', most: 2 },
};

test.each([
  ['dp', '01', '01'],
  ['dp', '"01"', '01'],
  ['dp', '0, 1', '01'],
  ['rule', '[1, 3, 5], "left"', '135'],
  ['bfs', '4 6 0', '460'],
  ['bfs', '58 460', '460'],
  ['word', 'ABCDEFGHII', 'abcdefghii'],
  ['word', 'word = "abc"', 'abc'],
  ['word', '답: a b c', 'abc'],
  ['n', 'n = 1', '1'],
  ['n', 'solution("4", 12)', '12'],
  ['n', '4 / 12', '12'],
  ['bfs', 'solution("58", "460")', '460'],
  ['broken', '6 and 1', '16'],
  ['broken', '1과 6', '16'],
  ['broken', '-', '-'],
])('a counterexample for %s typed as %j is %s', (asked, typed, value) => {
  expect(parseBreak(ASKED[asked], typed)).toEqual({ value });
});

test.each([
  ['dp', '012', { cause: 'tooLong', length: 3 }],
  ['dp', '0, x', { cause: 'keys', problem: { cause: 'notAKey' } }],
  ['rule', '[1], "right"', { cause: 'fixedHand', text: 'left' }],
  ['bfs', '450', { cause: 'brokenKey', text: '5' }],
  ['rule', '"right", [1]', { cause: 'fixedHand', text: 'left' }],
  ['word', 'ab3', { cause: 'otherCharacter', text: '3' }],
  ['word', '""', { cause: 'nothing' }],
  ['n', '0', { cause: 'outOfRange', text: '0' }],
  ['n', '99999999999', { cause: 'outOfRange' }],
  ['n', 'one', { cause: 'number', problem: { cause: 'noNumber' } }],
  ['broken', '123', { cause: 'tooLong', length: 3 }],
])('a counterexample for %s typed as %j is refused with its cause', (asked, typed, problem) => {
  expect(parseBreak(ASKED[asked], typed)).toMatchObject({ problem });
});
