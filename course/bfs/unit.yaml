title:
  en: BFS
  ko: BFS

puzzle: broken
puzzleTitle:
  en: Broken keys
  ko: 고장 난 키

rule:
  en: One thumb starts on `*` and walks to each digit in turn. A step is one key up, down, left or right. It may cross `*` and `#`, but never step on a broken key. Pressing takes no step.
  ko: 엄지 하나가 `*`에서 시작해 숫자를 차례로 눌러요. 상하좌우로 한 칸씩 움직이고, `*`와 `#`은 지나갈 수 있지만 고장 난 키는 지나갈 수 없어요. 누르는 동작은 세지 않아요.

ask:
  en: How few steps can type the digits?
  ko: 최소 몇 칸을 움직여야 할까요?

input:
  - en: the broken keys (58 is 5 and 8)
    ko: 고장 난 키(58은 5와 8)
  - en: 5,000 digits to type, all within reach
    ko: 누를 숫자 5,000개(모두 도달 가능)

approaches:
  manhattan:
    name:
      en: The thumb steps on broken keys as if they worked
      ko: 고장 난 키도 멀쩡한 키처럼 밟고 지나감
    fix:
      en: A broken key is a wall. Find the way with a BFS that never steps on one.
      ko: 고장 난 키는 벽이에요. 그 키를 밟지 않는 BFS로 길을 찾으세요.
  countsKeys:
    name:
      en: The keys on the way are counted, not the steps
      ko: 움직인 칸 수 대신 지나간 키의 개수를 셈
    fix:
      en: The key that the thumb starts from is at distance 0, not 1.
      ko: 출발하는 키의 거리는 1이 아니라 0이에요.
  diagonalSteps:
    name:
      en: Diagonal steps are allowed
      ko: 대각선 이동을 허용함
    fix:
      en: "A key has at most four neighbours: up, down, left and right."
      ko: 이웃한 키는 상하좌우 최대 4개예요.
  backToStar:
    name:
      en: Every digit is measured from the start
      ko: 숫자마다 처음 위치에서 다시 출발함
    fix:
      en: The thumb stays on the digit that it typed. Start the next search there.
      ko: 엄지는 방금 누른 숫자에 머물러요. 다음 탐색은 거기서 시작하세요.
  startOnHash:
    name:
      en: The thumb starts at the bottom right
      ko: 엄지가 오른쪽 맨 아래에서 시작함
    fix:
      en: It starts on `*`, at the bottom left.
      ko: 시작 위치는 왼쪽 맨 아래의 `*`예요.
  stackForQueue:
    name:
      en: The search goes deep first, as with a stack in place of the queue
      ko: 큐 대신 스택을 쓴 것처럼 깊이부터 탐색함
    fix:
      en: A stack or recursion can reach a key the long way first. Use a queue, and take the key that has waited longest.
      ko: 스택이나 재귀는 먼 길로 먼저 도착할 수 있어요. 큐를 써서 가장 먼저 넣은 키부터 꺼내세요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  rings:
    en: "A BFS spreads from the thumb in rings: 0, then 1, then 2. `x` is broken, and `[ ]` is the next digit."
    ko: BFS는 엄지 위치에서 0, 1, 2칸 순서로 퍼져 나가요. `x`는 고장 난 키, `[ ]`는 다음에 누를 숫자예요.
  caption:
    en: "One search for each digit. A key’s small number is its ring: the steps to it from the thumb. The arrows are a shortest way round the black, broken keys."
    ko: 숫자마다 한 번씩 탐색해요. 키 옆의 작은 수는 엄지에서 그 키까지의 거리이고, 화살표는 고장 난 키(검은색)를 피해 가는 최단 경로예요.
  altText:
    en: "A keypad for each digit, with a shortest way to it: {ways}."
    ko: "숫자마다 최단 경로를 그린 키패드예요: {ways}."
  places:
    en: "`solution(broken, digits)` sums `steps`. `place`, `places`: (row, col). `beside`: neighbours."
    ko: "`solution(broken, digits)`는 `steps`의 합, `place`와 `places`는 키의 (행, 열), `beside`는 이웃 위치예요."
  around:
    en: "`around` gives the set of keys one step from any key of a ring, broken or not."
    ko: "`around`는 고장 여부와 상관없이 한 겹에 이웃한 키의 집합을 돌려줘요."
  # No listing uses these two, but stored questions still name them.
  walls:
    en: "`seen` grows by one ring at a time. A space in `PAD` is a wall."
    ko: "`seen`은 한 겹씩 넓어져요. `PAD`의 공백은 벽이에요."
  neighbours:
    en: "`M` has the rows, then the columns, so neighbours stand side by side in it."
    ko: "`M`은 가로줄과 세로줄을 이어 쓴 것이라, 이웃한 키는 `M`에서도 붙어 있어요."

listings:
  rings:
    function: solution
    notes: [around]
    wrongLines:
      'thumb, total = "*", 0':
        startOnHash: 'thumb, total = "#", 0'
      "seen = set(broken)":
        manhattan: seen = set(thumb)
      "steps = 0":
        countsKeys: steps = 1
      "thumb = digit":
        backToStar: thumb = "*"
  queue:
    function: steps
    notes: [places]
    wrongLines:
      "walls = places(broken)":
        manhattan: walls = set(broken)
      "start = place(thumb)":
        backToStar: start = place("*")
      "dist = {start: 0}":
        countsKeys: "dist = {start: 1}"
      "return dist[place(digit)]":
        countsKeys: return dist[place(digit)] + 1

hints:
  idea:
    en: The keypad is a small maze, and the broken keys are its walls. One BFS gives the fewest steps from one key to all the others. Search once from each working key, and every digit is then a lookup.
    ko: 키패드는 작은 미로이고, 고장 난 키는 벽이에요. BFS를 한 번 돌리면 한 키에서 나머지 모든 키까지의 최단 거리가 나와요. 멀쩡한 키마다 한 번씩 탐색해 두면, 숫자마다 표만 보면 돼요.
  plan:
    en: |-
      1. Write a BFS. Fill a 4 × 3 table with -1, give the start 0, and put the start in a queue.
      2. Until the queue is empty, take its front place and try the four directions.
      3. If the new place is on the keypad, not broken and still -1, give it one step more and add it at the back.
      4. Run that from each working key. Keep the key's table, and its row and column.
      5. Start the thumb on `*`. For each digit, add its distance in the table of the thumb's key, and move the thumb there.
    ko: |-
      1. BFS를 만들어요. 4 × 3 표를 -1로 채우고, 출발점에 0을 적은 뒤 큐에 넣어요.
      2. 큐가 빌 때까지 맨 앞의 위치를 꺼내 네 방향을 살펴요.
      3. 새 위치가 키패드 안이고, 고장 나지 않았고, 아직 -1이면 1 큰 거리를 적고 큐의 맨 뒤에 넣어요.
      4. 멀쩡한 키마다 BFS를 돌려서, 거리 표와 그 키의 행과 열을 저장해요.
      5. 엄지는 `*`에서 시작해요. 숫자마다 엄지가 있는 키의 표에서 거리를 찾아 더하고, 엄지를 그 숫자로 옮겨요.

solution:
  comments:
    Up, down, left and right, as changes of row and column.: 상, 하, 좌, 우로 갈 때 행과 열의 변화량이에요.
    Return whether (row, col) is on the keypad, and its key is not broken.: (row, col)이 키패드 안이고, 그 키가 고장 나지 않았는지를 반환해요.
    The fewest steps from the start to each place. A place that is not visited has -1.: 출발점에서 각 위치까지의 최단 거리를 구해요. 방문하지 않은 곳은 -1이에요.
    Give the start the distance 0, and put it in the queue.: 출발점의 거리를 0으로 적고 큐에 넣어요.
    Take a place from the front of the queue, as row and col.: 큐의 맨 앞에서 위치를 하나 꺼내 row와 col에 담아요.
    If (r, c) is open and still -1, give it one step more, and queue it.: (r, c)가 갈 수 있는 곳이고 아직 -1이면, 1 큰 거리를 적고 큐에 넣어요.
    Search once from each working key. Keep its table, and its row and column.: 멀쩡한 키마다 한 번씩 탐색해서, 거리 표와 그 키의 행과 열을 저장해요.
    Add the digit's distance in the thumb's table to total, and move the thumb.: 엄지가 있는 키의 표에서 이 숫자까지의 거리를 찾아 total에 더하고, 엄지를 옮겨요.
  about:
    en: "One BFS from each working key fills a table of distances, and each digit is then one lookup. Time complexity: O(n) for n digits. One BFS takes O(rows × columns), in a maze of any size. Programmers 1844 counts cells, not steps, so there the start is 1."
    ko: 멀쩡한 키마다 BFS를 한 번씩 돌려 거리 표를 채우고, 그 뒤로는 숫자마다 표를 한 번만 봐요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요. BFS 한 번은 어떤 크기의 미로에서든 O(행 × 열)이에요. 프로그래머스 1844는 출발 칸도 세니까 출발점에 0 대신 1을 적으세요.

links:
  Programmers 1844: https://school.programmers.co.kr/learn/courses/30/lessons/1844
