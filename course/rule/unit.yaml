title:
  en: Simulation
  ko: 시뮬레이션

kinds: [string, next, missing, hand, solve, break, line, program]

puzzle: usual
puzzleTitle:
  en: Two thumbs
  ko: 키패드 누르기

rule:
  en: The left thumb (L) starts on `*`, the right (R) on `#`, and each stays where it last pressed. The left column is L’s, the right R’s. A middle key goes to the nearer thumb (rows apart plus columns apart), or on a tie to the main hand.
  ko: 왼손(L)은 `*`, 오른손(R)은 `#`에서 시작하고, 누른 키 위에 머물러요. 왼쪽 열은 L, 오른쪽 열은 R이 눌러요. 가운데 열은 더 가까운 엄지(행 차이 + 열 차이)가, 거리가 같으면 주로 쓰는 손이 눌러요.

ask:
  en: Which thumb presses each digit?
  ko: 각 숫자를 어느 엄지로 누를까요?

input:
  - en: the hand
    ko: 주로 쓰는 손
  - en: 1,000 digits
    ko: 숫자 1,000개

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  loopHelpers:
    en: "`side` and `nearer` choose L or R."
    ko: "`side`: 1, 4, 7만 L, 나머지는 R. `nearer`: 가까운 엄지, 같으면 `tie`."
  middleHelpers:
    en: "`at`: each thumb’s key. `ROW`, `COL`: a key’s place. `main`: the main hand."
    ko: "`at`: 각 엄지의 키. `ROW`, `COL`: 키의 행과 열. `main`: 주로 쓰는 손."
  # No listing has these notes now, but stored questions still name them.
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."
  sign:
    en: "`d<0` picks L."
    ko: "`d<0`이면 왼손."
  firstOfEquals:
    en: On a tie, `min` keeps the first.
    ko: "`min`은 같으면 앞을 골라요."

listings:
  whole-loop:
    notes: [loopHelpers]
    wrongLines:
      'at = {"L": "*", "R": "#"}':
        startOn46: 'at = {"L": 4, "R": 6}'
        startOn79: 'at = {"L": 7, "R": 9}'
        startOnZero: 'at = {"L": 0, "R": 0}'
      'tie = "R"':
        tieAlwaysLeft: tie = "L"
      'if hand == "left":':
        tieOtherHand: 'if hand == "right":'
      "if key in [2, 5, 8, 0]:":
        zeroGoesRight: "if key in [2, 5, 8]:"
  middle-key:
    function: middle_thumb
    notes: [middleHelpers]
    wrongLines:
      "cols = COL[start] - COL[key]":
        rowsOnly: cols = ROW[start] - ROW[key]
      "dist = abs(rows) + abs(cols)":
        misplacedBracket: dist = abs(rows + abs(cols))
        euclidean: dist = rows**2 + cols**2
        noAbs: dist = rows + cols
      'if far["L"] < far["R"]:':
        tieAlwaysLeft: 'if far["L"] <= far["R"]:'
      'if far["L"] > far["R"]:':
        tieAlwaysRight: 'if far["L"] >= far["R"]:'

hints:
  idea:
    en: Do in a loop what you did by hand. All that you need to remember between digits is where the two thumbs are. Keep each place as a row and a column, so that you can work out a distance.
    ko: 손으로 하던 일을 반복문으로 옮기면 돼요. 다음 숫자로 넘어갈 때 기억할 것은 두 엄지의 위치뿐이에요. 위치를 (행, 열)로 저장하면 거리를 계산할 수 있어요.
  plan:
    en: |-
      1. Put each digit’s row and column in a dictionary (a map). 0 is at (3, 1).
      2. Start the left thumb at (3, 0), the right at (3, 2), and the answer empty.
      3. For each digit, choose a thumb: L for 1, 4, 7, and R for 3, 6, 9. For the others, take the nearer thumb, or on a tie the main hand.
      4. Add its letter to the answer, and move that thumb to the digit’s place.
      5. After the last digit, return the answer.
    ko: |-
      1. 숫자마다 (행, 열)을 딕셔너리(맵)에 적어 두세요. 0은 (3, 1)이에요.
      2. 왼손은 (3, 0), 오른손은 (3, 2), 답은 빈 문자열로 시작하세요.
      3. 숫자마다 엄지를 고르세요. 1, 4, 7은 L이고 3, 6, 9는 R이에요. 나머지는 더 가까운 엄지, 거리가 같으면 주로 쓰는 손이에요.
      4. 그 글자를 답에 붙이고, 그 엄지를 누른 숫자의 위치로 옮기세요.
      5. 마지막 숫자까지 끝나면 답을 반환하세요.

solution:
  comments:
    "Each digit's place: its row, then its column, counted from 0 at the top left.": 각 숫자의 위치(행, 열)예요. 왼쪽 위에서 0부터 세요.
    "The steps between the places a and b. a[0] is a row, and a[1] is a column.": 위치 a와 b 사이의 거리예요. a[0]은 행, a[1]은 열이에요.
    "Return the gap in rows plus the gap in columns. A gap is never negative.": 행 차이와 열 차이의 절댓값을 더해서 반환해요.
    "Which thumb presses the key, L or R. left and right are the thumbs' places.": key를 누를 엄지(L 또는 R)를 골라요. left와 right는 두 엄지의 위치예요.
    "Return L if the key is 1, 4 or 7, and R if it is 3, 6 or 9.": key가 1, 4, 7이면 L을, 3, 6, 9면 R을 반환해요.
    "Return the thumb with fewer steps, if one has fewer.": 거리가 더 짧은 엄지가 있으면 그 엄지를 반환해요.
    'It is a tie. Return L if hand is "left", and otherwise R.': 거리가 같은 경우예요. hand가 "left"면 L을, 아니면 R을 반환해요.
    "The thumbs start on * and #.": "두 엄지는 *와 #에서 시작해요."
    "Add thumb to answer. Then set left or right to the key's place.": answer에 thumb을 붙이고, left나 right를 key의 위치로 바꿔요.
  about:
    en: "A simulation: keep both thumbs’ rows and columns, and follow the rule digit by digit. Each digit takes the same few steps, so the time complexity is O(n) for n digits."
    ko: 두 엄지의 (행, 열)을 기억하면서 규칙을 그대로 따라가는 시뮬레이션이에요. 숫자 하나에 드는 계산이 일정해서, 숫자가 n개일 때 시간 복잡도는 O(n)이에요.

links:
  Programmers 67256: https://school.programmers.co.kr/learn/courses/30/lessons/67256
