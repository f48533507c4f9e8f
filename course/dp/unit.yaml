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
      en: A cheap press can leave a thumb badly placed. Try both thumbs, and compare totals.
      ko: 당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 두 엄지를 다 해 보고 합을 비교하세요.
  greedyRight:
    name:
      en: Greedy takes the cheaper thumb each time, and the right on a tie
      ko: 매번 비용이 적은 엄지를, 같으면 오른손을 고르는 그리디
    fix:
      en: A cheap press can leave a thumb badly placed. Try both thumbs, and compare totals.
      ko: 당장 싼 선택이 엄지를 불리한 자리에 남길 수 있어요. 두 엄지를 다 해 보고 합을 비교하세요.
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
  diagonalsTwice:
    name:
      en: A diagonal step is paid for again as a straight one
      ko: 대각선으로 간 칸을 상하좌우 이동으로 한 번 더 계산함
    fix:
      en: After the diagonals, only the difference between the two gaps is left to go straight.
      ko: 대각선으로 가고 나면, 상하좌우로는 행 간격과 열 간격의 차이만큼만 가면 돼요.
  mixesTotals:
    name:
      en: Every state goes on from the least total of all, not from its own
      ko: 각 상태의 비용 대신 전체 최소 비용에 이어서 더함
    fix:
      en: Add a move's cost to the total of the state that it starts from.
      ko: 이동 비용은 출발한 상태의 비용에 더해야 해요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  states:
    en: "After each digit, every state as `left,right:least total`."
    ko: "숫자를 누를 때마다 가능한 상태를 `왼손,오른손:최소 비용`으로 적었어요."
  allWays:
    en: Every way, cheapest first, with the thumb and cost of each press.
    ko: 모든 방법을 비용이 적은 순서로 적었어요. L은 왼손, R은 오른손이에요.
  cheapestWays:
    en: "The {shown} cheapest of all {count} ways, with the thumb and cost of each press."
    ko: "전체 {count}가지 중 비용이 적은 {shown}가지예요. L은 왼손, R은 오른손이에요."
  compared:
    en: "A cheapest way is `{best}`. Greedy takes `{greedy}`."
    ko: "최적은 `{best}`, 그리디는 `{greedy}`."
  best:
    en: best
    ko: 최적
  greedy:
    en: greedy
    ko: 그리디
  bestCaption:
    en: A cheapest way.
    ko: 비용이 가장 적은 방법이에요.
  waysCaption:
    en: "Top row: a cheapest way. Bottom row: greedy’s."
    ko: 윗줄은 비용이 가장 적은 방법, 아랫줄은 그리디예요.
  movesKey:
    en: Each press has its cost and the total so far. The left thumb is round and the right is square.
    ko: 누를 때마다 비용과 누적 합을 적었어요. 동그라미는 왼손, 네모는 오른손이에요.
  helpers:
    en: "`moves` gives next states and costs. `keep` adds `total` and keeps the least."
    ko: "`moves`는 다음 상태와 비용을 구하고, `keep`은 `total`을 더해 최솟값을 남겨요."
  oneMove:
    en: "`solution` is right, and calls this for the cost of moving a thumb from `start` and pressing `end`."
    ko: "`start`에 있던 엄지로 `end`를 누르는 비용이에요. 이 함수를 부르는 `solution`에는 잘못이 없어요."
  # Stored questions still name these two notes.
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."
  anyThumb:
    en: A way is (total, thumb, thumb).
    ko: "`ways`의 원소는 (비용, 엄지, 엄지)예요."

listings:
  states:
    function: solution
    notes: [helpers]
    wrongLines:
      'best = {("4", "6"): 0}':
        startInCorners: 'best = {("*", "#"): 0}'
      "if key in state:":
        sharesKey: "if key == state:"
      "ways = {state: 1}":
        freeInPlace: "ways = {state: 0}"
      "total = best.get(state)":
        mixesTotals: total = min(best.values())
  move-cost:
    function: cost
    notes: [oneMove]
    wrongLines:
      "return 1":
        freeInPlace: return 0
      'keys = "123456789*0#"':
        zeroAtLeft: keys = "1234567890*#"
      "straights = abs(rows - cols)":
        diagonalsTwice: straights = max(rows, cols)
      "total = 3 * diagonals":
        cheapDiagonals: total = 2 * diagonals

hints:
  idea:
    en: What the remaining digits cost depends only on where the two thumbs are. So go digit by digit, and keep only the least total for each state (left, right). There are under 100 states, however long the input is.
    ko: 남은 숫자의 비용은 두 엄지의 위치에만 달려 있어요. 그러니 숫자를 하나씩 보면서 (왼손, 오른손) 상태마다 최소 비용만 남기세요. 입력이 아무리 길어도 상태는 100개가 안 돼요.
  plan:
    en: |-
      1. Write the cost of one move: 1 in place, or else 3 for each diagonal that fits and 2 for each straight step left. Store it for every pair of digits.
      2. Start a dictionary (a map) with the state (4, 6) at total 0.
      3. For each digit, make an empty one. From every old state, let each thumb press, unless the other is on that digit.
      4. Store the new state with the old total plus the move's cost. If it is there already, keep the smaller.
      5. Go on with the new dictionary. After the last digit, return its least total.
    ko: |-
      1. 이동 한 번의 비용을 구해요. 제자리는 1, 아니면 갈 수 있는 만큼 대각선(3)으로 가고 나머지는 상하좌우(2)예요. 모든 숫자 쌍에 대해 저장해 두세요.
      2. 딕셔너리(맵)에 상태 (4, 6)을 비용 0으로 넣어요.
      3. 숫자마다 빈 딕셔너리를 만들고, 이전 상태마다 두 엄지로 각각 눌러 봐요. 그 숫자에 다른 엄지가 있으면 건너뛰어요.
      4. 새 상태에 이전 비용과 이동 비용의 합을 저장해요. 이미 있으면 작은 쪽을 남겨요.
      5. 새 딕셔너리로 이어 가고, 마지막 숫자까지 끝나면 최솟값을 반환해요.

solution:
  comments:
    "The row and column of each digit, from 0 to 9.": 숫자 0부터 9까지의 행과 열이에요.
    "In place it costs 1. Else take all the diagonals that fit, and go straight on.": 제자리면 1이에요. 아니면 갈 수 있는 만큼 대각선으로, 나머지는 상하좌우로 가요.
    "One number stands for the pair: (4, 6) is 46.": 두 위치를 수 하나로 나타내요. (4, 6)은 46이에요.
    "Store the total if this state is new, or if it beats the stored one.": 처음 보는 상태이거나 저장된 비용보다 적으면 total을 저장해요.
    "Work out each move once. Then its cost is one lookup: costs[start][end].": 이동 비용을 미리 구해 두고 costs[start][end]로 꺼내 써요.
    "The least total for each state (left, right). The thumbs start on 4 and 6.": 상태 (left, right)별 최소 비용이에요. 엄지는 4와 6에서 시작해요.
    "Unless right is on the key, left presses: keep (key, right) in after.": 오른손이 key에 없으면 왼손으로 눌러요. keep으로 (key, right)를 after에 저장해요.
    "Unless left is on the key, right presses: keep (left, key) in after.": 왼손이 key에 없으면 오른손으로 눌러요. keep으로 (left, key)를 after에 저장해요.
    "The thumbs may end anywhere, so return the least total in best.": 엄지는 어디서 끝나도 되니 best의 최솟값을 반환해요.
  about:
    en: "DP: `best` has the least total for each state (left, right), and each digit builds the next from it. With under 100 states, the time complexity is O(n)."
    ko: "DP예요. `best`에 (왼손, 오른손) 상태별 최소 비용을 담고, 숫자마다 새로 만들어요. 상태가 100개도 안 돼서 시간 복잡도는 O(n)이에요."

links:
  Programmers 136797: https://school.programmers.co.kr/learn/courses/30/lessons/136797
  LeetCode 1320: https://leetcode.com/problems/minimum-distance-to-type-a-word-using-two-fingers/
