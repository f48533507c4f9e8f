// Right programs, which the tests break by replacing a piece.

export const USUAL = `def solution(numbers, hand):
    where = {key: divmod(at, 3) for at, key in enumerate("123456789*0#")}
    thumbs = {"L": where["*"], "R": where["#"]}
    answer = ""
    for number in numbers:
        row, column = where[str(number)]
        left, right = (abs(r - row) + abs(c - column) for r, c in thumbs.values())
        if column != 1:
            thumb = "L" if column == 0 else "R"
        elif left != right:
            thumb = "L" if left < right else "R"
        else:
            thumb = hand[0].upper()
        thumbs[thumb] = (row, column)
        answer += thumb
    return answer`;

export const PUSHES = `function solution(word) {
  const counts = {};
  for (const letter of word) counts[letter] = (counts[letter] ?? 0) + 1;
  const sorted = Object.values(counts).sort((a, b) => b - a);
  return sorted.reduce((total, count, at) => total + count * (Math.floor(at / 8) + 1), 0);
}`;

export const KNIGHT = `HOPS = ["46", "68", "79", "48", "039", "", "017", "26", "13", "24"]
def solution(broken, n):
    ways = [0 if str(key) in broken else 1 for key in range(10)]
    for _ in range(n - 1):
        ways = [0 if str(key) in broken else sum(ways[int(k)] for k in HOPS[key]) % 1000000007 for key in range(10)]
    return sum(ways) % 1000000007`;

export const CONTEST = `def cost(a, b):
    rows, columns = abs(a // 3 - b // 3), abs(a % 3 - b % 3)
    return 3 * min(rows, columns) + 2 * abs(rows - columns) or 1
COST = [[cost(a, b) for b in range(12)] for a in range(12)]
def solution(numbers):
    best = {(3, 5): 0}
    for digit in numbers:
        key, after = "123456789*0".index(digit), {}
        for (a, b), total in best.items():
            for mover, other in ((a, b), (b, a)):
                if other != key:
                    after[key, other] = min(after.get((key, other), 10**9), total + COST[mover][key])
        best = after
    return min(best.values())`;

export const CONTEST_BY_BRUTE_FORCE = `${CONTEST.slice(0, CONTEST.indexOf('def solution'))}
def solution(numbers, a=3, b=5):
    if a == b: return 10**9
    if not numbers: return 0
    key = "123456789*0".index(numbers[0])
    return min(COST[a][key] + solution(numbers[1:], key, b), COST[b][key] + solution(numbers[1:], a, key))`;

export function changed(code: string, from: string, to: string): string {
  if (!code.includes(from)) throw new Error(`The program has no ${from}`);
  return code.replace(from, () => to);
}
