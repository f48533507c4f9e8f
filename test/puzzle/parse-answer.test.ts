import { expect, test } from 'vitest';
import { parseAnswer } from '../../src/puzzle/parse-answer.js';

test.each([
  'RLL',
  'rLl',
  ' R, L, L ',
  "['R','L','L']",
  '`RLL`',
  'ｒｌｌ',
  'R-L-L',
  'right left left',
  '오왼왼',
  '오른손 왼손 왼손',
  '기ㅣ',
  'ㄱㅣㅣ',
  '👉🏽👈👈',
  'answer = "RLL";',
  '정답: RLL',
  '실행한 결괏값 “RLL”이 기댓값 “LLL”과 다릅니다.',
  '오왼왼'.normalize('NFD'),
  '||RLL||',
  '**RLL**',
  'RLL입니다',
  '답은 RLL!',
  '➡️⬅️⬅️',
  '실행 결과 〉 RLL',
  'Optional("RLL")',
  'Expected output "LLL" but got "RLL"',
  'expected result "LLL" actual "RLL"',
  'expected:<LLL> but was:<RLL>',
  'Output: "RLL" Expected: "LLL"',
  "I think it's RLL",
  "I'll say r l l",
  "I don't know, RLL?",
  'the correct answer is RLL',
  'RLL, right?',
  'right hand: RLL',
  'R, L and L',
  'R then L then L',
  'R=>L=>L',
  'R + L + L',
  'RLL 아님?',
  '오른손과 왼손 그리고 왼손',
  "right left left, I'm sure",
  '~~RLL~~ 👍',
  '1. RLL',
  '[3, 1, 4] -> RLL',
  'RLL인 것 같아요',
  'RLL 아닌가요',
  '오늘 답은오왼왼이요',
  '오른손잡이니까 오왼왼',
  'expected is LLL, mine is RLL',
  '우와 RLL ㄱㄱ',
  'right thumb, left thumb, left thumb',
])('reads the answer %j', (typed) => {
  expect(parseAnswer(typed, 3)).toEqual({ value: 'RLL' });
});

test('names what is wrong with an answer', () => {
  expect(parseAnswer('R 1 L', 3).problem).toEqual({ cause: 'notAThumb', character: 2, text: '1' });
  expect(parseAnswer('"right" "LR"', 3).problem).toEqual({ cause: 'notAThumb', character: 1, text: 'right' });
  expect(parseAnswer('RLLR', 3).problem).toEqual({ cause: 'wrongLength', presses: 4, keys: 3 });
});

test.each([
  ['오 LL', '오'],
  ['answer: RKL', 'K'],
  ['RLLx', 'x'],
  ['R L L 5', '5'],
  ["['R', 'L', 'L', None]", 'N'],
])('the answer %j is refused for its %j', (typed, text) => {
  expect(parseAnswer(typed, 3).problem).toMatchObject({ cause: 'notAThumb', text });
});

test.each([
  ['RLL or RLR', 'or'],
  ['RLL 아니면 RLR', '아니면'],
  ['not RLL', 'not'],
  ['RLL 아님', '아님'],
])('the answer %j is left in doubt by %j', (typed, text) => {
  expect(parseAnswer(typed, 3).problem).toEqual({ cause: 'inDoubt', text });
});
