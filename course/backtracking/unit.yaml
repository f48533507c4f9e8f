title:
  en: Backtracking
  ko: 백트래킹

puzzle: patterns
puzzleTitle:
  en: Unlock patterns
  ko: 잠금 패턴

rule:
  en: A pattern is one or more different digits, each next to the last, straight or diagonal. It never uses `*` or `#`. Its reverse is another pattern.
  ko: 패턴은 서로 다른 숫자 1개 이상을 상하좌우나 대각선으로 이웃하게 이은 것이에요. `*`와 `#`은 쓸 수 없고, 순서가 반대면 다른 패턴이에요.

ask:
  en: How many patterns add up to the total?
  ko: 합이 total인 패턴은 몇 개일까요?

input:
  - en: the 12 keys, in rows of three
    ko: 키 12개(윗줄부터 3개씩)
  - en: the total, from 0 to 45
    ko: 숫자의 합 total(0~45)

approaches:
  stopsAtTotal:
    name:
      en: A pattern stops growing as soon as it reaches the total
      ko: 합이 total이 되면 더 이어 보지 않음
    fix:
      en: A 0 can still follow, and the sum stays the same. Count the pattern and go on. Turn back only when the sum is over the total.
      ko: 뒤에 0을 이어도 합은 그대로예요. 패턴을 센 뒤에도 계속 가고, 합이 total을 넘었을 때만 돌아오세요.
  noDiagonals:
    name:
      en: Diagonal steps are left out
      ko: 대각선으로는 잇지 않음
    fix:
      en: "A key has up to eight neighbours: four straight, and four diagonal."
      ko: 이웃한 키는 상하좌우 4개와 대각선 4개, 최대 8개예요.
  reusesKeys:
    name:
      en: A pattern may come back to a key that it has used
      ko: 한 패턴에서 이미 쓴 키를 또 사용함
    fix:
      en: The last key and the sum are not enough to know. Keep track of every key in the pattern, and step only to the others.
      ko: 마지막 키와 합만 알아서는 부족해요. 지금 패턴에 쓴 키를 모두 기억하고, 나머지 키로만 가세요.
  avoidsLastOnly:
    name:
      en: Only the key just left is avoided, so earlier ones are used again
      ko: 바로 앞의 키만 피하고, 그 전에 쓴 키는 또 사용함
    fix:
      en: Three keys can form a loop. Avoid every key of the pattern so far.
      ko: 키가 3개면 한 바퀴 돌아올 수 있어요. 지금까지 쓴 키를 모두 피하세요.
  startNotMarked:
    name:
      en: A pattern may come back to its first key
      ko: 패턴의 첫 키를 한 번 더 사용함
    fix:
      en: The first key counts as used too, so no later step may go to it.
      ko: 첫 키도 이미 쓴 키라서 다시 이을 수 없어요.
  neverUnmarks:
    name:
      en: A key that was used once stays marked for good
      ko: 한 번 쓴 키의 방문 표시를 끝까지 지우지 않음
    fix:
      en: Other patterns need that key too. Unmark it once you have tried all its neighbours.
      ko: 다른 패턴에도 그 키가 필요해요. 이웃을 모두 살펴본 뒤에 표시를 지우세요.
  oneSetEachStart:
    name:
      en: From each first key, a key is visited only once, as in BFS
      ko: BFS처럼 출발점마다 각 키를 한 번씩만 방문함
    fix:
      en: Each way to a key is another pattern. Unmark a key once you have tried all its neighbours.
      ko: 같은 키라도 오는 길이 다르면 다른 패턴이에요. 이웃을 모두 살펴본 뒤에 표시를 지우세요.
  markedWhenPruned:
    name:
      en: A key that takes the sum over the total stays marked
      ko: 합이 total을 넘어 돌아올 때 방문 표시를 지우지 않음
    fix:
      en: An early return skips the line that unmarks. Check the sum first, and mark the key after that.
      ko: 중간에 return하면 표시를 지우는 줄을 건너뛰어요. 합을 먼저 검사하고, 그다음에 표시하세요.
  reverseOnce:
    name:
      en: A pattern and its reverse are counted as one
      ko: 순서만 반대인 두 패턴을 하나로 셈
    fix:
      en: They start on different keys, so count both.
      ko: 시작하는 키가 다르니 둘 다 세세요.
  upToTotal:
    name:
      en: Patterns with a smaller sum are counted too
      ko: 합이 total보다 작은 패턴까지 셈
    fix:
      en: Count a pattern only when its sum is exactly the total.
      ko: 합이 정확히 total일 때만 세세요.
  noSingles:
    name:
      en: A pattern of one digit is not counted
      ko: 숫자 하나짜리 패턴을 세지 않음
    fix:
      en: One digit is a pattern too. Check the sum at the first key, before any step.
      ko: 숫자 하나도 패턴이에요. 움직이기 전에 첫 키에서도 합을 검사하세요.
  dropsResults:
    name:
      en: No pattern of two or more digits is counted
      ko: 숫자가 2개 이상인 패턴을 하나도 세지 않음
    fix:
      en: Each call has its own count, so add what the deeper calls return to it. If you do, check that a key’s neighbours are found.
      ko: 개수를 담는 변수는 호출마다 따로 있으니, 재귀 호출이 반환한 값을 더해야 해요. 이미 더하고 있다면 이웃을 제대로 찾는지 보세요.
  firstNotAdded:
    name:
      en: The first digit is left out of the sum
      ko: 첫 숫자를 합에 넣지 않음
    fix:
      en: The sum starts at the first key’s digit, not at 0.
      ko: 합은 0이 아니라 첫 키의 숫자에서 시작해요.
  skipsZero:
    name:
      en: The key 0 is never used
      ko: 0번 키를 사용하지 않음
    fix:
      en: 0 is a digit like the others. It can come first, last or in between.
      ko: 0도 똑같은 숫자예요. 맨 앞, 중간, 맨 뒤 어디에나 올 수 있어요.
  threeRows:
    name:
      en: The digit in the bottom row is never used
      ko: 맨 아랫줄의 숫자를 사용하지 않음
    fix:
      en: The keypad has four rows. The digit between `*` and `#` is next to all three keys above it.
      ko: 키패드는 4줄이에요. `*`와 `#` 사이의 숫자는 바로 윗줄의 세 키와 모두 이웃해요.
  usualKeypad:
    name:
      en: The usual keypad is used, not the one given
      ko: 주어진 배치 대신 원래 키패드를 사용함
    fix:
      en: The digits are shuffled. Find each key’s neighbours on the keypad that is given.
      ko: 숫자가 뒤섞여 있어요. 주어진 키패드에서 이웃을 찾으세요.
  anyKeyFollows:
    name:
      en: Any digit may follow, even one that is not a neighbour
      ko: 이웃하지 않은 숫자로도 이음
    fix:
      en: The next key is at most one row and one column away.
      ko: 다음 키는 행과 열의 차이가 모두 1 이하여야 해요.
  rowsWrap:
    name:
      en: A step off one side comes back in on the other
      ko: 한쪽 끝을 벗어나면 반대쪽 끝으로 이어짐
    fix:
      en: The end of one row is not next to the start of another. Check the row and the column, not only the index.
      ko: 한 줄의 끝과 다른 줄의 처음은 이웃이 아니에요. 인덱스만 보지 말고 행과 열의 범위를 각각 검사하세요.

texts:
  size:
    en: "a total of {size}"
    ko: "total = {size}"
  listed:
    en: "The patterns by first digit, {count} in all:"
    ko: "첫 숫자별 패턴, 모두 {count}개:"
  counted:
    en: "How many start on each digit, {count} in all:"
    ko: "첫 숫자별 패턴의 개수, 모두 {count}개:"
  none:
    en: No pattern adds up to this total.
    ko: 합이 total인 패턴이 없어요.
  caption:
    en: "The patterns that add up to {total}. Each runs from the outlined key to the filled one, and ×2 counts its reverse too."
    ko: "합이 {total}인 패턴이에요. 테두리가 있는 키에서 시작해 색칠한 키에서 끝나고, ×2는 반대 순서까지 센다는 뜻이에요."
  firstOnly:
    en: Only the first {count} are drawn.
    ko: 처음 {count}개만 그렸어요.
  altText:
    en: "A keypad for each pattern: {patterns}."
    ko: "패턴마다 하나씩 그린 키패드예요: {patterns}."
  around:
    en: "`around`: the digits’ indexes in 8 directions. `beside`: in 4. `discard` removes from a set."
    ko: "`around`는 8방향, `beside`는 4방향 숫자의 인덱스. `discard`는 집합에서 빼기."
  path:
    en: "`path`: the digits so far, as text. `sum_of`: their sum. `near`: a key’s neighbours. `PHONE`: the usual keypad."
    ko: "`path`: 지금까지 이은 숫자. `sum_of`: 그 합. `near`: 이웃한 숫자. `PHONE`: 원래 키패드."

listings:
  marks:
    function: dfs
    notes: [around]
    wrongLines:
      "count = 1 if left == 0 else 0":
        upToTotal: count = 1 if left >= 0 else 0
      "for to in around(pad, at):":
        noDiagonals: "for to in beside(pad, at):"
      "if to not in used:":
        reusesKeys: "if to not in {at}:"
      "used.discard(at)":
        neverUnmarks: used.add(at)
  paths:
    function: grow
    notes: [path]
    wrongLines:
      "so_far = sum_of(path)":
        firstNotAdded: so_far = sum_of(path[1:])
      "if so_far == total:":
        upToTotal: "if so_far <= total:"
      "count += 1":
        stopsAtTotal: return 1
      "for key in near(pad, last):":
        usualKeypad: "for key in near(PHONE, last):"
      "if key not in path:":
        reusesKeys: "if key not in last:"
        avoidsLastOnly: "if key not in path[-2:]:"

hints:
  idea:
    en: Grow a pattern one key at a time, with a function that calls itself for each unused neighbour. Mark a key while it is in the pattern, and unmark it on the way back. Turn back once the sum is over the total.
    ko: 아직 안 쓴 이웃마다 자기 자신을 호출하는 함수로, 패턴을 한 키씩 늘려 가요. 키가 패턴에 들어 있는 동안만 방문 표시를 하고, 돌아올 때 지워요. 합이 total을 넘으면 바로 돌아와요.
  plan:
    en: |-
      1. List a key's neighbours: the digits at most one row and one column away. Index i is in row i ÷ 3, rounded down, and column i % 3.
      2. Write `dfs(at, left)`. Take the key's digit off `left`, and return 0 if that is below 0.
      3. Start a count at 1 if `left` is 0, or else at 0. Go on either way.
      4. Mark the key, add `dfs` of each unmarked neighbour, unmark the key, and return the count.
      5. Add up `dfs(at, total)` for all ten digits.
    ko: |-
      1. 키의 이웃을 구해요. 행과 열의 차이가 모두 1 이하인 다른 숫자예요. 인덱스를 3으로 나눈 몫이 행, 나머지가 열이에요.
      2. `dfs(at, left)`를 만들어요. `left`에서 이 키의 숫자를 빼고, 음수가 되면 0을 반환해요.
      3. `left`가 0이면 개수를 1에서, 아니면 0에서 시작해요. 어느 쪽이든 탐색은 계속해요.
      4. 키에 표시하고, 표시 없는 이웃마다 `dfs`의 결과를 더한 뒤, 표시를 지우고 개수를 반환해요.
      5. 숫자 10개에서 각각 `dfs(at, total)`을 구해 모두 더해요.

solution:
  comments:
    The indexes in pad of the digits around the key at index at.: at번 키를 둘러싼 숫자들이 pad의 몇 번 인덱스에 있는지 구해요.
    If (r, c) is inside, is another key and holds a digit, add its index to found.: (r, c)가 키패드 안이고, 자기 자신이 아니고, 숫자이면 그 인덱스를 found에 넣어요.
    Counts the ways to finish a pattern that steps onto at, with left still to make.: 남은 합이 left일 때, at번 키를 이어서 패턴을 완성하는 방법의 수를 구해요.
    Take this key's digit off left. If left is then below 0, return 0.: left에서 이 키의 숫자를 빼요. 음수가 되면 0을 반환해요.
    Go on even if the total is reached, since a 0 may follow.: 뒤에 0이 올 수 있으니, 합을 채웠어도 계속 탐색해요.
    Mark this key, add dfs of each unmarked neighbour to count, and unmark it.: 이 키에 방문 표시를 하고, 표시 없는 이웃마다 dfs의 결과를 count에 더한 뒤, 표시를 지워요.
    If this key is a digit, add the patterns that start on it to count.: 이 키가 숫자이면, 여기서 시작하는 패턴의 수를 count에 더해요.
  about:
    en: "Backtracking: a DFS marks each key on the way in, unmarks it on the way out, and prunes a sum that is over the total. Time complexity: O(k!) at worst for k keys, so it suits only a small k. This keypad has 30,738 patterns in all."
    ko: DFS로 들어갈 때 표시하고 나올 때 지우며, 합이 total을 넘으면 가지치기하는 백트래킹이에요. 시간 복잡도는 키가 k개일 때 최악의 경우 O(k!)이라 k가 작을 때만 쓸 수 있어요. 이 키패드의 패턴은 모두 30,738개예요.

links:
  Programmers 87946: https://school.programmers.co.kr/learn/courses/30/lessons/87946
