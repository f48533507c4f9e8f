title:
  en: Hashing
  ko: 해시

puzzle: phonebook
puzzleTitle:
  en: Speed dial
  ko: 바로 걸리는 전화

rule:
  en: A phone book holds different numbers, of 1 to 12 digits. The phone rings as soon as the digits typed equal one of them. So 11 blocks 119, which can never be called.
  ko: 전화번호부에 서로 다른 1~12자리 번호가 있어요. 지금까지 누른 숫자가 그중 하나와 같아지면 바로 전화가 걸려요. 그래서 11이 있으면 119는 막혀서 걸 수 없어요.

ask:
  en: How many numbers are blocked?
  ko: 걸 수 없는 번호는 몇 개일까요?

input:
  - en: 2,000 numbers, with spaces between
    ko: 공백으로 구분한 번호 2,000개

approaches:
  neighboursOnly:
    name:
      en: Only sorted neighbours are compared, or the numbers that block others are counted
      ko: 정렬 후 바로 앞 번호와만 비교하거나, 막는 쪽 번호를 셈
    fix:
      en: One number can block many, and each of those counts. If you sort, compare with the last number that was not blocked.
      ko: 번호 하나가 여러 개를 막을 수 있고, 막힌 번호를 모두 세야 해요. 정렬했다면 막히지 않은 마지막 번호와 비교하세요.
  countsBlockers:
    name:
      en: The numbers that block others are counted
      ko: 막힌 번호가 아니라 막는 번호를 셈
    fix:
      en: Count the longer ones, which are blocked. One number can block many.
      ko: 막히는 쪽인 긴 번호를 세세요. 번호 하나가 여러 개를 막을 수 있어요.
  countsPairs:
    name:
      en: A number is counted once for each number that blocks it
      ko: 한 번호를, 그것을 막는 번호의 개수만큼 셈
    fix:
      en: Count numbers, not pairs. Stop at a number’s first blocker.
      ko: 쌍이 아니라 번호를 세요. 막는 번호를 하나 찾으면 거기서 멈추세요.
  countsCallable:
    name:
      en: The numbers that can be called are counted
      ko: 걸 수 있는 번호를 셈
    fix:
      en: The question asks for the others, which are blocked.
      ko: 문제에서 묻는 것은 걸 수 없는 번호의 개수예요.
  atMostOne:
    name:
      en: The count never gets past 1
      ko: 개수가 1에서 더 늘지 않음
    fix:
      en: Add 1 for each blocked number, and return only after the whole book.
      ko: 막힌 번호마다 1씩 더하고, 끝까지 다 본 뒤에 반환하세요.
  allBlocked:
    name:
      en: Every number is counted as blocked
      ko: 모든 번호를 막혔다고 셈
    fix:
      en: Every number starts with itself, and with the empty string. Neither blocks it.
      ko: 어떤 번호든 자기 자신으로도, 빈 문자열로도 시작해요. 이 둘은 빼고 비교하세요.
  noneBlocked:
    name:
      en: No number is ever found to be blocked
      ko: 막힌 번호를 하나도 찾지 못함
    fix:
      en: Ask whether the longer starts with the shorter, and compare text with text. In Java, use `equals`, not `==`.
      ko: 긴 번호가 짧은 번호로 시작하는지, 문자열끼리 비교하세요. 자바에서는 `==` 대신 `equals`를 써요.
  contains:
    name:
      en: A number is blocked by one that stands anywhere inside it
      ko: 다른 번호가 어느 위치에든 들어 있으면 막혔다고 봄
    fix:
      en: Typing begins at the first digit. Test “starts with”, not “contains”.
      ko: 번호는 첫 자리부터 눌러요. 포함하는지가 아니라 그 번호로 시작하는지를 보세요.
  endsWith:
    name:
      en: A number’s endings are checked, not its beginnings
      ko: 번호의 앞부분이 아니라 뒷부분을 확인함
    fix:
      en: A prefix begins at the first digit. Cut digits off the end.
      ko: 접두사는 첫 자리에서 시작해요. 뒤쪽을 잘라 내세요.
  skipsShortest:
    name:
      en: The prefix of one digit is never checked
      ko: 한 자리 접두사를 확인하지 않음
    fix:
      en: A number of one digit blocks all the others that start with it.
      ko: 한 자리 번호도 그 숫자로 시작하는 다른 번호를 모두 막아요.
  skipsLongest:
    name:
      en: The prefix that lacks only the last digit is never checked
      ko: 마지막 한 자리만 뺀 접두사를 확인하지 않음
    fix:
      en: A number of 4 digits has prefixes of 1, 2 and 3 digits to check.
      ko: 4자리 번호라면 1, 2, 3자리 접두사를 모두 확인해야 해요.
  shortestOnly:
    name:
      en: Only the prefix of one digit is checked
      ko: 한 자리 접두사만 확인함
    fix:
      en: A number is safe only when all its prefixes have been tried.
      ko: 접두사를 모두 확인한 뒤에야 걸 수 있는 번호라고 할 수 있어요.
  longestOnly:
    name:
      en: Only the prefix that lacks the last digit is checked
      ko: 마지막 한 자리를 뺀 접두사만 확인함
    fix:
      en: A blocker can be shorter by any number of digits. Try every prefix.
      ko: 막는 번호는 몇 자리든 더 짧을 수 있어요. 접두사를 모두 확인하세요.
  earlierOnly:
    name:
      en: A number is checked only against those before it in the book
      ko: 전화번호부에서 자기보다 앞에 있는 번호와만 비교함
    fix:
      en: A blocker can stand anywhere. Check each number against the whole book.
      ko: 막는 번호는 뒤에 있을 수도 있어요. 전화번호부 전체에서 찾으세요.
  laterOnly:
    name:
      en: A number is checked only against those after it in the book
      ko: 전화번호부에서 자기보다 뒤에 있는 번호와만 비교함
    fix:
      en: A blocker can stand anywhere. Check each number against the whole book.
      ko: 막는 번호는 앞에 있을 수도 있어요. 전화번호부 전체에서 찾으세요.
  asIntegers: &integers
    name:
      en: The numbers are read as integers before their digits are compared
      ko: 번호를 정수로 바꾼 뒤에 접두사인지 확인함
    fix:
      en: That drops the zeros in front, which are typed too. Keep the numbers as text.
      ko: 정수로 바꾸면 맨 앞의 0이 사라져요. 0도 누르는 숫자이니 문자열 그대로 쓰세요.
  sortedIntegers: *integers
  pairedIntegers: *integers
  keepsNewline:
    name:
      en: The newline at the end of input.txt stays on the last number
      ko: input.txt 끝의 줄바꿈 문자가 마지막 번호에 붙어 있음
    fix:
      en: Remove it before you split, with `strip()` in Python or `trim()` in JavaScript and Java.
      ko: 나누기 전에 줄바꿈을 지우세요. 파이썬은 `strip()`, 자바스크립트와 자바는 `trim()`을 쓰면 돼요.
  unsorted:
    name:
      en: Unsorted, each number is compared with the last one not blocked
      ko: 정렬하지 않은 채, 막히지 않은 마지막 번호와만 비교함
    fix:
      en: Sort the book as text first. Python’s `sorted` gives a new list, so keep what it returns.
      ko: 먼저 사전순으로 정렬하세요. 파이썬의 `sorted`는 새 리스트를 돌려주니 변수에 담아야 해요.
  sortsByValue:
    name:
      en: Sorted by value, each number is compared with the last one not blocked
      ko: 수의 크기순으로 정렬하고, 막히지 않은 마지막 번호와만 비교함
    fix:
      en: Sort as text. Only that keeps a number next to those that it blocks.
      ko: 사전순으로 정렬하세요. 그래야 막히는 번호들이 막는 번호 바로 뒤에 모여요.
  sortsByLength:
    name:
      en: Sorted by length, each number is compared with the last one not blocked
      ko: 길이순으로 정렬하고, 막히지 않은 마지막 번호와만 비교함
    fix:
      en: Sort as text. Only that keeps a number next to those that it blocks.
      ko: 사전순으로 정렬하세요. 그래야 막히는 번호들이 막는 번호 바로 뒤에 모여요.
  sameFirstDigit:
    name:
      en: Of the numbers with the same first digit, all but one are counted
      ko: 첫 자리가 같은 번호는 하나만 빼고 모두 막혔다고 봄
    fix:
      en: Starting alike is not enough. One number must start with the whole of another.
      ko: 앞부분이 같은 것만으로는 막히지 않아요. 다른 번호 전체로 시작해야 막혀요.

texts:
  size:
    en: "{size} numbers"
    ko: "번호 {size}개"
  refused:
    en: The numbers must all differ, and have at most 12 digits.
    ko: 번호는 서로 달라야 하고, 12자리를 넘을 수 없어요.
  dialled:
    en: "Type each number. At `[ ]` the phone rings too soon, so count those:"
    ko: 번호를 하나씩 눌러 봐요. `[ ]`까지만 눌러도 전화가 걸리는 번호를 세면 돼요.
  lookedUp:
    en: "Look up each number’s prefixes. `[ ]` is in the book, and blocks it:"
    ko: 번호마다 접두사를 찾아봐요. `[ ]`가 전화번호부에 있어서 막혀요.
  inOrder:
    en: "Sorted as text, the blocked numbers follow their blocker, marked `[ ]`:"
    ko: 사전순으로 정렬하면 막힌 번호가 막는 번호(`[ ]`) 뒤에 모여요.
  last:
    en: "`last` is the last number not blocked."
    ko: "`last`는 막히지 않은 마지막 번호예요."
  saved:
    en: "`saved` is the set of all the numbers."
    ko: "`saved`는 모든 번호의 집합이에요."

listings:
  by-set:
    function: solution
    notes: [saved]
    wrongLines:
      "for i in range(1, size):":
        skipsShortest: "for i in range(2, size):"
        skipsLongest: "for i in range(1, size - 1):"
        allBlocked: "for i in range(1, size + 1):"
      "part = number[:i]":
        endsWith: part = number[i:]
      "if part in saved:":
        noneBlocked: "if int(part) in saved:"
      "break":
        countsPairs: continue
  by-order:
    function: solution
    notes: [last]
    wrongLines:
      "book = sorted(book)":
        unsorted: book = list(book)
        sortsByValue: book = sorted(book, key=int)
        sortsByLength: book = sorted(book, key=len)
      'last = "#"':
        allBlocked: last = ""
      "if number.startswith(last):":
        noneBlocked: "if number == last:"
      "blocked += 1":
        atMostOne: blocked = 1
      "last = number":
        sameFirstDigit: last = number[0]

hints:
  idea:
    en: A number is blocked if one of its own prefixes is in the book. It has at most 11 prefixes, and a hash set says at once whether it holds a text. So look those few up, and never compare two numbers.
    ko: 자기 접두사 중 하나가 전화번호부에 있으면 막힌 번호예요. 접두사는 많아야 11개이고, 해시 집합은 어떤 문자열이 들어 있는지 바로 알려 줘요. 번호끼리 비교하지 말고 접두사만 찾아보세요.
  plan:
    en: |-
      1. Keep the numbers as text. If you read `input.txt`, drop its last newline, and split at the spaces.
      2. Put the whole book in a set, once. Look in the set, as a list is slow to search.
      3. For each number, cut its prefixes: 1 digit, 2 digits, and so on to all but the last.
      4. At the first prefix that is in the set, add 1 to the count, and go on to the next number.
    ko: |-
      1. 번호는 문자열 그대로 써요. `input.txt`를 읽는다면 끝의 줄바꿈을 지우고 공백으로 나눠요.
      2. 모든 번호를 집합에 한 번만 넣어요. 리스트에서 찾으면 느리니 꼭 집합에서 찾아요.
      3. 번호마다 접두사를 잘라요. 1자리, 2자리, 이렇게 마지막 한 자리를 뺀 것까지예요.
      4. 집합에 있는 접두사가 나오면 개수에 1을 더하고, 바로 다음 번호로 넘어가요.

solution:
  comments:
    Whether a shorter beginning of the number is a saved number.: 번호의 접두사 중에 저장된 번호가 있는지 확인해요.
    Cut each prefix, from one digit to all but the last. If saved has it, return true.: 한 자리부터 마지막 자리 직전까지 접두사를 잘라서, saved에 있으면 참을 반환해요.
    Put the whole book in a set, and call it saved.: 모든 번호를 집합 saved에 넣어요.
    If the number is blocked, add 1 to blocked.: 막힌 번호이면 blocked에 1을 더해요.
  about:
    en: "A hash set holds the book, and each number looks up its own prefixes. Time complexity: O(n) on average for n numbers, as each has at most 11 prefixes. Sorting also works, in O(n log n)."
    ko: 전화번호부를 해시 집합에 넣고, 번호마다 자기 접두사를 찾아봐요. 접두사가 많아야 11개라 시간 복잡도는 번호가 n개일 때 평균 O(n)이에요. 정렬로 풀면 O(n log n)이에요.

links:
  Programmers 42577: https://school.programmers.co.kr/learn/courses/30/lessons/42577
