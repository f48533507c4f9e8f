title:
  en: Stack
  ko: 스택

puzzle: cursor
puzzleTitle:
  en: Cursor keys
  ko: 커서 키

rule:
  en: The display starts empty. A digit goes in just before the cursor. `<` and `>` move the cursor one place, if they can. `-` deletes the digit before the cursor, if any.
  ko: 빈 화면에서 시작해요. 숫자는 커서 바로 왼쪽에 들어가요. `<`와 `>`는 커서를 한 칸 옮기고, `-`는 커서 왼쪽 숫자 하나를 지워요. 옮기거나 지울 수 없으면 무시해요.

ask:
  en: What does the display show at the end?
  ko: 화면에 무엇이 남을까요?

input:
  - en: 3,000 presses, which leave some digits on the display
    ko: 누른 키 3,000개(마지막 화면은 비어 있지 않음)

approaches:
  ignoresArrows:
    name:
      en: The cursor never leaves the end of the display
      ko: 커서가 화면 맨 끝에서 움직이지 않음
    fix:
      en: "`<` takes the cursor one place left. Typing and deleting then happen there."
      ko: "`<`를 누르면 커서가 왼쪽으로 한 칸 가요. 입력과 삭제는 그 자리에서 일어나요."
  deletesLast:
    name:
      en: "`-` steps the cursor left, but deletes the display’s last digit"
      ko: "`-`가 커서는 왼쪽으로 옮기지만, 숫자는 화면 맨 끝의 것을 지움"
    fix:
      en: Delete the digit just left of the cursor. That is the last one only while the cursor is at the end.
      ko: 커서 바로 왼쪽의 숫자를 지우세요. 그 숫자가 맨 끝 숫자인 건 커서가 끝에 있을 때뿐이에요.
  deletesRight:
    name:
      en: "`-` deletes the digit to the right of the cursor"
      ko: "`-`가 커서 오른쪽의 숫자를 지움"
    fix:
      en: "`-` is a backspace. It deletes to the left, and does nothing at the start."
      ko: "`-`는 백스페이스예요. 왼쪽 숫자를 지우고, 맨 앞에서는 아무 일도 하지 않아요."
  deletesFirst:
    name:
      en: "`-` deletes the display’s first digit"
      ko: "`-`가 화면 맨 앞의 숫자를 지움"
    fix:
      en: Of the digits left of the cursor, delete the nearest. A stack gives up its top, not its bottom.
      ko: 커서 왼쪽에서 가장 가까운 숫자를 지우세요. 스택은 바닥이 아니라 맨 위에서 꺼내요.
  overwrites:
    name:
      en: A new digit replaces the one to the right of the cursor
      ko: 새 숫자가 커서 오른쪽의 숫자를 덮어씀
    fix:
      en: A new digit goes in between. All the digits to the right of the cursor stay.
      ko: 새 숫자는 사이에 끼워 넣어요. 커서 오른쪽의 숫자는 모두 그대로 남아요.
  staysBeforeDigit:
    name:
      en: A new digit goes in after the cursor, not before it
      ko: 새 숫자가 커서 왼쪽이 아니라 오른쪽에 들어감
    fix:
      en: After typing, the cursor is just to the right of the new digit.
      ko: 숫자를 입력하고 나면 커서는 그 숫자의 바로 오른쪽에 있어요.
  passesEnd:
    name:
      en: "`>` takes the cursor past the end, and it has to step back from there"
      ko: "`>`로 커서가 맨 끝을 넘어가서, 넘어간 만큼 되돌아와야 함"
    fix:
      en: At the end of the display, `>` does nothing.
      ko: 커서가 맨 끝에 있으면 `>`는 무시하세요.
  passesStart:
    name:
      en: "`<` takes the cursor past the start, to an index below 0"
      ko: "`<`로 커서가 맨 앞을 넘어가서 인덱스가 음수가 됨"
    fix:
      en: At the start, `<` does nothing. An index below 0 raises no error here, but counts from the end.
      ko: 커서가 맨 앞에 있으면 `<`는 무시하세요. 음수 인덱스는 오류 없이 뒤에서부터 세요.
  keepsIndex:
    name:
      en: The cursor’s index stays the same after a delete
      ko: 숫자를 지운 뒤에도 커서의 인덱스가 그대로임
    fix:
      en: One digit fewer is now before the cursor, so take 1 from its index.
      ko: 커서 앞의 숫자가 하나 줄었으니 인덱스도 1 줄이세요.
  neverForward:
    name:
      en: "`>` does not move the cursor"
      ko: "`>`를 눌러도 커서가 움직이지 않음"
    fix:
      en: "`>` takes the cursor past one digit, whenever there is one to its right."
      ko: 커서 오른쪽에 숫자가 있으면 `>`는 그 숫자 하나를 건너가요.
  takesBottom:
    name:
      en: "`>` moves the bottom of the right-hand stack to the left one, not its top"
      ko: "`>`가 오른쪽 스택의 맨 위가 아니라 바닥의 숫자를 왼쪽 스택으로 옮김"
    fix:
      en: The digit next to the cursor is the one that was pushed last. Take it from the top.
      ko: 커서 바로 옆의 숫자는 가장 나중에 넣은 숫자예요. 맨 위에서 꺼내세요.
  copiesDigit:
    name:
      en: "`<` copies a digit to the right-hand stack, and leaves it on the left one"
      ko: "`<`가 숫자를 왼쪽 스택에 남겨 둔 채 오른쪽 스택에 복사함"
    fix:
      en: Reading the top does not remove it. Pop it as well.
      ko: 맨 위의 값은 읽기만 해서는 없어지지 않아요. 꺼내기(pop)까지 하세요.
  typesBlocked:
    name:
      en: A `<`, `>` or `-` that can do nothing is typed like a digit
      ko: 무시해야 할 `<`, `>`, `-`를 숫자처럼 입력함
    fix:
      en: When the stack is empty, the key falls through to your last `else`. Test the key first, and the stack inside that branch.
      ko: 스택이 비었을 때 그 키가 마지막 `else`로 넘어가요. 어떤 키인지 먼저 가리고, 스택은 그 분기 안에서 검사하세요.
  rightReversed:
    name:
      en: At the end, the digits to the right of the cursor come out backwards
      ko: 마지막에 커서 오른쪽의 숫자가 거꾸로 나옴
    fix:
      en: The right-hand stack has its first digit on top. Read it from the top down.
      ko: 오른쪽 스택은 맨 위가 첫 숫자예요. 위에서부터 꺼내 읽으세요.
  dropsRight:
    name:
      en: At the end, the digits to the right of the cursor are left out
      ko: 마지막에 커서 오른쪽의 숫자를 빠뜨림
    fix:
      en: They are still on the display. Move them all to the left-hand stack before you read it.
      ko: 그 숫자들도 화면에 남아 있어요. 모두 왼쪽 스택으로 옮긴 뒤에 읽으세요.
  dropsZeros:
    name:
      en: Zeros at the start of the display are lost
      ko: 화면 맨 앞의 0이 사라짐
    fix:
      en: The display is text. Never turn it into a number.
      ko: 화면은 문자열이에요. 정수로 바꾸지 마세요.
  typesNewline:
    name:
      en: The newline at the end of input.txt is typed, and splits the answer
      ko: input.txt 끝의 줄바꿈까지 입력해서 답이 두 줄로 나뉨
    fix:
      en: Remove it first, with `strip()` in Python or `trim()` in JavaScript and Java.
      ko: 줄바꿈을 먼저 지우세요. Python은 `strip()`, JavaScript와 Java는 `trim()`을 쓰면 돼요.

texts:
  prompt:
    en: "Give at most {most} presses: digits, `<`, `>` and `-`."
    ko: 숫자와 `<`, `>`, `-`로 누를 키를 {most}개 이하로 적어 주세요.
  refused:
    en: At least one digit must be left on the display.
    ko: 마지막 화면에 숫자가 하나는 남아야 해요.
  size:
    en: "{size} presses"
    ko: "키 입력 {size}개"
  cursor:
    en: The presses, and the display after them. `|` is the cursor.
    ko: 누른 키와 그 뒤의 화면이에요. `|`가 커서예요.
  stacks:
    en: Presses, display, and the stacks `left` and `right`, each with its top last.
    ko: 누른 키, 화면, 스택 `left`와 `right`예요. 스택은 오른쪽 끝이 맨 위예요.
  sides:
    en: "`left` and `right` are the two stacks. `del` removes an item, and `and left` tests for not empty."
    ko: "`left`와 `right`는 커서 양쪽의 스택이에요. `del`은 값을 지우고, `and left`는 비어 있지 않은지 확인해요."
  helpers:
    en: "`move(a, b)` pops `a` onto `b`, and `drop(a)` pops `a`, unless `a` is empty. `[::k]` copies a list in steps of k."
    ko: "`a`가 비어 있지 않을 때 `move(a, b)`는 `a`의 맨 위를 `b`로 옮기고, `drop(a)`는 버려요. `[::k]`는 리스트를 k칸씩 가며 복사해요."

listings:
  one-press:
    function: press
    notes: [sides]
    wrongLines:
      "left.append(key)":
        staysBeforeDigit: right.append(key)
      "del left[-1]":
        deletesFirst: del left[0]
      "right.append(digit)":
        ignoresArrows: left.append(digit)
      "left.append(digit)":
        neverForward: right.append(digit)
  all-presses:
    function: solution
    notes: [helpers]
    wrongLines:
      "move(left, right)":
        ignoresArrows: move(right, left)
      "drop(left)":
        deletesRight: drop(right)
      "left.append(key)":
        staysBeforeDigit: right.append(key)
      "after = right[::-1]":
        rightReversed: after = right[::1]

hints:
  idea:
    en: Every press happens next to the cursor. So keep the digits before it in one stack, and those after it in another, with both tops at the cursor. No press then has to shift any digits.
    ko: 모든 키는 커서 바로 옆에서만 일을 해요. 커서 앞의 숫자와 뒤의 숫자를 스택 두 개에 나눠 담고, 두 스택의 맨 위가 커서를 향하게 하세요. 그러면 어떤 키를 눌러도 숫자를 밀 필요가 없어요.
  plan:
    en: |-
      1. Make two empty stacks, `left` and `right`, and take each press in turn.
      2. For `<`, move the top of `left` to `right`. For `>`, move the top of `right` to `left`.
      3. For `-`, pop `left`. For a digit, push it onto `left`.
      4. If the stack to take from is empty, that press does nothing.
      5. At the end, move the top of `right` to `left` until `right` is empty. Join `left`, bottom first, into a string.
    ko: |-
      1. 빈 스택 `left`와 `right`를 만들고, 누른 키를 하나씩 봐요.
      2. `<`면 `left`의 맨 위를 `right`로, `>`면 `right`의 맨 위를 `left`로 옮겨요.
      3. `-`면 `left`에서 하나를 꺼내 버리고, 숫자면 `left`에 넣어요.
      4. 꺼낼 스택이 비어 있으면 그 키는 무시해요.
      5. 끝나면 `right`가 빌 때까지 맨 위를 `left`로 옮기고, `left`를 바닥부터 이어 문자열로 만들어요.

solution:
  comments:
    If source is not empty, pop its top and push that onto target.: source가 비어 있지 않으면 맨 위를 꺼내 target에 넣어요.
    The digits on each side of the cursor. Both tops are next to it.: 커서 양쪽의 숫자예요. 두 스택 모두 맨 위가 커서 바로 옆이에요.
    The digit before the cursor is now after it.: 커서 앞에 있던 숫자가 커서 뒤로 가요.
    The digit after the cursor is now before it.: 커서 뒤에 있던 숫자가 커서 앞으로 와요.
    Delete the digit before the cursor, if there is one.: 커서 앞에 숫자가 있으면 지워요.
    The new digit stands just before the cursor.: 새 숫자는 커서 바로 앞에 놓여요.
    Move the cursor to the end, so that left holds the whole display.: 커서를 맨 끝으로 옮겨서 화면 전체를 left에 모아요.
  about:
    en: "Two stacks meet at the cursor, so each press is at most one pop and one push. Time complexity: O(n) for n presses. Inserting into one list or string would take O(n²)."
    ko: 스택 두 개가 커서에서 맞닿아 있어서, 키 하나에 많아야 한 번 꺼내고 한 번 넣어요. 시간 복잡도는 키를 n번 누를 때 O(n)이에요. 리스트나 문자열 하나의 중간에 끼워 넣으면 O(n²)이 들어요.

links:
  Programmers 12909: https://school.programmers.co.kr/learn/courses/30/lessons/12909
  LeetCode 2296: https://leetcode.com/problems/design-a-text-editor/
