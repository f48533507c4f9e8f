title:
  en: Heaps and Dijkstra
  ko: 힙과 다익스트라

puzzle: stiff
puzzleTitle:
  en: Stiff keys
  ko: 뻑뻑한 키

rule:
  en: One thumb starts on `*` and steps up, down, left or right to each digit in turn. Stepping onto any key costs its stiffness, 1 to 9, given row by row. Pressing is free.
  ko: 엄지 하나가 `*`에서 시작해 상하좌우로 움직이며 숫자를 차례로 눌러요. 어느 키든 밟을 때마다 그 키의 뻑뻑함(1~9, 윗줄부터 차례로)만큼 비용이 들어요. 누르기는 공짜예요.

ask:
  en: What is the least cost?
  ko: 최소 비용은 얼마일까요?

input:
  - en: the twelve stiffnesses
    ko: 키 12개의 뻑뻑함
  - en: 5,000 digits to type
    ko: 누를 숫자 5,000개

approaches:
  neverAway:
    name:
      en: Only the ways with the fewest steps are compared
      ko: 칸 수가 가장 적은 길끼리만 비교함
    fix:
      en: A longer way round a stiff key can cost less.
      ko: 돌아가는 길이 더 쌀 수도 있어요.
  cheapestNeighbour:
    name:
      en: Each step is the cheaper one towards the digit (vertical on a tie)
      ko: 목표에 가까워지는 이웃 중 싼 키만 고름(같으면 위아래 먼저)
    fix:
      en: A cheap step can lead to a dear one. Compare whole ways by their totals.
      ko: 싼 키 다음에 비싼 키가 나올 수 있어요. 길 전체의 합으로 비교하세요.
  firstArrival:
    name:
      en: The first way to reach a key is kept, as in BFS
      ko: BFS처럼 먼저 도착한 길을 그대로 씀
    fix:
      en: The first way has the fewest steps, not the least cost. Follow the cheapest way first.
      ko: 먼저 도착한 길은 칸 수가 적을 뿐이에요. 비용이 가장 적은 길부터 이어 가세요.
  dearestFirst:
    name:
      en: The dearest way is taken out first
      ko: 가장 비싼 길부터 꺼냄
    fix:
      en: Take the smallest cost first. In C++, `priority_queue` needs `greater` for that.
      ko: 비용이 가장 작은 것부터 꺼내세요. C++의 `priority_queue`에는 `greater`가 필요해요.
  byKey:
    name:
      en: Ways are taken out in the order of their keys, not their costs
      ko: 비용이 아니라 키의 위치 순서로 꺼냄
    fix:
      en: Pairs are compared by their first part, so put the cost first.
      ko: 쌍은 앞의 값부터 비교하니 비용을 앞에 두세요.
  paysForLeft:
    name:
      en: A step pays for the key that it leaves
      ko: 떠나는 키의 비용을 냄
    fix:
      en: Add the stiffness of the key that the thumb steps onto.
      ko: 새로 밟는 키의 뻑뻑함을 더하세요.
  countsSteps:
    name:
      en: Every step costs 1
      ko: 한 칸의 비용을 모두 1로 셈
    fix:
      en: Add the stiffness of the key that the thumb steps onto.
      ko: 새로 밟는 키의 뻑뻑함을 더하세요.
  lastStepOnly:
    name:
      en: Only the last step to each digit is paid for
      ko: 숫자마다 마지막 한 칸의 비용만 냄
    fix:
      en: Every key on the way counts. Add each step to the cost so far.
      ko: 지나가는 키에도 비용이 들어요. 지금까지의 비용에 더해 나가세요.
  characterCodes:
    name:
      en: A stiffness is read as its character code, so 1 costs 49
      ko: 뻑뻑함을 문자 코드로 읽어서 1이 49가 됨
    fix:
      en: Turn the character into a number. In Java and C++, subtract `'0'`.
      ko: 문자를 정수로 바꾸세요. Java와 C++에서는 `'0'`을 빼면 돼요.
  paysForStart:
    name:
      en: The key that the thumb sets out from is paid for too
      ko: 출발하는 키의 비용까지 냄
    fix:
      en: The thumb is on that key already, so a way starts at 0.
      ko: 엄지가 이미 그 키에 있으니 비용은 0에서 시작해요.
  startsAtOne:
    name:
      en: Every digit costs 1 too much
      ko: 숫자마다 비용을 1씩 더 셈
    fix:
      en: A way starts at 0, and pressing is free.
      ko: 비용은 0에서 시작하고, 누르기는 공짜예요.
  diagonalSteps:
    name:
      en: Diagonal steps are allowed
      ko: 대각선 이동을 허용함
    fix:
      en: "A key has at most four neighbours: up, down, left and right."
      ko: 이웃한 키는 상하좌우 최대 4개예요.
  avoidsCorners:
    name:
      en: The thumb never crosses the two bottom corners
      ko: 맨 아래 양쪽 구석의 키를 지나가지 않음
    fix:
      en: "`*` and `#` can be stepped on like any other key."
      ko: "`*`와 `#`도 다른 키처럼 밟고 지나갈 수 있어요."
  backToStar:
    name:
      en: Every digit is measured from the start
      ko: 숫자마다 처음 위치에서 다시 출발함
    fix:
      en: The thumb stays on the digit that it typed. The next way starts there.
      ko: 엄지는 방금 누른 숫자에 머물러요. 다음 길은 거기서 시작해요.
  startOnHash:
    name:
      en: The thumb starts at the bottom right
      ko: 엄지가 오른쪽 맨 아래에서 시작함
    fix:
      en: It starts on `*`, at the bottom left.
      ko: 시작 위치는 왼쪽 맨 아래의 `*`예요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  ways:
    en: "A cheapest way to each digit, step by step:"
    ko: 숫자마다 가장 싼 길과 한 칸씩의 비용이에요.
  settled:
    en: "Least costs, settled as far as the digit `[ ]`:"
    ko: "누를 숫자 `[ ]`까지 확정한 최소 비용:"
  detour:
    en: "The direct `{way}` would cost {cost}."
    ko: "곧장 가는 `{way}`의 비용: {cost}"
  caption:
    en: A key’s small number is its stiffness. The arrows are a cheapest way to each digit, and its cost is at the top right.
    ko: 키 옆의 작은 수는 뻑뻑함이에요. 화살표는 숫자마다 가장 싼 길이고, 오른쪽 위의 수가 그 비용이에요.
  altText:
    en: "A keypad for each digit, with a cheapest way to it: {ways}."
    ko: "숫자마다 가장 싼 길을 그린 키패드예요: {ways}."
  beside:
    en: "Keys are 0 to 11. `beside` gives a key’s neighbours, and `stiff` its stiffness."
    ko: "키 번호는 0~11이에요. `stiff`는 키별 뻑뻑함, `beside`는 이웃한 키예요."
  onward:
    en: "`onward` gives neighbours not yet done."
    ko: "`onward`는 `done`에 없는 이웃 키예요."
  pad:
    en: "`PAD` lists the keys."
    ko: "`PAD`는 키 12개예요."

listings:
  with-list:
    function: cheapest
    notes: [onward]
    wrongLines:
      "ways = [(0, start)]":
        startsAtOne: ways = [(1, start)]
      "cost, key = min(ways)":
        firstArrival: cost, key = ways[0]
        dearestFirst: cost, key = max(ways)
      "return cost":
        paysForStart: return cost + stiff[start]
      "new = cost + stiff[to]":
        paysForLeft: new = cost + stiff[key]
        lastStepOnly: new = stiff[to]
  with-heap:
    function: dijkstra
    notes: [pad, beside]
    wrongLines:
      "start = PAD.index(thumb)":
        backToStar: start = PAD.index("*")
      "heap = [(0, start)]":
        paysForStart: heap = [(stiff[start], start)]
        startsAtOne: heap = [(1, start)]
      "dist[key] = cost":
        startsAtOne: dist[key] = cost + 1
      "new = cost + stiff[to]":
        paysForLeft: new = cost + stiff[key]
        lastStepOnly: new = stiff[to]

hints:
  idea:
    en: Steps differ in cost, so BFS will not do. Swap its queue for a heap that gives back the cheapest way first, which is Dijkstra’s algorithm. Search once from each of the twelve keys, and every digit is then a lookup.
    ko: 칸마다 비용이 달라서 BFS로는 안 돼요. 큐를 가장 싼 길부터 나오는 힙으로 바꾸면 다익스트라 알고리즘이 돼요. 키 12개에서 한 번씩 탐색해 두면, 숫자마다 표만 보면 돼요.
  plan:
    en: |-
      1. Number the keys 0 to 11, row by row. For each, list its neighbours with their stiffnesses, as numbers.
      2. Write a search. Fill a table with -1, and push (0, start) onto a heap.
      3. Until the heap is empty, pop the cheapest (cost, key). Skip it unless that key is still -1.
      4. Write the cost in the table. For each neighbour, push (cost + its stiffness, neighbour).
      5. Run that from each key, and keep the twelve tables.
      6. Start the thumb on `*`. For each digit, add its cost in the table of the thumb's key, and move the thumb there.
    ko: |-
      1. 키에 윗줄부터 0~11번을 붙여요. 키마다 이웃과 그 이웃의 뻑뻑함(정수)을 리스트에 담아요.
      2. 탐색 함수를 만들어요. 표를 -1로 채우고, 힙에 (0, 출발점)을 넣어요.
      3. 힙이 빌 때까지 가장 싼 (비용, 키)를 꺼내요. 그 키가 -1이 아니면 건너뛰어요.
      4. 표에 비용을 적고, 이웃마다 (비용 + 이웃의 뻑뻑함, 이웃)을 넣어요.
      5. 키마다 한 번씩 탐색해서 표 12개를 저장해요.
      6. 엄지는 `*`에서 시작해요. 숫자마다 엄지가 있는 키의 표에서 비용을 찾아 더하고, 엄지를 그 숫자로 옮겨요.

solution:
  comments:
    Up, down, left and right, as changes of row and column.: 상, 하, 좌, 우로 갈 때 행과 열의 변화량이에요.
    JavaScript has no heap, so this is one. Each item is an array, with its cost first.: JavaScript에는 힙이 없어서 직접 만들어요. 원소는 비용이 맨 앞에 오는 배열이에요.
    The children of index i are 2i + 1 and 2i + 2, and neither is cheaper than it.: i번의 자식은 2i + 1번과 2i + 2번이고, 자식은 부모보다 싸지 않아요.
    Start at the end, and rise past every dearer parent.: 맨 끝에서 시작해, 부모가 더 비싼 동안 위로 올라가요.
    The last item starts at the top, and sinks for as long as its cheaper child beats it.: 마지막 원소를 맨 위에 놓고, 두 자식 중 싼 쪽보다 비싼 동안 아래로 내려요.
    The edges from one key, each as (to, price). A key's number is its index in PAD.: 한 키에서 나가는 간선을 (to, price)로 모아요. 키의 번호는 PAD에서의 인덱스예요.
    If (r, c) is on the keypad, add an edge to it, priced at its stiffness.: (r, c)가 키패드 안이면 그 키로 가는 간선을 추가해요. 비용은 그 키의 뻑뻑함이에요.
    The least cost from the start to each node. A node that is not settled has -1.: 출발점에서 각 노드까지의 최소 비용을 구해요. 확정되지 않은 노드는 -1이에요.
    Without greater, the largest would come out first.: greater가 없으면 가장 큰 값부터 나와요.
    Take the cheapest way out of the heap, as cost and node.: 힙에서 가장 싼 길을 꺼내 cost와 node에 담아요.
    Skip the node if it is settled. Otherwise settle it at this cost.: 이미 확정된 노드면 건너뛰고, 아니면 이 비용으로 확정해요.
    Push the way that goes on along this edge, with its total cost first.: 이 간선으로 이어 간 길을 힙에 넣어요. 비용의 합을 앞에 둬요.
    Search once from each key, and keep its table.: 키마다 한 번씩 탐색해서 비용 표를 저장해요.
    Add the digit's cost in the thumb's table to total, and move the thumb.: 엄지가 있는 키의 표에서 이 숫자까지의 비용을 찾아 total에 더하고, 엄지를 옮겨요.
  about:
    en: "Dijkstra’s algorithm from each key fills a table of least costs, and each digit is then one lookup. Time complexity: O(n) for n digits. One search takes O(E log E), in any graph of E edges."
    ko: 키마다 다익스트라를 한 번씩 돌려 최소 비용 표를 채우고, 그 뒤로는 숫자마다 표를 한 번만 봐요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요. 탐색 한 번은 간선이 E개인 그래프에서 O(E log E)예요.

links:
  Programmers 42626: https://school.programmers.co.kr/learn/courses/30/lessons/42626
  Programmers 12978: https://school.programmers.co.kr/learn/courses/30/lessons/12978
