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
  startsOnBroken:
    name:
      en: A number may start on a broken key
      ko: 고장 난 키에서도 시작함
    fix:
      en: The first digit is pressed too, so no number starts on a broken key.
      ko: 첫 자리도 눌러야 하니, 고장 난 키로 시작하는 번호는 없어요.
  landsOnBroken:
    name:
      en: Broken keys are left out only for the first digit
      ko: 고장 난 키를 첫 자리에서만 제외함
    fix:
      en: No hop may land on a broken key. Its count stays 0 at every length.
      ko: 고장 난 키로는 뛸 수도 없어요. 그 키로 끝나는 번호는 몇 자리든 0개예요.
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
      en: A number may end on any digit, so add up the counts of them all.
      ko: 번호는 어느 숫자로든 끝날 수 있으니 숫자별 개수를 모두 더하세요.
  noRemainder:
    name:
      en: The remainder of the last sum is not taken
      ko: 마지막 합에서 나머지를 구하지 않음
    fix:
      en: Take `% 1_000_000_007` after every sum, the final one too.
      ko: 마지막 합까지 포함해서, 더할 때마다 `% 1_000_000_007`을 하세요.
  sameRow:
    name:
      en: New counts overwrite the row that is being read
      ko: 읽고 있는 줄에 새 값을 덮어씀
    fix:
      en: Later cells then read counts that are one hop ahead. Fill a new row for each hop.
      ko: 그러면 뒤쪽 칸이 이미 바뀐 값을 읽어요. 뛸 때마다 새 줄에 채우세요.
  subtractsEach:
    name:
      en: From the count with none broken, it subtracts the numbers that use each broken key, one key at a time
      ko: 고장이 없을 때의 개수에서, 고장 난 키마다 그 키가 들어간 번호의 개수를 뺌
    fix:
      en: A number that uses two broken keys is subtracted twice. Count with the working keys alone instead.
      ko: 고장 난 키가 둘 다 들어간 번호는 두 번 빠져요. 처음부터 멀쩡한 키만으로 세어 보세요.

texts:
  size:
    en: "n = {size}"
    ko: "n = {size}"
  cases:
    en: Each working digit, the numbers that end on it, and how many there are.
    ko: 멀쩡한 숫자마다, 그 숫자로 끝나는 번호와 개수를 적었어요.
  allCases:
    en: The cases add up to {total}.
    ko: "모든 경우의 합: {total}"
  endings:
    en: How many numbers of each length end on each digit. A cell is the sum of the cells above that can hop to it, but a broken key stays 0.
    ko: 자릿수별로 각 숫자로 끝나는 번호의 개수예요. 한 칸의 값은 윗줄에서 그 숫자로 뛰어올 수 있는 칸들의 합이고, 고장 난 키는 계속 0이에요.
  lastRow:
    en: The last row adds up to {total}.
    ko: "마지막 줄의 합: {total}"
  tableHelpers:
    en: "`DIGITS`: 0–9. `remove` drops keys. `HOPS[key]`: keys a hop away. `MOD`: 10⁹ + 7."
    ko: "`remove`는 `DIGITS`(0~9)에서 키를 빼요. `HOPS[key]`: 한 번에 뛸 수 있는 키. `MOD`: 10⁹ + 7."
  pairHelpers:
    en: "`all_but`: the keypad’s other keys. `pairs`: every two keys, both ways. `gaps`: rows and columns apart. `next_row`: the counts one hop later. `MOD`: 10⁹ + 7."
    ko: "`all_but`: 주어진 키를 뺀 모든 키. `pairs`: 두 키의 모든 순서쌍. `gaps`: 행과 열의 차이. `next_row`: 한 번 더 뛴 뒤의 개수. `MOD`: 10⁹ + 7."
  # No listing uses these two, but stored questions still name them.
  hops:
    en: "`HOP[k]` has the keys one hop from k."
    ko: "`HOP[k]`는 k에서 한 번에 뛸 수 있는 키예요."
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."

listings:
  hop-table:
    function: solution
    notes: [tableHelpers]
    wrongLines:
      "for first in working:":
        startsOnBroken: "for first in DIGITS:"
      "for _ in range(n - 1):":
        extraHop: "for _ in range(1, n + 1):"
        missingHop: "for _ in range(2, n):"
      "for key in working:":
        landsOnBroken: "for key in DIGITS:"
      "return sum(ways) % MOD":
        largestCount: return max(ways) % MOD
  hop-test:
    function: solution
    notes: [pairHelpers]
    wrongLines:
      'keys = all_but(broken + "*#")':
        ignoresBroken: keys = all_but("*#")
        cornersAsDigits: keys = all_but(broken)
      "if rows * cols == 2:":
        threeSteps: "if rows + cols == 3:"
      "for _ in range(n - 1):":
        extraHop: "for _ in range(1, n + 1):"
        missingHop: "for _ in range(2, n):"
      "return sum(counts) % MOD":
        largestCount: return max(counts) % MOD

hints:
  idea:
    en: There are far too many numbers to list, but the next hop depends only on the last digit. So keep ten counts, of the numbers that end on each digit. The counts for one length give those for the next.
    ko: 번호를 다 나열하기에는 너무 많지만, 다음에 뛸 곳은 마지막 숫자에만 달려 있어요. 그러니 각 숫자로 끝나는 번호의 개수 10개만 기억하세요. 이 값들로 한 자리 더 긴 번호의 개수를 구할 수 있어요.
  plan:
    en: |-
      1. For each digit, list the digits one hop away.
      2. Make the first row: 1 for a working digit, 0 for a broken one.
      3. Make a new row n − 1 times. A working digit gets the sum of the old counts one hop away. A broken one stays 0.
      4. Add in 64 bits, and keep only each sum’s remainder. A negative answer means that a sum overflowed.
      5. Add up the last row, and return that sum’s remainder.
    ko: |-
      1. 숫자마다 한 번에 뛸 수 있는 숫자를 적어 둬요.
      2. 첫 줄을 만들어요. 멀쩡한 숫자는 1, 고장 난 숫자는 0이에요.
      3. 새 줄을 n − 1번 만들어요. 멀쩡한 숫자에는 그 숫자로 뛰어올 수 있는 앞 줄의 값을 더해서 넣고, 고장 난 숫자는 계속 0으로 둬요.
      4. 덧셈은 64비트로 하고, 합의 나머지만 저장해요. 답이 음수라면 오버플로가 난 거예요.
      5. 마지막 줄을 모두 더한 뒤, 그 합의 나머지를 반환해요.

solution:
  comments:
    HOPS[key] has the digits one hop from that key. Every hop works both ways.: HOPS[key]는 key에서 한 번에 뛸 수 있는 숫자예요. 반대 방향으로도 뛸 수 있어요.
    ways[key] counts the numbers that end on key. Give that row for one more digit.: ways[key]는 key로 끝나는 번호의 개수예요. 한 자리 더 긴 번호의 줄을 구해요.
    Skip a broken key, so that it stays 0 in every row.: 고장 난 키는 건너뛰어서 모든 줄에서 0으로 남겨요.
    A sum can pass 32 bits before its remainder is taken. Java and C++ need 64.: 나머지를 구하기 전의 합은 32비트를 넘을 수 있어요. Java와 C++에서는 64비트가 필요해요.
    Add up ways for the keys in HOPS[key]. Put the remainder in row[key].: HOPS[key]에 있는 키들의 ways 값을 더하고, 그 나머지를 row[key]에 넣어요.
    "Fill ways for one digit: 1 for each key that works.": 한 자리 번호의 개수로 ways를 채워요. 멀쩡한 키마다 1이에요.
    Replace ways with the next row, once for each of the n - 1 hops.: n - 1번 뛰는 동안, 뛸 때마다 ways를 다음 줄로 바꿔요.
    Add up ways, in 64 bits again, and only then return the remainder.: 이번에도 64비트로 ways를 모두 더한 다음, 그 나머지를 반환해요.
  about:
    en: "A table of how many numbers end on each digit, grown one row at a time. Each sum is made in 64 bits, and then cut to its remainder. Time complexity: O(n), where plain recursion takes exponential time."
    ko: 각 숫자로 끝나는 번호의 개수를 표에 한 줄씩 채워요. 합은 64비트로 구한 뒤에 나머지만 남겨요. 단순 재귀는 지수 시간이 걸리지만, 이 풀이의 시간 복잡도는 O(n)이에요.

links:
  LeetCode 935: https://leetcode.com/problems/knight-dialer/
