import type { ApproachOf, PuzzleName } from '../course/puzzles.js';
import type { Mistake } from '../puzzle/mistakes.js';
import { type Language, translated } from './language.js';
import { mistakeText } from './mistakes.js';

/** A name says exactly what the program does, since a `break` question gives no more than that. */
interface ApproachText {
  name: string;
  fix: string;
}

/** The usual keypad's mistakes have their texts in mistakes.ts. */
type Texts = { [Name in PuzzleName]: Record<Exclude<ApproachOf<Name>, Mistake>, ApproachText> };

const texts = translated<Texts>(
  {
    usual: {},
    shuffled: {
      usualKeypad: {
        name: 'The usual keypad is used, not the one given',
        fix: 'Look each key up on the given keypad. Arithmetic on its number finds its usual place.',
      },
      usualDistances: {
        name: 'Columns come from this keypad, but distances from the usual one',
        fix: 'Build a table from key to (row, column), and measure every distance with it.',
      },
      usualSides: {
        name: 'As usual, 1 4 7 go to L, 3 6 9 to R, and the rest to the nearer thumb',
        fix: 'A key’s column on this keypad decides its thumb, whatever its number.',
      },
      middleStays: {
        name: 'The thumb is not moved after a middle key',
        fix: 'Store the thumb’s new place after every press.',
      },
      sideStays: {
        name: 'The thumb is not moved after a side key',
        fix: 'Store the thumb’s new place after every press.',
      },
    },
    pushes: {
      firstSeen: {
        name: 'Letters take the cheapest places in the order first seen',
        fix: 'Sort by count first. Swapping a common letter into a cheaper place never adds pushes.',
      },
      rarestFirst: {
        name: 'The rarest letters take the cheapest places',
        fix: 'Sort the counts from largest to smallest.',
      },
      alphabetical: {
        name: 'Letters take the cheapest places in alphabetical order',
        fix: 'Sort by how often each letter comes, not by the letter.',
      },
      nineKeys: {
        name: 'Nine keys are used, not eight',
        fix: 'Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.',
      },
      tenKeys: {
        name: 'All ten digit keys are used',
        fix: 'Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.',
      },
      twelveKeys: {
        name: 'All twelve keys are used',
        fix: 'Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.',
      },
      sevenKeys: { name: 'Seven keys are used, not eight', fix: '2 to 9 includes both ends, which makes eight keys.' },
      placesFromOne: {
        name: 'Only seven letters get a 1-push place',
        fix: 'Number the letters from 0: letter i takes `i // 8 + 1` pushes.',
      },
      firstPushFree: { name: 'Every letter takes one push too few', fix: 'A key’s first letter takes 1 push, not 0.' },
      firstEightOnly: {
        name: 'Only the commonest eight letters are counted',
        fix: 'The other letters must be typed too, at 2 pushes or more.',
      },
      lettersOnce: {
        name: 'Each letter is paid for once, however often it comes',
        fix: 'Multiply a letter’s pushes by how often it comes.',
      },
    },
    broken: {
      manhattan: {
        name: 'Manhattan distance, as if no key were broken',
        fix: 'A formula cannot see what is in the way. A BFS goes round it.',
      },
      countsKeys: {
        name: 'The keys on the way are counted, not the steps',
        fix: 'The key that the thumb starts from is at distance 0, not 1.',
      },
      diagonalSteps: {
        name: 'Diagonal steps are allowed',
        fix: 'A key has at most four neighbours: up, down, left and right.',
      },
      backToStar: {
        name: 'Every digit is measured from the start',
        fix: 'The thumb stays on the digit that it typed. Start the next search there.',
      },
      startOnHash: { name: 'The thumb starts at the bottom right', fix: 'It starts on `*`, at the bottom left.' },
    },
    knight: {
      ignoresBroken: {
        name: 'Broken keys are ignored',
        fix: 'Keep a broken key’s count at 0, at the start and after every hop.',
      },
      extraHop: {
        name: 'The knight hops n times, not n − 1',
        fix: 'The starting key is the first digit, so n digits take n − 1 hops.',
      },
      missingHop: {
        name: 'The knight hops n − 2 times, not n − 1',
        fix: 'Every digit after the first takes a hop: n − 1 in all.',
      },
      landsOnCorners: {
        name: 'The knight may land on the two bottom corners',
        fix: '`*` and `#` are not digits. Leave them out of the hops.',
      },
      cornersAsDigits: {
        name: 'The two bottom corners count as digits',
        fix: 'The knight neither starts nor lands on `*` or `#`.',
      },
      noHopToZero: { name: 'The hops to 0 are missing', fix: '4 and 6 have three hops each: they reach 0 too.' },
      noStartOnZero: { name: 'No number starts with 0', fix: 'These are phone numbers, so 0 may come first.' },
      noFive: {
        name: 'Key 5 is left out, since no hop reaches it',
        fix: 'A number of one digit takes no hop. Always try the smallest input.',
      },
      threeSteps: {
        name: 'Any key three steps away counts as a hop',
        fix: '2 and 0 are three steps apart in a straight line, which is no knight’s move.',
      },
      largestCount: {
        name: 'The largest count is taken, not the sum',
        fix: 'A number may end on any digit, so add up the whole last row.',
      },
      noRemainder: {
        name: 'The remainder of the last sum is not taken',
        fix: 'Take `% 1_000_000_007` after every sum, the final one too.',
      },
      subtractsEach: {
        name: 'From the count with none broken, it subtracts the numbers that use each broken key, one key at a time',
        fix: 'A number that uses two broken keys is subtracted twice. Keep them out of the table instead.',
      },
    },
    contest: {
      greedyLeft: {
        name: 'Greedy takes the cheaper thumb each time, and the left on a tie',
        fix: 'A cheap press can leave a thumb badly placed. Keep the best total for each place of the other.',
      },
      greedyRight: {
        name: 'Greedy takes the cheaper thumb each time, and the right on a tie',
        fix: 'A cheap press can leave a thumb badly placed. Keep the best total for each place of the other.',
      },
      sharesKey: {
        name: 'The thumbs may share a key',
        fix: 'If a thumb is already on the digit, that thumb must press it.',
      },
      noDiagonals: {
        name: 'There are no diagonal steps',
        fix: 'One diagonal step costs 3, where two straight ones cost 4.',
      },
      cheapDiagonals: {
        name: 'A diagonal step costs 2, not 3',
        fix: 'Take as many diagonal steps as fit, at 3 each, and the rest straight, at 2.',
      },
      freeInPlace: { name: 'A press in place is free', fix: 'It costs 1, though the distance is 0.' },
      startInCorners: { name: 'The thumbs start in the bottom corners', fix: 'In this puzzle they start on 4 and 6.' },
      zeroAtLeft: { name: 'Key 0 is placed at the bottom left', fix: '0 is in the middle of the bottom row, under 8.' },
    },
  },
  {
    usual: {},
    shuffled: {
      usualKeypad: {
        name: '주어진 배치 대신 원래 키패드를 사용함',
        fix: '키의 위치는 주어진 키패드에서 찾으세요. 숫자로 계산하면 원래 위치가 나와요.',
      },
      usualDistances: {
        name: '열은 이 키패드로 보지만 거리는 원래 키패드로 계산함',
        fix: '키 → (행, 열) 좌표 표를 만들고, 거리는 모두 그 표로 계산하세요.',
      },
      usualSides: {
        name: '원래처럼 1 4 7은 L, 3 6 9는 R, 나머지는 가까운 엄지로 누름',
        fix: '어느 엄지로 누를지는 숫자가 아니라 이 키패드에서의 열로 정해져요.',
      },
      middleStays: {
        name: '가운데 열을 누른 뒤 엄지 위치를 갱신하지 않음',
        fix: '어느 키를 누르든 엄지의 새 위치를 저장하세요.',
      },
      sideStays: {
        name: '양옆 열을 누른 뒤 엄지 위치를 갱신하지 않음',
        fix: '어느 키를 누르든 엄지의 새 위치를 저장하세요.',
      },
    },
    pushes: {
      firstSeen: {
        name: '먼저 나온 글자부터 적게 누르는 자리에 배치함',
        fix: '먼저 빈도순으로 정렬하세요. 더 자주 나오는 글자를 앞자리와 맞바꿔서 손해 보는 일은 없어요.',
      },
      rarestFirst: { name: '드물게 나오는 글자부터 적게 누르는 자리에 배치함', fix: '빈도를 내림차순으로 정렬하세요.' },
      alphabetical: {
        name: '알파벳 순서대로 적게 누르는 자리에 배치함',
        fix: '글자가 아니라 빈도를 기준으로 정렬하세요.',
      },
      nineKeys: {
        name: '키를 8개가 아니라 9개 사용함',
        fix: '글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.',
      },
      tenKeys: {
        name: '숫자 키 10개를 모두 사용함',
        fix: '글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.',
      },
      twelveKeys: {
        name: '키 12개를 모두 사용함',
        fix: '글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.',
      },
      sevenKeys: { name: '키를 8개가 아니라 7개 사용함', fix: '2부터 9까지는 양 끝을 포함해서 8개예요.' },
      placesFromOne: {
        name: '1번 누르는 자리에 글자를 7개만 배치함',
        fix: '순번을 0부터 세세요. i번 글자는 `i // 8 + 1`번 눌러요.',
      },
      firstPushFree: {
        name: '글자마다 누르는 횟수를 1씩 적게 셈',
        fix: '키의 첫 번째 글자는 0번이 아니라 1번 눌러요.',
      },
      firstEightOnly: {
        name: '많이 나온 글자 8개만 계산함',
        fix: '나머지 글자도 입력해야 하고, 2번 이상 눌러야 해요.',
      },
      lettersOnce: { name: '여러 번 나온 글자도 한 번만 계산함', fix: '누르는 횟수에 그 글자의 빈도를 곱하세요.' },
    },
    broken: {
      manhattan: {
        name: '고장 난 키를 무시하고 맨해튼 거리로 계산함',
        fix: '공식은 장애물을 보지 못해요. BFS는 돌아가는 길을 찾아 줘요.',
      },
      countsKeys: { name: '움직인 칸 수 대신 지나간 키의 개수를 셈', fix: '출발하는 키의 거리는 1이 아니라 0이에요.' },
      diagonalSteps: { name: '대각선 이동을 허용함', fix: '이웃한 키는 상하좌우 최대 4개예요.' },
      backToStar: {
        name: '숫자마다 처음 위치에서 다시 출발함',
        fix: '엄지는 방금 누른 숫자에 머물러요. 다음 탐색은 거기서 시작하세요.',
      },
      startOnHash: { name: '엄지가 오른쪽 맨 아래에서 시작함', fix: '시작 위치는 왼쪽 맨 아래의 `*`예요.' },
    },
    knight: {
      ignoresBroken: {
        name: '고장 난 키를 무시함',
        fix: '고장 난 키로 끝나는 경우의 수는 처음에도, 뛴 뒤에도 0으로 두세요.',
      },
      extraHop: { name: 'n − 1번이 아니라 n번 뜀', fix: '시작하는 키가 첫 자리라서, n자리 번호는 n − 1번 뛰어요.' },
      missingHop: { name: 'n − 1번이 아니라 n − 2번 뜀', fix: '둘째 자리부터 한 번씩, 모두 n − 1번 뛰어요.' },
      landsOnCorners: { name: '맨 아랫줄 양 끝 키로도 뜀', fix: '`*`와 `#`은 숫자가 아니에요. 이동 목록에서 빼세요.' },
      cornersAsDigits: {
        name: '맨 아랫줄 양 끝 키도 숫자로 취급함',
        fix: '`*`와 `#`에서는 시작할 수도, 내려설 수도 없어요.',
      },
      noHopToZero: { name: '0으로 뛰는 경우를 빠뜨림', fix: '4와 6에서는 0으로도 뛸 수 있어서 갈 곳이 3개예요.' },
      noStartOnZero: { name: '0으로 시작하는 번호를 세지 않음', fix: '전화번호라서 0으로 시작해도 돼요.' },
      noFive: {
        name: '5로는 뛰어올 수 없으니 5를 아예 제외함',
        fix: '한 자리 번호는 뛰지 않고도 만들 수 있어요. 가장 작은 입력은 꼭 확인해 보세요.',
      },
      threeSteps: {
        name: '3칸 떨어진 키면 모두 뛸 수 있다고 봄',
        fix: '2와 0은 일직선으로 3칸이라 나이트가 뛸 수 없어요.',
      },
      largestCount: {
        name: '합이 아니라 가장 큰 값을 답으로 냄',
        fix: '번호는 어느 숫자로든 끝날 수 있으니 마지막 줄을 모두 더하세요.',
      },
      noRemainder: {
        name: '마지막 합에서 나머지를 구하지 않음',
        fix: '마지막 합까지 포함해서, 더할 때마다 `% 1_000_000_007`을 하세요.',
      },
      subtractsEach: {
        name: '고장이 없을 때의 개수에서, 고장 난 키마다 그 키가 들어간 번호의 개수를 뺌',
        fix: '고장 난 키가 둘 다 들어간 번호는 두 번 빠져요. 처음부터 표에서 제외하세요.',
      },
    },
    contest: {
      greedyLeft: {
        name: '매번 비용이 적은 엄지를, 같으면 왼손을 고르는 그리디',
        fix: '당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 다른 엄지의 위치마다 최소 비용을 기록하세요.',
      },
      greedyRight: {
        name: '매번 비용이 적은 엄지를, 같으면 오른손을 고르는 그리디',
        fix: '당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 다른 엄지의 위치마다 최소 비용을 기록하세요.',
      },
      sharesKey: {
        name: '두 엄지가 같은 키에 놓이는 것을 허용함',
        fix: '누를 숫자에 이미 엄지가 있으면 반드시 그 엄지로 눌러야 해요.',
      },
      noDiagonals: { name: '대각선으로 움직이지 않음', fix: '상하좌우로 두 칸 가면 4지만, 대각선 한 칸은 3이에요.' },
      cheapDiagonals: {
        name: '대각선 비용을 3이 아니라 2로 계산함',
        fix: '대각선(3)으로 갈 수 있는 만큼 가고, 나머지는 상하좌우(2)로 가세요.',
      },
      freeInPlace: { name: '제자리에서 누르는 비용을 0으로 계산함', fix: '거리는 0이어도 비용은 1이에요.' },
      startInCorners: { name: '엄지가 맨 아랫줄 양 끝에서 시작함', fix: '이 문제에서는 4와 6에서 시작해요.' },
      zeroAtLeft: { name: '0의 위치를 왼쪽 맨 아래로 잡음', fix: '0은 맨 아랫줄 가운데, 8 바로 아래에 있어요.' },
    },
  },
);

export function approachText(puzzle: PuzzleName, approach: string, language: Language): ApproachText {
  const own: Partial<Record<string, ApproachText>> = texts[language][puzzle];
  return own[approach] ?? mistakeText[language][approach as Mistake];
}
