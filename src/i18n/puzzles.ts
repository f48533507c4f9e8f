import type { PuzzleName } from '../course/puzzles.js';
import { nth, translated } from './language.js';

interface PuzzleText {
  name: string;
  /** All that it takes to solve it, given the keypad. */
  rule: string;
  ask: string;
  /** What each line of `input.txt` holds. */
  file: string[];
  /** How the model solution works, and its time complexity. */
  model: string;
}

export const puzzleText = translated<Record<PuzzleName, PuzzleText>>(
  {
    usual: {
      name: 'Two thumbs',
      rule: 'The left thumb (L) starts on `*`, the right (R) on `#`, and each stays where it last pressed. The left column is L’s, the right R’s. A middle key goes to the nearer thumb (rows apart plus columns apart), or on a tie to the main hand.',
      ask: 'Which thumb presses each digit?',
      file: ['the main hand, `left` or `right`', '1,000 digits to type'],
      model: 'A simulation: keep both thumbs’ places, and follow the rule. Time complexity: O(n) for n digits.',
    },
    shuffled: {
      name: 'Shuffled keypad',
      rule: 'The digits have moved. The left thumb (L) starts on `*`, the right (R) on `#`, and each stays where it last pressed. The left column is L’s, the right R’s. A middle key goes to the nearer thumb (rows apart plus columns apart), or on a tie to the main hand.',
      ask: 'Which thumb presses each digit?',
      file: ['the 12 keys, row by row, three to a row', 'the main hand, `left` or `right`', '1,000 digits to type'],
      model: '`pos` is the table from each key to its row and column. Time complexity: O(n) for n digits.',
    },
    pushes: {
      name: 'Fewest pushes',
      rule: 'Put the letters on the eight keys 2 to 9 as you like, any number to a key. A key’s first letter takes 1 push to type, its second 2, its third 3, and so on.',
      ask: 'How few pushes can type the word?',
      file: ['a word of 5,000 lower-case letters'],
      model:
        'Greedy: the commonest letters get the cheapest places. Time complexity: O(n) for n letters, as only 26 counts are sorted.',
    },
    broken: {
      name: 'Broken keys',
      rule: 'One thumb starts on `*` and walks to each digit in turn. A step is one key up, down, left or right. It may cross `*` and `#`, but never step on a broken key. Pressing takes no step.',
      ask: 'How few steps can type the digits?',
      file: ['the broken digits', '5,000 digits to type, all within reach'],
      model:
        'One BFS from each working key fills the table `D`. Time complexity: O(n) for n digits, as each is then one lookup.',
    },
    knight: {
      name: 'Knight’s dial',
      rule: 'A chess knight dials a number: it starts on any digit, 0 too, and hops to each next one, two keys one way and one sideways. It never stands on `*`, `#` or a broken key. Count modulo 1,000,000,007: give the remainder.',
      ask: 'How many numbers of n digits can it dial?',
      file: ['the broken digits, or `-` for none', 'n, from 1,000 to 5,000'],
      model:
        'A table of how many numbers end on each digit, grown one hop at a time. Time complexity: O(n), where plain recursion takes exponential time.',
    },
    contest: {
      name: 'Typing contest',
      rule: 'The thumbs start on 4 and 6. Either may press any digit and stays there, but they never share a key. A press in place costs 1. Otherwise it costs the cheapest way there: 2 a straight step, 3 a diagonal one.',
      ask: 'What is the least total cost?',
      file: ['10,000 digits to type'],
      model: 'One thumb is on `at`, and `dp` has the least total for each place of the other. Time complexity: O(n).',
    },
  },
  {
    usual: {
      name: '키패드 누르기',
      rule: '왼손(L)은 `*`, 오른손(R)은 `#`에서 시작하고, 누른 키 위에 머물러요. 왼쪽 열은 L, 오른쪽 열은 R이 눌러요. 가운데 열은 더 가까운 엄지(행 차이 + 열 차이)가, 거리가 같으면 주로 쓰는 손이 눌러요.',
      ask: '각 숫자를 어느 엄지로 누를까요?',
      file: ['주로 쓰는 손(`left` 또는 `right`)', '누를 숫자 1,000개'],
      model:
        '두 엄지의 위치를 기억하면서 규칙을 그대로 따라가는 시뮬레이션이에요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요.',
    },
    shuffled: {
      name: '뒤섞인 키패드',
      rule: '숫자 배치가 바뀌었어요. 왼손(L)은 `*`, 오른손(R)은 `#`에서 시작하고, 누른 키 위에 머물러요. 왼쪽 열은 L, 오른쪽 열은 R이 눌러요. 가운데 열은 더 가까운 엄지(행 차이 + 열 차이)가, 거리가 같으면 주로 쓰는 손이 눌러요.',
      ask: '각 숫자를 어느 엄지로 누를까요?',
      file: ['키 12개(윗줄부터 한 줄에 3개씩)', '주로 쓰는 손(`left` 또는 `right`)', '누를 숫자 1,000개'],
      model: '`pos`가 키마다 (행, 열)을 적어 둔 좌표 테이블이에요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요.',
    },
    pushes: {
      name: '최소 타수',
      rule: '2~9번 키 8개에 알파벳을 마음대로 배치해요. 한 키에 몇 개든 넣을 수 있어요. 키의 첫 번째 글자는 1번, 두 번째 글자는 2번, k번째 글자는 k번 눌러야 입력돼요.',
      ask: '단어를 입력하려면 최소 몇 번 눌러야 할까요?',
      file: ['알파벳 소문자 5,000개로 된 단어'],
      model:
        '자주 나오는 글자부터 적게 누르는 자리에 놓는 그리디예요. 정렬할 값이 26개뿐이라 시간 복잡도는 글자가 n개일 때 O(n)이에요.',
    },
    broken: {
      name: '고장 난 키',
      rule: '엄지 하나가 `*`에서 시작해 숫자를 차례로 눌러요. 상하좌우로 한 칸씩 움직이고, `*`와 `#`은 지나갈 수 있지만 고장 난 키는 지나갈 수 없어요. 누르는 동작은 세지 않아요.',
      ask: '최소 몇 칸을 움직여야 할까요?',
      file: ['고장 난 숫자', '누를 숫자 5,000개(모두 도달 가능)'],
      model:
        '멀쩡한 키마다 BFS를 한 번씩 해서 거리 표 `D`를 채워요. 그 뒤로는 표만 보면 되니 시간 복잡도는 숫자가 n개일 때 O(n)이에요.',
    },
    knight: {
      name: '나이트 다이얼',
      rule: '체스의 나이트가 번호를 눌러요. 0을 포함해 아무 숫자에서나 시작하고, 한 방향으로 두 칸, 옆으로 한 칸 뛰어 다음 숫자를 눌러요. `*`, `#`, 고장 난 키에는 설 수 없어요. 답은 1,000,000,007로 나눈 나머지예요.',
      ask: '누를 수 있는 n자리 번호는 몇 개일까요?',
      file: ['고장 난 숫자(없으면 `-`)', 'n(1,000 이상 5,000 이하)'],
      model:
        '각 숫자로 끝나는 번호의 개수를 표에 한 자리씩 채워요. 단순 재귀는 지수 시간이 걸리지만, 이 풀이의 시간 복잡도는 O(n)이에요.',
    },
    contest: {
      name: '숫자 타자 대회',
      rule: '두 엄지는 4와 6에서 시작해요. 어느 엄지로든 누를 수 있고 누른 키에 머물지만, 둘이 같은 키에 놓일 수는 없어요. 비용은 제자리에서 누르면 1, 움직이면 가장 싼 경로로 상하좌우 한 칸에 2, 대각선 한 칸에 3이에요.',
      ask: '비용의 합은 최소 얼마일까요?',
      file: ['누를 숫자 10,000개'],
      model: '한 엄지는 방금 누른 `at`에 있어요. `dp`는 다른 엄지의 위치별 최소 비용이에요. 시간 복잡도는 O(n)이에요.',
    },
  },
);

/** What stands around the tables that explain a small case. */
export const stepsText = translated(
  {
    rows: { left: 'from L', right: 'from R', best: 'best', greedy: 'greedy', cost: 'cost' },
    distances: 'Both thumbs’ distances, for each middle key:',
    placed: 'Count the letters, and give the commonest eight the places that take 1 push:',
    rings: 'A BFS spreads from the thumb in rings: 0, then 1, then 2. `x` is broken, and `[ ]` is the next digit.',
    endings:
      'How many numbers of each length end on each digit. A cell is the sum of the cells above that can hop to it.',
    lastRow: (total: string) => `The last row adds up to ${total}.`,
    totals: 'DP table: the least total, with one thumb on the digit (down) and the other on a key (across).',
    departs: (press: number, thumb: string) => `Greedy takes ${thumb} at press ${press}, and pays for it later:`,
    ringsCaption:
      'One search for each digit. A key’s small number is its ring: the steps to it from the thumb. The arrows are a shortest way round the black, broken keys.',
    ringsAlt: (ways: string) => `A keypad for each digit, with a shortest way to it: ${ways}.`,
    bestCaption: 'A cheapest way.',
    waysCaption: 'Top row: a cheapest way. Bottom row: greedy’s.',
    movesKey: 'Each press has its cost and the total so far. The left thumb is round and the right is square.',
  },
  {
    rows: { left: '왼손 거리', right: '오른손 거리', best: '최적', greedy: '그리디', cost: '비용' },
    distances: '가운데 열을 누를 때 두 엄지의 거리:',
    placed: '글자 수를 세고, 많이 나온 8개를 1번 누르는 자리에 놓아요.',
    rings: 'BFS는 엄지 위치에서 0, 1, 2칸 순서로 퍼져 나가요. `x`는 고장 난 키, `[ ]`는 다음에 누를 숫자예요.',
    endings:
      '자릿수별로 각 숫자로 끝나는 번호의 개수예요. 한 칸의 값은 윗줄에서 그 숫자로 뛰어올 수 있는 칸들의 합이에요.',
    lastRow: (total) => `마지막 줄의 합: ${total}`,
    totals: 'DP 표: 한 엄지로 각 숫자(세로)를 누른 뒤, 다른 엄지의 위치(가로)별 최소 비용이에요.',
    departs: (press, thumb) => `그리디는 ${nth(press)} 숫자에서 ${thumb}을 골랐다가 뒤에서 손해를 봐요.`,
    ringsCaption:
      '숫자마다 한 번씩 탐색해요. 키 옆의 작은 수는 엄지에서 그 키까지의 거리이고, 화살표는 고장 난 키(검은색)를 피해 가는 최단 경로예요.',
    ringsAlt: (ways) => `숫자마다 최단 경로를 그린 키패드예요: ${ways}.`,
    bestCaption: '비용이 가장 적은 방법이에요.',
    waysCaption: '윗줄은 비용이 가장 적은 방법, 아랫줄은 그리디예요.',
    movesKey: '누를 때마다 비용과 누적 합을 적었어요. 동그라미는 왼손, 네모는 오른손이에요.',
  },
);
