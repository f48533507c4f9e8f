title:
  en: Greedy
  ko: 그리디

puzzle: pushes
puzzleTitle:
  en: Fewest pushes
  ko: 최소 타수

rule:
  en: Put the letters on the eight keys 2 to 9 as you like, any number to a key. A key’s first letter takes 1 push to type, its second 2, its third 3, and so on.
  ko: 2~9번 키 8개에 알파벳을 마음대로 배치해요. 한 키에 몇 개든 넣을 수 있어요. 키의 첫 번째 글자는 1번, 두 번째 글자는 2번, k번째 글자는 k번 눌러야 입력돼요.

ask:
  en: How few pushes can type the word?
  ko: 단어를 입력하려면 최소 몇 번 눌러야 할까요?

input:
  - en: a word of 5,000 lower-case letters
    ko: 알파벳 소문자 5,000개로 된 단어

approaches:
  firstSeen:
    name:
      en: Letters take the cheapest places in the order first seen
      ko: 먼저 나온 글자부터 적게 누르는 자리에 배치함
    fix:
      en: Sort by count first. Swapping a common letter into a cheaper place never adds pushes.
      ko: 먼저 빈도순으로 정렬하세요. 더 자주 나오는 글자를 앞자리와 맞바꿔서 손해 보는 일은 없어요.
  rarestFirst:
    name:
      en: The rarest letters take the cheapest places
      ko: 드물게 나오는 글자부터 적게 누르는 자리에 배치함
    fix:
      en: Sort the counts from largest to smallest.
      ko: 빈도를 내림차순으로 정렬하세요.
  alphabetical:
    name:
      en: Letters take the cheapest places in alphabetical order
      ko: 알파벳 순서대로 적게 누르는 자리에 배치함
    fix:
      en: Sort by how often each letter comes, not by the letter.
      ko: 글자가 아니라 빈도를 기준으로 정렬하세요.
  nineKeys:
    name:
      en: Nine keys are used, not eight
      ko: 키를 8개가 아니라 9개 사용함
    fix:
      en: Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.
      ko: 글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.
  tenKeys:
    name:
      en: All ten digit keys are used
      ko: 숫자 키 10개를 모두 사용함
    fix:
      en: Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.
      ko: 글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.
  twelveKeys:
    name:
      en: All twelve keys are used
      ko: 키 12개를 모두 사용함
    fix:
      en: Only 2 to 9 hold letters, so the ninth letter takes 2 pushes.
      ko: 글자는 2~9번 키에만 놓을 수 있어서, 아홉 번째 글자는 2번 눌러야 해요.
  sevenKeys:
    name:
      en: Seven keys are used, not eight
      ko: 키를 8개가 아니라 7개 사용함
    fix:
      en: 2 to 9 includes both ends, which makes eight keys.
      ko: 2부터 9까지는 양 끝을 포함해서 8개예요.
  placesFromOne:
    name:
      en: Only seven letters get a 1-push place
      ko: 1번 누르는 자리에 글자를 7개만 배치함
    fix:
      en: Number the letters from 0, so that 0 to 7 take 1 push, and 8 to 15 take 2.
      ko: 순번을 0부터 세세요. 순번이 0~7이면 1번, 8~15면 2번 눌러요.
  firstPushFree:
    name:
      en: Every letter takes one push too few
      ko: 글자마다 누르는 횟수를 1씩 적게 셈
    fix:
      en: A key’s first letter takes 1 push, not 0.
      ko: 키의 첫 번째 글자는 0번이 아니라 1번 눌러요.
  firstEightOnly:
    name:
      en: Only the commonest eight letters are counted
      ko: 많이 나온 글자 8개만 계산함
    fix:
      en: The other letters must be typed too, at 2 pushes or more.
      ko: 나머지 글자도 입력해야 하고, 2번 이상 눌러야 해요.
  lettersOnce:
    name:
      en: Each letter is paid for once, however often it comes
      ko: 여러 번 나온 글자도 한 번만 계산함
    fix:
      en: Multiply a letter’s pushes by how often it comes.
      ko: 누르는 횟수에 그 글자의 빈도를 곱하세요.
  allAsCommonest:
    name:
      en: Every letter is counted as often as the commonest
      ko: 모든 글자에 가장 큰 빈도를 사용함
    fix:
      en: Take each letter’s own count, not the first in the list.
      ko: 리스트의 첫 값이 아니라 그 글자의 빈도를 쓰세요.
  addsPushes:
    name:
      en: A letter’s count and its pushes are added, not multiplied
      ko: 빈도와 누르는 횟수를 곱하지 않고 더함
    fix:
      en: A letter takes its pushes each time that it comes, so multiply the two.
      ko: 글자가 나올 때마다 그만큼 눌러야 하니 둘을 곱하세요.
  countsNewline:
    name:
      en: The newline at the end of input.txt is counted as a letter
      ko: input.txt 끝의 줄바꿈 문자까지 글자로 셈
    fix:
      en: Remove it before you count, with `strip()` in Python or `trim()` in JavaScript and Java.
      ko: 세기 전에 줄바꿈을 지우세요. 파이썬은 `strip()`, 자바스크립트와 자바는 `trim()`을 쓰면 돼요.
  sortsAsText:
    name:
      en: The counts are sorted as text, so 10 is less than 9
      ko: 빈도를 문자열로 정렬해서 10이 9보다 작아짐
    fix:
      en: JavaScript’s bare `sort()` does that. Use `sort((a, b) => b - a)`.
      ko: 자바스크립트의 `sort()`는 비교 함수가 없으면 그렇게 정렬해요. `sort((a, b) => b - a)`로 쓰세요.

texts:
  prompt:
    en: Give a word of at most {most} letters, a to z.
    ko: 알파벳 {most}글자 이하의 단어를 적어 주세요.
  size:
    en: "{size} letters"
    ko: "{size}글자"
  placed:
    en: "Count the letters, and give the commonest eight the places that take 1 push:"
    ko: 글자 수를 세고, 많이 나온 8개를 1번 누르는 자리에 놓아요.
  counts:
    en: "`counts_of` lists the letters’ counts."
    ko: "`counts_of`는 글자별 빈도의 리스트예요."
  quotient:
    en: "`//` divides and rounds down."
    ko: "`//`는 나눗셈의 몫이에요."
  pop:
    en: "`pop()` takes the last item."
    ko: "`pop()`은 맨 뒤 값을 꺼내요."

listings:
  by-rank:
    function: solution
    notes: [counts, quotient]
    wrongLines:
      "counts.sort(reverse=True)":
        rarestFirst: counts.sort(reverse=False)
      "count = counts[rank]":
        allAsCommonest: count = counts[0]
      "pushes = rank // 8 + 1":
        nineKeys: pushes = rank // 9 + 1
        sevenKeys: pushes = rank // 7 + 1
        placesFromOne: pushes = (rank + 1) // 8 + 1
      "total += count * pushes":
        addsPushes: total += count + pushes
  by-round:
    function: solution
    notes: [counts, pop]
    wrongLines:
      "pushes = 1":
        firstPushFree: pushes = 0
      "for key in range(2, 10):":
        nineKeys: "for key in range(1, 10):"
        sevenKeys: "for key in range(2, 9):"
        tenKeys: "for key in range(0, 10):"
      "count = counts.pop()":
        rarestFirst: count = counts.pop(0)
      "total += count * pushes":
        lettersOnce: total += pushes

hints:
  idea:
    en: Eight places take 1 push, eight take 2, and so on. The commonest letters should have the cheapest. You need only how often each letter comes, not which key it is on.
    ko: 1번 누르는 자리가 8개, 2번 누르는 자리가 8개, 이런 식으로 이어져요. 자주 나오는 글자일수록 적게 누르는 자리에 놓아야 해요. 어느 키에 놓을지는 몰라도 되고, 글자별 빈도만 알면 돼요.
  plan:
    en: |-
      1. Count each letter in a dictionary (a map). If you read `input.txt`, leave out its last newline.
      2. Put the counts in a list, and sort it from largest to smallest.
      3. Number them from 0. For the pushes of number i, divide i by 8, round down, and add 1.
      4. Multiply each count by its pushes, and add them all up.
    ko: |-
      1. 딕셔너리(맵)로 글자별 빈도를 세요. `input.txt`를 읽는다면 끝의 줄바꿈은 빼요.
      2. 빈도만 리스트에 담아 내림차순으로 정렬해요.
      3. 0부터 순번을 매겨요. i번 글자는 (i를 8로 나눈 몫 + 1)번 눌러요.
      4. 빈도와 누르는 횟수를 곱해서 모두 더해요.

solution:
  comments:
    The keys 2 to 9.: 2번부터 9번까지의 키 개수예요.
    How often each different letter comes in the word.: 단어에 글자마다 몇 번 나오는지 구해요.
    Count each letter of the word in the table.: 단어의 글자를 하나씩 보며 표에 빈도를 세요.
    Sort counts from largest to smallest.: counts를 내림차순으로 정렬해요.
    Ranks 0 to 7 take 1 push, 8 to 15 take 2, and so on. Call that pushes.: rank가 0~7이면 1번, 8~15면 2번, 이런 식으로 눌러요. 이 횟수를 pushes에 담아요.
    The letter is typed count times. Add all its pushes to total.: 이 글자는 count번 입력해요. 그동안 누르는 횟수를 모두 total에 더해요.
  about:
    en: "Greedy: the commonest letters get the cheapest places. Time complexity: O(n) for n letters, as at most 26 counts are sorted."
    ko: 자주 나오는 글자부터 적게 누르는 자리에 놓는 그리디예요. 정렬할 값이 많아야 26개라 시간 복잡도는 글자가 n개일 때 O(n)이에요.

links:
  LeetCode 3016: https://leetcode.com/problems/minimum-number-of-pushes-to-type-word-ii/
