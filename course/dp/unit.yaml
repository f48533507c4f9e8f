title:
  en: DP
  ko: DP

kinds: [shortest, solve, break, line, program]

puzzle: contest
puzzleTitle:
  en: Typing contest
  ko: 숫자 타자 대회

rule:
  en: "The thumbs start on 4 and 6. Either may press any digit and stays there, but they never share a key. A press in place costs 1. Otherwise it costs the cheapest way there: 2 a straight step, 3 a diagonal one."
  ko: 두 엄지는 4와 6에서 시작해요. 어느 엄지로든 누를 수 있고 누른 키에 머물지만, 둘이 같은 키에 놓일 수는 없어요. 비용은 제자리에서 누르면 1, 움직이면 가장 싼 경로로 상하좌우 한 칸에 2, 대각선 한 칸에 3이에요.

ask:
  en: What is the least total cost?
  ko: 비용의 합은 최소 얼마일까요?

input:
  - en: 10,000 digits to type
    ko: 누를 숫자 10,000개

approaches:
  greedyLeft:
    name:
      en: Greedy takes the cheaper thumb each time, and the left on a tie
      ko: 매번 비용이 적은 엄지를, 같으면 왼손을 고르는 그리디
    fix:
      en: A cheap press can leave a thumb badly placed. Keep the best total for each place of the other.
      ko: 당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 다른 엄지의 위치마다 최소 비용을 기록하세요.
  greedyRight:
    name:
      en: Greedy takes the cheaper thumb each time, and the right on a tie
      ko: 매번 비용이 적은 엄지를, 같으면 오른손을 고르는 그리디
    fix:
      en: A cheap press can leave a thumb badly placed. Keep the best total for each place of the other.
      ko: 당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 다른 엄지의 위치마다 최소 비용을 기록하세요.
  sharesKey:
    name:
      en: The thumbs may share a key
      ko: 두 엄지가 같은 키에 놓이는 것을 허용함
    fix:
      en: If a thumb is already on the digit, that thumb must press it.
      ko: 누를 숫자에 이미 엄지가 있으면 반드시 그 엄지로 눌러야 해요.
  noDiagonals:
    name:
      en: There are no diagonal steps
      ko: 대각선으로 움직이지 않음
    fix:
      en: One diagonal step costs 3, where two straight ones cost 4.
      ko: 상하좌우로 두 칸 가면 4지만, 대각선 한 칸은 3이에요.
  cheapDiagonals:
    name:
      en: A diagonal step costs 2, not 3
      ko: 대각선 비용을 3이 아니라 2로 계산함
    fix:
      en: Take as many diagonal steps as fit, at 3 each, and the rest straight, at 2.
      ko: 대각선(3)으로 갈 수 있는 만큼 가고, 나머지는 상하좌우(2)로 가세요.
  freeInPlace:
    name:
      en: A press in place is free
      ko: 제자리에서 누르는 비용을 0으로 계산함
    fix:
      en: It costs 1, though the distance is 0.
      ko: 거리는 0이어도 비용은 1이에요.
  startInCorners:
    name:
      en: The thumbs start in the bottom corners
      ko: 엄지가 맨 아랫줄 양 끝에서 시작함
    fix:
      en: In this puzzle they start on 4 and 6.
      ko: 이 문제에서는 4와 6에서 시작해요.
  zeroAtLeft:
    name:
      en: Key 0 is placed at the bottom left
      ko: 0의 위치를 왼쪽 맨 아래로 잡음
    fix:
      en: 0 is in the middle of the bottom row, under 8.
      ko: 0은 맨 아랫줄 가운데, 8 바로 아래에 있어요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  totals:
    en: "DP table: the least total, with one thumb on the digit (down) and the other on a key (across)."
    ko: "DP 표: 한 엄지로 각 숫자(세로)를 누른 뒤, 다른 엄지의 위치(가로)별 최소 비용이에요."
  best:
    en: best
    ko: 최적
  greedy:
    en: greedy
    ko: 그리디
  cost:
    en: cost
    ko: 비용
  departs:
    en: "Greedy takes {thumb} at press {press}, and pays for it later:"
    ko: 그리디는 {press}번째 숫자에서 {thumb}을 골랐다가 뒤에서 손해를 봐요.
  bestCaption:
    en: A cheapest way.
    ko: 비용이 가장 적은 방법이에요.
  waysCaption:
    en: "Top row: a cheapest way. Bottom row: greedy’s."
    ko: 윗줄은 비용이 가장 적은 방법, 아랫줄은 그리디예요.
  movesKey:
    en: Each press has its cost and the total so far. The left thumb is round and the right is square.
    ko: 누를 때마다 비용과 누적 합을 적었어요. 동그라미는 왼손, 네모는 오른손이에요.
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."
  anyThumb:
    en: A way is (total, thumb, thumb).
    ko: "`ways`의 원소는 (비용, 엄지, 엄지)예요."

listings:
  cached:
    notes: [places]
    wrongLines:
      "return 2*(y+x)-min(y,x) or 1":
        noDiagonals: return (2 * y + 2 * x) or 1
        cheapDiagonals: return 2*(y+x-min(y,x)) or 1
        freeInPlace: return 2 * (y+x) - min(y, x)
      "def solution(s, l=3, r=5):":
        startInCorners: "def solution(s, l=9, r=11):"
      'k = "123456789*0".find(s[0])':
        zeroAtLeft: k = "1234567890".find(s[0])
      "return L if L <= R else R":
        greedyLeft: return L if a <= b else R
        greedyRight: return L if a < b else R
  all-ways:
    notes: [places, anyThumb]
    wrongLines:
      "return 2*(y+x)-min(y,x) or 1":
        noDiagonals: return (2 * y + 2 * x) or 1
        cheapDiagonals: return 2*(y+x-min(y,x)) or 1
        freeInPlace: return 2 * (y+x) - min(y, x)
      "ways = {(0, 3, 5)}":
        startInCorners: ways = {(0, 9, 11)}
      'k = "123456789*0".find(d)':
        zeroAtLeft: k = "1234567890".find(d)
      "if b != k}":
        sharesKey: if b != d}

hints:
  idea:
    en: TODO
    ko: TODO
  plan:
    en: TODO
    ko: TODO

solution:
  comments: {}
  about:
    en: "One thumb is on `at`, and `dp` has the least total for each place of the other. Time complexity: O(n)."
    ko: 한 엄지는 방금 누른 `at`에 있어요. `dp`는 다른 엄지의 위치별 최소 비용이에요. 시간 복잡도는 O(n)이에요.

links:
  Programmers 136797: https://school.programmers.co.kr/learn/courses/30/lessons/136797
  LeetCode 1320: https://leetcode.com/problems/minimum-distance-to-type-a-word-using-two-fingers/
