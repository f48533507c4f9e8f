title:
  en: Binary search
  ko: 이분 탐색

puzzle: rotary
puzzleTitle:
  en: Rotary phones
  ko: 다이얼 전화기

rule:
  en: Dialling a digit takes that many clicks, and 0 takes ten. Each phone dials its own number over and over, all at once. A call is made when its last digit ends.
  ko: 숫자 하나를 돌리는 데 그 수만큼의 틱이 걸리고, 0은 10틱이에요. 모든 전화기가 동시에 자기 번호를 쉬지 않고 반복해서 돌려요. 번호를 끝까지 돌리면 한 통이에요.

ask:
  en: After how many clicks are at least n calls made?
  ko: 모두 합쳐 n통 이상 걸려면 최소 몇 틱이 필요할까요?

input:
  - en: 100 phone numbers, with spaces between
    ko: 공백으로 구분한 전화번호 100개
  - en: n, up to 1,000,000,000
    ko: n(10억 이하)

approaches:
  zeroFree:
    name:
      en: The digit 0 takes no clicks
      ko: 숫자 0을 0틱으로 계산함
    fix:
      en: 0 is the last hole on the dial, and takes ten clicks.
      ko: 0은 다이얼의 맨 끝에 있어서 10틱이 걸려요.
  lastDigit:
    name:
      en: Only a number’s last digit takes clicks
      ko: 번호의 마지막 숫자만 계산함
    fix:
      en: Add up the clicks of all its digits.
      ko: 번호에 있는 모든 숫자의 틱을 더하세요.
  fastestAlone:
    name:
      en: The fastest phone makes all the calls
      ko: 가장 빠른 전화기 한 대로만 전화를 걺
    fix:
      en: The slower phones dial meanwhile. Add up the calls of every phone.
      ko: 그동안 느린 전화기도 전화를 걸어요. 모든 전화기의 통화 수를 더하세요.
  equalOnce:
    name:
      en: Phones that are equally fast count as one
      ko: 빠르기가 같은 전화기들을 한 대로 셈
    fix:
      en: Two calls that end on the same click are still two. Keep every phone, in a list and not a set.
      ko: 같은 틱에 끝나도 두 통은 두 통이에요. 집합이 아니라 리스트에 모든 전화기를 담으세요.
  equalShares:
    name:
      en: Every phone makes the same number of calls
      ko: 모든 전화기가 같은 횟수만큼 건다고 봄
    fix:
      en: No phone waits for another, so a faster one makes more calls.
      ko: 전화기는 서로 기다리지 않아서, 빠른 전화기가 더 많이 걸어요.
  roundsUp:
    name:
      en: A call counts as soon as it starts
      ko: 돌리기 시작한 전화도 한 통으로 셈
    fix:
      en: Only a finished call counts, so round each phone’s calls down.
      ko: 끝까지 돌려야 한 통이에요. 전화기마다 나눈 값을 내림하세요.
  oneCallShort:
    name:
      en: It stops one call short of n
      ko: n통보다 한 통 모자랄 때 멈춤
    fix:
      en: The count starts from 0 calls, and must reach n.
      ko: 통화 수는 0에서 시작해서 n에 닿아야 해요.
  moreThanN:
    name:
      en: It waits for more than n calls
      ko: n통을 넘을 때까지 기다림
    fix:
      en: Exactly n calls are enough. Test for at least n.
      ko: 딱 n통이어도 충분해요. n 초과가 아니라 n 이상인지 확인하세요.
  oneClickShort:
    name:
      en: It gives the last click with too few calls
      ko: 통화 수가 모자란 마지막 틱을 답함
    fix:
      en: The answer is one later, the first click with enough. Check which end of the range you return.
      ko: 답은 그다음 틱, 곧 처음으로 충분해지는 틱이에요. 범위의 어느 쪽 끝을 반환하는지 확인하세요.
  dropsMid:
    name:
      en: The search can lose the answer, and end one click short
      ko: 탐색 중에 답을 놓쳐서 1틱 작게 끝나기도 함
    fix:
      en: A guess that is enough may be the answer, so keep it with `high = mid`. Go on while `low < high`, and return `low`, not `mid`.
      ko: 충분한 값은 답일 수도 있으니 `high = mid`로 남겨 두세요. `low < high`인 동안 반복하고, `mid`가 아니라 `low`를 반환해요.
  averageRate:
    name:
      en: It goes by the average rate, so parts of calls add up
      ko: 평균 속도로 계산해서 덜 돌린 전화까지 합침
    fix:
      en: Two half calls are not a call. Round each phone’s calls down before you add them.
      ko: 반 통짜리 둘을 합쳐도 한 통이 되지 않아요. 전화기마다 먼저 내림하고 나서 더하세요.
  stopsAtN:
    name:
      en: It takes the first guess that makes exactly n calls
      ko: 딱 n통이 되는 값을 찾자마자 멈춤
    fix:
      en: Fewer clicks may make n calls too. Go on to the smallest guess that is enough.
      ko: 더 적은 틱으로도 n통이 될 수 있어요. 충분한 값 중 가장 작은 것까지 찾으세요.
  lowIsSlowest:
    name:
      en: The lower bound is one call of the slowest phone
      ko: 가장 느린 전화기의 한 통 시간을 하한으로 잡음
    fix:
      en: The faster phones may make all n calls before that. Start `low` at 1.
      ko: 그 전에 빠른 전화기들이 n통을 다 걸 수도 있어요. `low`는 1에서 시작하세요.
  lowIsN:
    name:
      en: The lower bound is n clicks
      ko: n틱을 하한으로 잡음
    fix:
      en: Together, the phones may make more than one call a click. Start `low` at 1.
      ko: 여러 대가 함께 걸면 1틱에 한 통보다 많이 걸 수도 있어요. `low`는 1에서 시작하세요.
  highIsOneCall:
    name:
      en: The upper bound is one call of the slowest phone
      ko: 가장 느린 전화기의 한 통 시간을 상한으로 잡음
    fix:
      en: The bound must allow for n calls. The fastest phone’s clicks × n are always enough.
      ko: 상한은 n통을 걸 만큼 커야 해요. 가장 빠른 전화기의 틱 × n이면 언제나 충분해요.
  highIsShared:
    name:
      en: The upper bound is the slowest phone’s clicks × n ÷ the number of phones
      ko: 가장 느린 전화기의 틱 × n ÷ 전화기 수를 상한으로 잡음
    fix:
      en: Phones cannot share a call, so one may need more than its even share. The fastest phone’s clicks × n are always enough.
      ko: 한 통을 나눠 걸 수는 없어서 어떤 전화기는 평균보다 더 걸어야 해요. 가장 빠른 전화기의 틱 × n이면 언제나 충분해요.
  clicksOverflow:
    name:
      en: The clicks overflow 32 bits
      ko: 틱 수에서 32비트 정수 오버플로
    fix:
      en: An `int` ends near 2.1 billion. Use `long` in Java or `long long` in C++, and widen a factor before you multiply. JavaScript’s `>>` and `|` have 32 bits too.
      ko: "`int`는 약 21억까지만 담아요. Java는 `long`, C++는 `long long`을 쓰고, 곱하기 전에 형을 바꾸세요. JavaScript의 `>>`와 `|`도 32비트예요."
  highTooLow:
    name:
      en: The search’s upper bound is below the answer
      ko: 탐색의 상한이 답보다 작음
    fix:
      en: A search finds nothing outside its range. Start `high` at the fastest phone’s clicks × n, which are always enough.
      ko: 범위 밖의 답은 찾을 수 없어요. `high`는 언제나 충분한 값인 가장 빠른 전화기의 틱 × n에서 시작하세요.
  callsOverflow:
    name:
      en: The count of calls overflows 32 bits
      ko: 통화 수의 합에서 32비트 정수 오버플로
    fix:
      en: A large guess makes far more than n calls. Add them up in a `long` in Java, or a `long long` in C++.
      ko: 큰 값을 확인할 때는 통화 수가 n보다 훨씬 커져요. 합계에도 Java는 `long`, C++는 `long long`을 쓰세요.

texts:
  refused:
    en: A number has at most 80 digits.
    ko: 번호는 80자리를 넘을 수 없어요.
  size:
    en: "{size}-digit values of n"
    ko: "{size}자리 수 n"
  checked:
    en: "Clicks for one call: {times}. Divide a guess by each, and round down. {answer} is the first that is enough:"
    ko: "전화기별 한 통의 틱: {times}. 틱 수를 각각으로 나눈 몫을 더하면, {answer}틱에서 처음으로 충분해져요."
  halved:
    en: "Clicks for one call: {times}. Each guess halves the range, until only {answer} is left:"
    ko: "전화기별 한 통의 틱: {times}. 범위를 반씩 줄이면 {answer}틱만 남아요."
  calls:
    en: calls
    ko: 통화 수
  helpers:
    en: "`times_of` lists each phone’s clicks for a call. `calls_by` counts the finished calls."
    ko: "`times_of`는 전화기별 한 통의 틱, `calls_by`는 끝난 통화 수예요."
  check:
    en: "`solution` finds the fewest `clicks` that are enough. `clicks_of` gives a digit’s clicks."
    ko: "`solution`은 충분한 `clicks`의 최솟값을 찾아요. `clicks_of`는 숫자 하나의 틱이에요."

listings:
  halving:
    function: solution
    notes: [helpers]
    wrongLines:
      "low = 1":
        lowIsSlowest: low = max(times)
      "high = min(times) * n":
        highIsOneCall: high = max(times)
      "if calls >= n:":
        moreThanN: "if calls > n:"
      "high = mid":
        dropsMid: high = mid - 1
  checking:
    function: is_enough
    notes: [check]
    wrongLines:
      "calls = 0":
        oneCallShort: calls = 1
      "time += clicks_of(digit)":
        lastDigit: time = clicks_of(digit)
      "calls += clicks // time":
        averageRate: calls += clicks / time
      "return calls >= n":
        moreThanN: return calls > n

hints:
  idea:
    en: There are billions of clicks, too many to count. But a guess is quick to check, with one division for each phone. More clicks never make fewer calls, so a binary search finds the smallest guess that is enough.
    ko: 틱은 수십억 개라서 하나씩 셀 수 없어요. 하지만 답을 짐작해서 확인하는 것은 전화기마다 나눗셈 한 번이면 돼요. 틱이 늘면 통화 수는 줄지 않으니, 충분한 값 중 가장 작은 것을 이분 탐색으로 찾을 수 있어요.
  plan:
    en: |-
      1. For each phone, add up its digits, with 10 for a 0. That is its time.
      2. Write the check: divide a guess by each time, round down, and add up the calls.
      3. Start `low` at 1, and `high` at the smallest time × n. In Java and C++, use 64 bits for clicks and calls.
      4. While `low` is below `high`, check their middle, rounded down. With at least n calls, it is the new `high`. With fewer, `low` becomes the middle + 1.
      5. Return `low`.
    ko: |-
      1. 전화기마다 번호의 숫자를 더해 한 통의 시간을 구해요. 0은 10으로 쳐요.
      2. 확인 함수를 만들어요. 짐작한 틱 수를 각 시간으로 나눈 몫을 모두 더하면 통화 수예요.
      3. `low`는 1, `high`는 가장 짧은 시간 × n으로 잡아요. Java와 C++에서는 틱과 통화 수에 64비트 정수를 써요.
      4. `low`가 `high`보다 작은 동안 가운데 값(내림)을 확인해요. n통 이상이면 그 값이 새 `high`, 모자라면 그 값 + 1이 새 `low`예요.
      5. `low`를 반환해요.

solution:
  comments:
    The clicks that one call to this number takes.: 이 번호로 한 통 거는 데 걸리는 틱이에요.
    Add the digit's clicks to clicks. A 0 takes ten.: 이 숫자의 틱을 clicks에 더해요. 0은 10틱이에요.
    The calls that all the phones have finished after this many clicks.: clicks틱이 지났을 때 모든 전화기가 끝낸 통화 수예요.
    Add this phone's finished calls to calls.: 이 전화기가 끝낸 통화 수를 calls에 더해요.
    This is 64 bits wide, so that a product with it is too.: 곱셈도 64비트로 계산되도록 64비트 정수에 담아요.
    Set high to the clicks that the fastest phone would need alone.: 가장 빠른 전화기 혼자 n통을 거는 데 걸리는 틱을 high에 담아요.
    The answer is always from low to high, both included.: 답은 언제나 low 이상 high 이하에 있어요.
    Guess the middle. If it makes at least n calls, it is the new high. If not, low moves past it.: 가운데 값을 확인해요. n통 이상이면 그 값이 새 high이고, 모자라면 low를 그 다음 값으로 옮겨요.
  about:
    en: "Binary search on the answer: each guess is checked by division, and halves the range. Time complexity: O(k log T) for k phones and an upper bound T, once the digits are added up. That is about 40 guesses."
    ko: 답을 이분 탐색해요. 짐작한 값을 나눗셈으로 확인할 때마다 범위가 반으로 줄어요. 숫자를 더해 둔 뒤의 시간 복잡도는 전화기가 k대, 상한이 T일 때 O(k log T)이고, 40번쯤 확인하면 끝나요.

links:
  Programmers 43238: https://school.programmers.co.kr/learn/courses/30/lessons/43238
  LeetCode 2187: https://leetcode.com/problems/minimum-time-to-complete-trips/
