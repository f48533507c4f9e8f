title:
  en: Lookup tables
  ko: 좌표 테이블

puzzle: shuffled
puzzleTitle:
  en: Shuffled keypad
  ko: 뒤섞인 키패드

rule:
  en: The digits have moved. The left thumb (L) starts on `*`, the right (R) on `#`, and each stays where it last pressed. The left column is L’s, the right R’s. A middle key goes to the nearer thumb (rows apart plus columns apart), or on a tie to the main hand.
  ko: 숫자 배치가 바뀌었어요. 왼손(L)은 `*`, 오른손(R)은 `#`에서 시작하고, 누른 키 위에 머물러요. 왼쪽 열은 L, 오른쪽 열은 R이 눌러요. 가운데 열은 더 가까운 엄지(행 차이 + 열 차이)가, 거리가 같으면 주로 쓰는 손이 눌러요.

ask:
  en: Which thumb presses each digit?
  ko: 각 숫자를 어느 엄지로 누를까요?

input:
  - en: the 12 keys, row by row, three to a row
    ko: 키 12개(윗줄부터 한 줄에 3개씩)
  - en: the main hand, `left` or `right`
    ko: 주로 쓰는 손(`left` 또는 `right`)
  - en: 1,000 digits to type
    ko: 누를 숫자 1,000개

approaches:
  usualKeypad:
    name:
      en: The usual keypad is used, not the one given
      ko: 주어진 배치 대신 원래 키패드를 사용함
    fix:
      en: Look each key up on the given keypad. Arithmetic on its number finds its usual place.
      ko: 키의 위치는 주어진 키패드에서 찾으세요. 숫자로 계산하면 원래 위치가 나와요.
  usualDistances:
    name:
      en: Columns come from this keypad, but distances from the usual one
      ko: 열은 이 키패드로 보지만 거리는 원래 키패드로 계산함
    fix:
      en: Build a table from key to (row, column), and measure every distance with it.
      ko: 키 → (행, 열) 좌표 표를 만들고, 거리는 모두 그 표로 계산하세요.
  usualSides:
    name:
      en: As usual, 1 4 7 go to L, 3 6 9 to R, and the rest to the nearer thumb
      ko: 원래처럼 1 4 7은 L, 3 6 9는 R, 나머지는 가까운 엄지로 누름
    fix:
      en: A key’s column on this keypad decides its thumb, whatever its number.
      ko: 어느 엄지로 누를지는 숫자가 아니라 이 키패드에서의 열로 정해져요.
  middleStays:
    name:
      en: The thumb is not moved after a middle key
      ko: 가운데 열을 누른 뒤 엄지 위치를 갱신하지 않음
    fix:
      en: Store the thumb’s new place after every press.
      ko: 어느 키를 누르든 엄지의 새 위치를 저장하세요.
  sideStays:
    name:
      en: The thumb is not moved after a side key
      ko: 양옆 열을 누른 뒤 엄지 위치를 갱신하지 않음
    fix:
      en: Store the thumb’s new place after every press.
      ko: 어느 키를 누르든 엄지의 새 위치를 저장하세요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  places:
    en: Places are 0–11, row by row.
    ko: "칸 번호: 윗줄부터 0~11."
  sign:
    en: "`d<0` picks L."
    ko: "`d<0`이면 왼손."
  digitText:
    en: '`chr(48)` is "0".'
    ko: '`chr(48)`은 "0".'
  firstOfEquals:
    en: On a tie, `min` keeps the first.
    ko: "`min`은 같으면 앞을 골라요."

listings:
  by-place:
    notes: [places, sign]
    wrongLines:
      "y, x = a//3 - b//3, a%3 - b%3":
        rowsOnly: y, x = a//3 - b//3, a%3 - a%3
      "k = pad.find(str(key))":
        usualKeypad: k = (key or 11) - 1
      "col = k % 3":
        usualSides: col = ((key or 2) - 1) % 3
      'if hand == "left": d -= 0.5':
        tieOtherHand: 'if hand != "left": d -= 0.5'
        tieAlwaysRight: 'if hand == "left": d += 0.5'
  by-row-and-column:
    notes: [digitText, firstOfEquals]
    wrongLines:
      "i = pad.find(chr(48 + key))":
        usualKeypad: i = key - 1 if key else 10
      "return abs(r-y)+abs(c-x)":
        rowsOnly: return abs(r-y)
      't = min(me + "LR", key=far)':
        tieAlwaysLeft: t = min("LR" + me, key=far)
        tieAlwaysRight: t = min("RL" + me, key=far)
      "at[t] = (y, x)":
        middleStays: "if x != 1: at[t] = (y, x)"
        sideStays: "if x == 1: at[t] = (y, x)"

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
    en: "`pos` is the table from each key to its row and column. Time complexity: O(n) for n digits."
    ko: "`pos`가 키마다 (행, 열)을 적어 둔 좌표 테이블이에요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요."

links:
  Programmers 160586: https://school.programmers.co.kr/learn/courses/30/lessons/160586
