import { expect, test } from 'vitest';
import { matchesKey, meanTheSame, whyUnreadable } from '../../src/puzzle/answer-key.js';
import { parseNumber } from '../../src/puzzle/parse-number.js';

/** A key, the answers that are right, those that are wrong, and those that cost no try. */
const CASES: [string, string[], string[], string[]?][] = [
  [
    '1024',
    [
      '1,024',
      '1024개',
      '1024.',
      '1024.000',
      '답: 1024',
      '+1024',
      '1024 ways',
      '**1024**',
      '1.024e3',
      '1024!',
      '[1024]',
    ],
    ['-1024', '1.024', '10240', '102.4'],
    [
      'not 1024',
      '1024 or 2048',
      '1024 아님',
      '1024개 이상',
      '<1024',
      '> 1024',
      '1024k',
      '1024만',
      '2^10',
      '10 24',
      'many',
    ],
  ],
  ['1,024', ['1024', '1 024'], ['124'], ['1, 24']],
  ['1024개', ['1024', '1,024 개'], ['1025개']],
  ['102', ['１０２'], ['100'], ['10²', '102²', '102n', '√102', '102!', '102%', '- 102', 'minus 102', '102/n', '1.0.2']],
  ['0.5', ['.5', '0.50', '5e-1', '0.5s', '0.5초'], ['5', '-.5', '0.05'], ['1/2', '0,5']],
  ['-1', ['−1', '답은 -1입니다', '-1.0'], ['1']],
  ['1', ['n = 1'], ['2'], ['n-1', 'n+1', 'n - 1', 'O(1)', '답: - 1', '1 n', '1pi']],
  ['1024원', ['1,024원', '1024'], ['124원']],
  ['$1024', ['$1,024'], ['$124']],
  ['1000 2000', ['1,000 2,000'], ['1 2']],
  ['0', ['-0', '0.0'], ['10']],
  ['100', ['100.0', '1e2'], ['1', '10']],
  ['3', ['③', '3번'], ['①'], ['3분 30초']],
  ['15', ['15'], ['1.5'], ['1 5']],
  ['9007199254740993', ['9,007,199,254,740,993'], ['9007199254740992']],
  ['007', ['답: 007', '"007"'], ['7', '07']],
  ['100 200', ['100,200', '[100, 200]', '100 and 200'], ['100200', '200 100']],
  ['100,200', ['100200', '100, 200'], ['100, 300']],
  ['[100,200]', ['100 200'], ['100200']],
  ['1 234', ['1, 234'], ['1234', '12 34']],
  ['3 12', ['3,12', '(3, 12)'], ['31 2', '312', '12 3', '3.12', '3 -12']],
  ['[1, 2, 3]', ['1, 2, 3', '1 2 3', '[1,2,3]', '1 2 3.'], ['123', '1 2', '3 2 1']],
  ['1 -2', ['1,-2'], ['1-2', '1 2']],
  ['0.5 10', ['.50, 10.0'], ['0.5 1', '5 10']],
  ['[[1, 2], [3]]', ['[[1,2],[3]]'], ['[[1],[2,3]]']],
  ['["a", "b"]', ['a b', "['a','b']"], ['ab', 'b a']],
  ['ab c', ['abc', 'AB, C'], ['a bc']],
  ['Breadth First', ['breadthfirst', 'breadth-first', 'The answer is breadth first.'], ['not breadth first']],
  ['너비 우선 탐색', ['너비우선탐색', '너비우선 탐색입니다.'], ['깊이 우선 탐색']],
  ['스택', ['스택이요', '정답은 스택이에요!', '"스택"입니다'], ['스택 아님', '스택 또는 큐']],
  ['필요', ['필요', '필요요'], ['필']],
  ['stack', ['a stack', 'Stack!', '`stack`'], ['stacks', 'stack or queue']],
  ['O(n^2)', ['O(n²)', 'o( n ** 2 )'], ['O(n2)', 'O(2^n)']],
  ['O(n log n)', ['O(nlogn)'], ['O(log n)']],
  ['O(n)', ['o(N)'], ['O(n!)']],
  ['n!', ['N!'], ['n']],
  ['C++', ['c ++'], ['C', 'C#']],
  ['a<=b', ['a ≤ b'], ['a>=b', 'a<b']],
  ['a-b', ['a - b'], ['ab', 'a+b']],
  ["f'(x)", ['f’(x)'], ['f(x)', "f''(x)"]],
  ['(())', ['( ( ) )'], ['()', '()()']],
  ['Python 3.10', ['python3.10'], ['python 3.1']],
  ["Dijkstra's algorithm", ['Dijkstra’s algorithm', 'dijkstras algorithm'], ['algorithm']],
  ['"abc"', ['abc', '“abc”'], ['ab']],
  ['Dr. Kim', ['dr kim', 'Dr.Kim'], ['kim']],
  [',', [','], ['.', '요']],
];

test.each(CASES)('answers to the key %s', (key, right, wrong, unreadable = []) => {
  const judge = (typed) => (whyUnreadable(key, typed) ? 'unreadable' : matchesKey(key, typed) ? 'right' : 'wrong');
  const expected = Object.entries({ right: [key, ...right], wrong, unreadable }).flatMap(([verdict, answers]) =>
    answers.map((typed) => [typed, verdict]),
  );
  expect(expected.map(([typed]) => [typed, judge(typed)])).toEqual(expected);
});

test('two answers are the same if they read the same as the key is read', () => {
  expect(meanTheSame('7', '1,000', '답: 1000개')).toBe(true);
  expect(meanTheSame('스택', '큐요', '큐')).toBe(true);
  expect(meanTheSame('1 2', '100 200', '100200')).toBe(false);
});

test.each([
  '7548 (0.03s)',
  '7548 [12 ms]',
  '7548\n\nProcess finished with exit code 0',
  '7548 종료 코드 0(으)로 완료된 프로세스',
  '7548 실행 시간: 0.03초',
  '7548\n[Done] exited with code=0 in 0.052 seconds',
  '7548\nProcess returned 0 (0x0)   execution time : 0.012 s',
  '7548\nreal\t0m0.031s\nuser\t0m0.020s\nsys\t0m0.008s',
  'PS C:\\study\\2027> python 1.py\n7548',
  'kim@pc-2:~/week-1$ python3 main.py < input.txt\n7548',
  'Out[3]: 7548',
  '>>> 7548',
  'Part 1: 7548',
  '7548.000000',
  '7548n',
  '7548%',
])('the output %j is read as 7548', (typed) => expect(parseNumber(typed)).toEqual({ value: '7548' }));
