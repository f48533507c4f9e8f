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
  - en: the broken digits
    ko: 고장 난 숫자
  - en: 5,000 digits to type, all within reach
    ko: 누를 숫자 5,000개(모두 도달 가능)

approaches:
  manhattan:
    name:
      en: Manhattan distance, as if no key were broken
      ko: 고장 난 키를 무시하고 맨해튼 거리로 계산함
    fix:
      en: A formula cannot see what is in the way. A BFS goes round it.
      ko: 공식은 장애물을 보지 못해요. BFS는 돌아가는 길을 찾아 줘요.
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
  walls:
    en: "`seen` grows by one ring at a time. A space in `PAD` is a wall."
    ko: "`seen`은 한 겹씩 넓어져요. `PAD`의 공백은 벽이에요."
  neighbours:
    en: "`M` has the rows, then the columns, so neighbours stand side by side in it."
    ko: "`M`은 가로줄과 세로줄을 이어 쓴 것이라, 이웃한 키는 `M`에서도 붙어 있어요."

listings:
  rings:
    notes: [walls]
    wrongLines:
      "GO = (-4, -1, 1, 4)":
        diagonalSteps: GO = (-5,-4,-3,-1, 1,3,4,5)
      'wall = set(" " + broken)':
        manhattan: wall = set(" ")
      "seen, total = {12}, 0":
        startOnHash: seen, total = {14}, 0
      "seen = {k}":
        backToStar: seen = {PAD.find("*")}
  queue:
    notes: [neighbours]
    wrongLines:
      'ok = set(M) - {" ", *broken}':
        manhattan: ok = set(M) - {" "}
      'at, n = "*", 0':
        startOnHash: at, n = "#", 0
      "dist, queue = {at: 0}, [at]":
        countsKeys: "dist, queue = {at: 1}, [at]"
      "at, n = k, n + dist[k]":
        backToStar: at, n = "*", n + dist[k]

hints:
  idea:
    en: TODO
    ko: TODO
  plan:
    en: TODO
    ko: TODO

solution:
  comments:
    Up, down, left and right, as changes of row and column.: 상, 하, 좌, 우로 갈 때 행과 열의 변화량이에요.
    The fewest steps from one key to each key that it can reach.: 한 키에서 갈 수 있는 모든 키까지의 최단 거리를 구해요.
    Put the start in the queue, at distance 0.: 출발점의 거리를 0으로 적고 큐에 넣어요.
    Take a place from the front of the queue.: 큐의 맨 앞에서 위치를 하나 꺼내요.
    Skip it if it is off the keypad, broken, or has a distance already.: 키패드 밖이거나, 고장 났거나, 이미 거리를 적은 키는 건너뛰어요.
    It is one step further. Add it at the back of the queue.: 거리는 한 칸 더 멀어요. 큐의 맨 뒤에 넣어요.
    Search once from each key. Then each digit is one lookup.: 키마다 한 번씩만 탐색해 두면, 숫자마다 표를 한 번만 보면 돼요.
    Add the steps to this digit, and leave the thumb there.: 이 숫자까지의 거리를 더하고, 엄지를 그 자리에 둬요.
  about:
    en: "One BFS from each working key fills the table `D`. Time complexity: O(n) for n digits, as each is then one lookup."
    ko: 멀쩡한 키마다 BFS를 한 번씩 해서 거리 표 `D`를 채워요. 그 뒤로는 표만 보면 되니 시간 복잡도는 숫자가 n개일 때 O(n)이에요.

links:
  Programmers 1844: https://school.programmers.co.kr/learn/courses/30/lessons/1844
