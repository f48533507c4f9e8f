title:
  en: Counting
  ko: 경우의 수

puzzle: knight
puzzleTitle:
  en: Knight’s dial
  ko: 나이트 다이얼

rule:
  en: "A chess knight dials a number: it starts on any digit, 0 too, and hops to each next one, two keys one way and one sideways. It never stands on `*`, `#` or a broken key. Count modulo 1,000,000,007: give the remainder."
  ko: 체스의 나이트가 번호를 눌러요. 0을 포함해 아무 숫자에서나 시작하고, 한 방향으로 두 칸, 옆으로 한 칸 뛰어 다음 숫자를 눌러요. `*`, `#`, 고장 난 키에는 설 수 없어요. 답은 1,000,000,007로 나눈 나머지예요.

ask:
  en: How many numbers of n digits can it dial?
  ko: 누를 수 있는 n자리 번호는 몇 개일까요?

input:
  - en: the broken digits, or `-` for none
    ko: 고장 난 숫자(없으면 `-`)
  - en: n, from 1,000 to 5,000
    ko: n(1,000 이상 5,000 이하)

approaches:
  ignoresBroken:
    name:
      en: Broken keys are ignored
      ko: 고장 난 키를 무시함
    fix:
      en: Keep a broken key’s count at 0, at the start and after every hop.
      ko: 고장 난 키로 끝나는 경우의 수는 처음에도, 뛴 뒤에도 0으로 두세요.
  extraHop:
    name:
      en: The knight hops n times, not n − 1
      ko: n − 1번이 아니라 n번 뜀
    fix:
      en: The starting key is the first digit, so n digits take n − 1 hops.
      ko: 시작하는 키가 첫 자리라서, n자리 번호는 n − 1번 뛰어요.
  missingHop:
    name:
      en: The knight hops n − 2 times, not n − 1
      ko: n − 1번이 아니라 n − 2번 뜀
    fix:
      en: "Every digit after the first takes a hop: n − 1 in all."
      ko: 둘째 자리부터 한 번씩, 모두 n − 1번 뛰어요.
  landsOnCorners:
    name:
      en: The knight may land on the two bottom corners
      ko: 맨 아랫줄 양 끝 키로도 뜀
    fix:
      en: "`*` and `#` are not digits. Leave them out of the hops."
      ko: "`*`와 `#`은 숫자가 아니에요. 이동 목록에서 빼세요."
  cornersAsDigits:
    name:
      en: The two bottom corners count as digits
      ko: 맨 아랫줄 양 끝 키도 숫자로 취급함
    fix:
      en: The knight neither starts nor lands on `*` or `#`.
      ko: "`*`와 `#`에서는 시작할 수도, 내려설 수도 없어요."
  noHopToZero:
    name:
      en: The hops to 0 are missing
      ko: 0으로 뛰는 경우를 빠뜨림
    fix:
      en: "4 and 6 have three hops each: they reach 0 too."
      ko: 4와 6에서는 0으로도 뛸 수 있어서 갈 곳이 3개예요.
  noStartOnZero:
    name:
      en: No number starts with 0
      ko: 0으로 시작하는 번호를 세지 않음
    fix:
      en: These are phone numbers, so 0 may come first.
      ko: 전화번호라서 0으로 시작해도 돼요.
  noFive:
    name:
      en: Key 5 is left out, since no hop reaches it
      ko: 5로는 뛰어올 수 없으니 5를 아예 제외함
    fix:
      en: A number of one digit takes no hop. Always try the smallest input.
      ko: 한 자리 번호는 뛰지 않고도 만들 수 있어요. 가장 작은 입력은 꼭 확인해 보세요.
  threeSteps:
    name:
      en: Any key three steps away counts as a hop
      ko: 3칸 떨어진 키면 모두 뛸 수 있다고 봄
    fix:
      en: 2 and 0 are three steps apart in a straight line, which is no knight’s move.
      ko: 2와 0은 일직선으로 3칸이라 나이트가 뛸 수 없어요.
  largestCount:
    name:
      en: The largest count is taken, not the sum
      ko: 합이 아니라 가장 큰 값을 답으로 냄
    fix:
      en: A number may end on any digit, so add up the whole last row.
      ko: 번호는 어느 숫자로든 끝날 수 있으니 마지막 줄을 모두 더하세요.
  noRemainder:
    name:
      en: The remainder of the last sum is not taken
      ko: 마지막 합에서 나머지를 구하지 않음
    fix:
      en: Take `% 1_000_000_007` after every sum, the final one too.
      ko: 마지막 합까지 포함해서, 더할 때마다 `% 1_000_000_007`을 하세요.
  subtractsEach:
    name:
      en: From the count with none broken, it subtracts the numbers that use each broken key, one key at a time
      ko: 고장이 없을 때의 개수에서, 고장 난 키마다 그 키가 들어간 번호의 개수를 뺌
    fix:
      en: A number that uses two broken keys is subtracted twice. Keep them out of the table instead.
      ko: 고장 난 키가 둘 다 들어간 번호는 두 번 빠져요. 처음부터 표에서 제외하세요.

texts:
  size:
    en: "n = {size}"
    ko: "n = {size}"
  endings:
    en: How many numbers of each length end on each digit. A cell is the sum of the cells above that can hop to it.
    ko: 자릿수별로 각 숫자로 끝나는 번호의 개수예요. 한 칸의 값은 윗줄에서 그 숫자로 뛰어올 수 있는 칸들의 합이에요.
  lastRow:
    en: The last row adds up to {total}.
    ko: "마지막 줄의 합: {total}"
  hops:
    en: "`HOP[k]` has the keys one hop from k."
    ko: "`HOP[k]`는 k에서 한 번에 뛸 수 있는 키예요."
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."

listings:
  hop-table:
    notes: [hops]
    wrongLines:
      "[0,3,9], [], [0,1,7],":
        noHopToZero: "[3,9], [], [1,7],"
      "ways = [1] * 10":
        noStartOnZero: ways = [0] + [1] * 9
      "for _ in range(n - 1):":
        extraHop: "for _ in range(n):"
        missingHop: "for _ in range(1, n - 1):"
      "return sum(ways) % M":
        noRemainder: return sum(ways)
        largestCount: return max(ways) % M
  hop-test:
    notes: [places]
    wrongLines:
      "return abs(y) * abs(x) == 2":
        threeSteps: return abs(y) + abs(x) == 3
      'bad = broken + "*#"':
        ignoresBroken: bad = "*#"
        cornersAsDigits: bad = broken
      "for _ in range(n - 1):":
        extraHop: "for _ in range(n):"
        missingHop: "for _ in range(2, n):"
      "total = sum(w.values())":
        largestCount: total = max(w.values())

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
    en: "A table of how many numbers end on each digit, grown one hop at a time. Time complexity: O(n), where plain recursion takes exponential time."
    ko: 각 숫자로 끝나는 번호의 개수를 표에 한 자리씩 채워요. 단순 재귀는 지수 시간이 걸리지만, 이 풀이의 시간 복잡도는 O(n)이에요.

links:
  LeetCode 935: https://leetcode.com/problems/knight-dialer/
