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
  - en: the main hand, `left` or `right`
    ko: 주로 쓰는 손(`left` 또는 `right`)
  - en: 1,000 digits to type
    ko: 누를 숫자 1,000개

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
  firstOfEquals:
    en: On a tie, `min` keeps the first.
    ko: "`min`은 같으면 앞을 골라요."

listings:
  by-place:
    notes: [places, sign]
    wrongLines:
      "return abs(y) + abs(x)":
        euclidean: return y * y + x * x
        misplacedBracket: return abs(y + abs(x))
        largerGap: return max(abs(y), abs(x))
      'L, R, out = 9, 11, ""':
        startOn46: L, R, out = 3, 5, ""
        startOn79: L, R, out = 6, 8, ""
        startOnZero: L, R, out = 10, 10, ""
      "k = key - 1 if key else 10":
        zeroOnStar: k = key - 1 if key else 9
        zeroOnTop: k = key - 1 if key else 1
      'if hand == "left": d -= 0.5':
        tieOtherHand: 'if hand != "left": d -= 0.5'
        tieAlwaysRight: 'if hand == "left": d += 0.5'
      "if key in (3, 6, 9): d = 1":
        zeroGoesRight: "if key % 3 == 0: d = 1"
  by-row-and-column:
    notes: [firstOfEquals]
    wrongLines:
      'at = {"L": (3,0), "R": (3,2)}':
        startOn46: 'at = {"L": (1,0), "R": (1,2)}'
        startOn79: 'at = {"L": (2,0), "R": (2,2)}'
      "return abs(r-y)+abs(c-x)":
        misplacedBracket: return abs(r-y+abs(c-x))
        noAbs: return (r-y) + (c-x)
        euclidean: return (r-y)**2+(c-x)**2
      't = min(me + "LR", key=far)':
        tieAlwaysLeft: t = min("LR" + me, key=far)
        tieAlwaysRight: t = min("RL" + me, key=far)
      "at[t] = (y, x)":
        stillAfterMiddle: "if x != 1: at[t] = (y, x)"
        stillAfterSide: "if x == 1: at[t] = (y, x)"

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
    en: "A simulation: keep both thumbs’ places, and follow the rule. Time complexity: O(n) for n digits."
    ko: 두 엄지의 위치를 기억하면서 규칙을 그대로 따라가는 시뮬레이션이에요. 시간 복잡도는 숫자가 n개일 때 O(n)이에요.

links:
  Programmers 67256: https://school.programmers.co.kr/learn/courses/30/lessons/67256
