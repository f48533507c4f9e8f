import type { ContestApproach } from '../../../course/dp/puzzle.js';
import { asStrings, type Python } from './python.js';

const COST = `\
def cost(a, b):
  y = abs(a // 3 - b // 3)
  x = abs(a % 3 - b % 3)
  return 2*(y+x)-min(y,x) or 1`;

const WRONG_COSTS = {
  noDiagonals: 'return (2 * y + 2 * x) or 1',
  cheapDiagonals: 'return 2*(y+x-min(y,x)) or 1',
  freeInPlace: 'return 2 * (y+x) - min(y, x)',
};

export const contest: Python<ContestApproach> = {
  programs: [
    {
      tricks: ['places'],
      code: `\
from functools import cache
${COST}
@cache
def solution(s, l=3, r=5):
  if l == r: return float("inf")
  if not s: return 0
  k = "123456789*0".find(s[0])
  a, b = cost(l, k), cost(r, k)
  L = a + solution(s[1:], k, r)
  R = b + solution(s[1:], l, k)
  return L if L <= R else R`,
      call: asStrings,
      bugs: {
        5: WRONG_COSTS,
        7: { startInCorners: 'def solution(s, l=9, r=11):' },
        10: { zeroAtLeft: 'k = "1234567890".find(s[0])' },
        14: { greedyLeft: 'return L if a <= b else R', greedyRight: 'return L if a < b else R' },
      },
    },
    {
      tricks: ['places', 'anyThumb'],
      code: `\
${COST}
def solution(digits):
  ways = {(0, 3, 5)}
  for d in digits:
    k = "123456789*0".find(d)
    ways = {(t + cost(a, k), k, b)
      for t, l, r in ways
      for a, b in [(l, r), (r, l)]
      if b != k}
  return min(ways)[0]`,
      call: asStrings,
      bugs: {
        4: WRONG_COSTS,
        6: { startInCorners: 'ways = {(0, 9, 11)}' },
        8: { zeroAtLeft: 'k = "1234567890".find(d)' },
        12: { sharesKey: 'if b != d}' },
      },
    },
  ],
  modelTricks: ['places'],
  model: `\
${COST}
text = open("input.txt").read()
at, dp = 3, {5: 0} # other: total
for d in text.strip():
  k = "123456789*0".find(d)
  swap = min( # the other presses
    dp[o]+cost(o,k) for o in dp)
  dp = {o: dp[o] + cost(at, k)
        for o in dp if o != k}
  if at != k: dp[at], at = swap, k
print(min(dp.values()))`,
};
