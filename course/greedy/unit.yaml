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
      en: "Number the letters from 0: letter i takes `i // 8 + 1` pushes."
      ko: 순번을 0부터 세세요. i번 글자는 `i // 8 + 1`번 눌러요.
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

texts:
  size:
    en: "{size} letters"
    ko: "{size}글자"
  placed:
    en: "Count the letters, and give the commonest eight the places that take 1 push:"
    ko: 글자 수를 세고, 많이 나온 8개를 1번 누르는 자리에 놓아요.

listings:
  by-rank:
    wrongLines:
      "c = sorted(c, reverse=True)":
        rarestFirst: c = sorted(c, reverse=False)
        firstSeen: c = list(c)
      "for i, n in enumerate(c):":
        firstEightOnly: "for i, n in enumerate(c[:8]):"
      "pushes = i // 8 + 1":
        nineKeys: pushes = i // 9 + 1
        sevenKeys: pushes = i // 7 + 1
        placesFromOne: pushes = (i + 1) // 8 + 1
      "total += n * pushes":
        lettersOnce: total += pushes
        firstPushFree: total += n * (pushes - 1)
  by-round:
    wrongLines:
      "count[ch] = seen + 1":
        lettersOnce: count[ch] = seen or 1
      "total, pushes = 0, 0":
        firstPushFree: total, pushes = 0, -1
      "for key in range(2, 10):":
        nineKeys: "for key in range(1, 10):"
        sevenKeys: "for key in range(2, 9):"
        tenKeys: "for key in range(10):"
      "n = todo.pop()":
        rarestFirst: n = todo.pop(0)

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
    en: "Greedy: the commonest letters get the cheapest places. Time complexity: O(n) for n letters, as only 26 counts are sorted."
    ko: 자주 나오는 글자부터 적게 누르는 자리에 놓는 그리디예요. 정렬할 값이 26개뿐이라 시간 복잡도는 글자가 n개일 때 O(n)이에요.

links:
  LeetCode 3016: https://leetcode.com/problems/minimum-number-of-pushes-to-type-word-ii/
