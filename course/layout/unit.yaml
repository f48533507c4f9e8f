title:
  en: Lookup tables
  ko: 좌표 테이블

puzzle: shuffled
puzzleTitle:
  en: Shuffled keypad
  ko: 뒤섞인 키패드

rule:
  en: Thumbs L and R start on `*` and `#`, and stay where they press. The left column is L’s, the right R’s, the middle the nearer one’s (rows plus columns apart). Ties go to the main hand.
  ko: 왼손(L)은 `*`, 오른손(R)은 `#`에서 시작해 누른 키에 머물러요. 왼쪽 열은 L, 오른쪽 열은 R, 가운데 열은 가까운 엄지(행 차이 + 열 차이)가, 같으면 주로 쓰는 손이 눌러요.

ask:
  en: Which thumb presses each digit?
  ko: 각 숫자를 어느 엄지로 누를까요?

input:
  - en: the 12 keys, in rows of three
    ko: 키 12개(윗줄부터 3개씩)
  - en: the main hand
    ko: 주로 쓰는 손
  - en: 1,000 digits
    ko: 숫자 1,000개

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
  middleForLeft:
    name:
      en: Middle keys always go to L, and the left column to the nearer thumb
      ko: 가운데 열은 항상 L, 왼쪽 열은 가까운 엄지로 누름
    fix:
      en: Columns are counted from 0, so the left one is 0 and the middle one 1.
      ko: 열은 0부터 세요. 왼쪽 열이 0, 가운데 열이 1이에요.
  rightMeasured:
    name:
      en: The right column goes to the nearer thumb, not always to R
      ko: 오른쪽 열도 가까운 엄지로 누름
    fix:
      en: Columns are counted from 0, so the right one is 2. It is always R’s.
      ko: 열은 0부터 세니까 오른쪽 열은 2예요. 이 열은 항상 R이 눌러요.
  fartherThumb:
    name:
      en: A middle key goes to the farther thumb
      ko: 가운데 열을 더 먼 엄지로 누름
    fix:
      en: The smaller distance wins. In code, turn the comparison round.
      ko: 거리가 더 짧은 엄지가 눌러요. 코드라면 부등호 방향을 바꾸세요.
  onlyLeftMoves:
    name:
      en: The left thumb is moved to every key, whichever thumb pressed it
      ko: 어느 엄지로 누르든 왼손 위치만 갱신함
    fix:
      en: Move the thumb that pressed, and leave the other where it is.
      ko: 키를 누른 엄지만 옮기고, 다른 엄지는 그대로 두세요.
  onlyRightMoves:
    name:
      en: The right thumb is moved to every key, whichever thumb pressed it
      ko: 어느 엄지로 누르든 오른손 위치만 갱신함
    fix:
      en: Move the thumb that pressed, and leave the other where it is.
      ko: 키를 누른 엄지만 옮기고, 다른 엄지는 그대로 두세요.

texts:
  size:
    en: "{size} digits"
    ko: "숫자 {size}개"
  place:
    en: "Here {key} is in row {row}, column {column}, counted from 0."
    ko: "이 키패드에서 {key}의 위치는 0부터 세어 {row}행 {column}열이에요."
  table:
    en: "`places_on`: key → (row, column). `PHONE`: the usual keypad."
    ko: "`places_on`: 키 → (행, 열). `PHONE`: 원래 키패드."
  pick:
    en: "`pick`: the thumb, with ties to L if `lefty`."
    ko: "`pick`: 누를 엄지(`lefty`면 같은 거리일 때 L)."
  onlyPlaces:
    en: "`key` and the thumbs in `at` are (row, column), from 0. `distance`: rows plus columns apart."
    ko: "`key`와 `at`의 엄지는 0부터 세는 (행, 열). `distance`: 행 차이 + 열 차이."
  # No listing has these four notes now, but stored questions still name them.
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
    function: solution
    notes: [table, pick]
    wrongLines:
      "place = places_on(pad)":
        usualKeypad: place = places_on(PHONE)
      'lefty = hand == "left"':
        tieOtherHand: lefty = hand != "left"
        tieAlwaysRight: lefty = hand == "Left"
      "thumb = pick(key, at, lefty)":
        tieAlwaysLeft: thumb = pick(key, at, hand)
      "at[thumb] = key":
        onlyLeftMoves: at["L"] = key
        onlyRightMoves: at["R"] = key
  by-row-and-column:
    function: goes_left
    notes: [onlyPlaces]
    wrongLines:
      "if col == 0:":
        middleForLeft: "if col == 1:"
      "if col == 2:":
        rightMeasured: "if col == 3:"
      'return hand == "left"':
        tieOtherHand: return hand == "right"
        tieAlwaysRight: return hand == "L"
      "return left < right":
        fartherThumb: return right < left

hints:
  idea:
    en: The rule needs to know only where a key is, never which digit it shows. So read `pad` once into a table from each key to its row and column. After that, work with places alone.
    ko: 규칙에 필요한 것은 키의 위치뿐이고, 어떤 숫자인지는 상관없어요. 그러니 `pad`를 한 번 읽어서 키 → (행, 열) 표를 만드세요. 그다음부터는 위치만 다루면 돼요.
  plan:
    en: |-
      1. Build the table. Counting from 0, key i of `pad` has row i ÷ 3, rounded down, and the remainder for its column.
      2. Start the thumbs at the places of `*` and `#`.
      3. Turn each number into a character, and look up its place.
      4. Column 0 is L’s and column 2 is R’s. In column 1, take the nearer thumb, or on a tie the main hand.
      5. Add that thumb’s letter to the answer, and move the thumb there.
    ko: |-
      1. 표를 만들어요. 0부터 세어 `pad`의 i번 키는 i를 3으로 나눈 몫이 행, 나머지가 열이에요.
      2. 두 엄지를 `*`와 `#`의 위치에 놓아요.
      3. 숫자를 하나씩 문자로 바꿔 표에서 위치를 찾아요.
      4. 0열은 L, 2열은 R이에요. 1열은 더 가까운 엄지가, 거리가 같으면 주로 쓰는 손이 눌러요.
      5. 그 엄지의 글자를 답에 붙이고, 엄지를 그 위치로 옮겨요.

solution:
  comments:
    "The table from each key to its place: a row and a column, both counted from 0.": 키마다 위치(행, 열)를 적은 표를 만들어요. 행과 열은 0부터 세요.
    Store the key's row and column in place. Each row has three keys.: 이 키의 행과 열을 place에 저장해요. 한 행에 키가 3개씩 있어요.
    Return the rows apart plus the columns apart.: 행 차이와 열 차이의 합을 반환해요.
    Whether the left thumb presses. It sees only places, so it fits every keypad.: 왼손으로 누를지 판단해요. 위치만 보니까 어떤 키패드에도 쓸 수 있어요.
    Return true for the left column, and false for the right one.: 왼쪽 열이면 참을, 오른쪽 열이면 거짓을 반환해요.
    Return whether left is nearer or, on a tie, whether hand is "left".: 왼손이 더 가까운지를, 거리가 같으면 hand가 "left"인지를 반환해요.
    The table's keys are characters, so turn the number into one.: 표의 키는 문자라서 숫자를 문자로 바꿔 찾아요.
    Choose the thumb, add L or R to letters, and move that thumb to target.: 엄지를 골라 letters에 L이나 R을 붙이고, 그 엄지를 target으로 옮겨요.
  about:
    en: "A lookup table, built once, gives each key’s row and column, and the rule sees only those. Time complexity: O(n) for n digits."
    ko: 키마다 (행, 열)을 적은 좌표 테이블을 한 번 만들고, 규칙은 좌표만 봐요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요.

links:
  Programmers 160586: https://school.programmers.co.kr/learn/courses/30/lessons/160586
