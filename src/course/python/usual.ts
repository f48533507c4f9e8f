import type { Mistake } from '../../puzzle/mistakes.js';
import type { Lines } from '../../puzzle/puzzle.js';
import { asList, type Python } from './python.js';

const call = ([hand, digits]: Lines): string => `${asList(digits)}, "${hand}"`;

export const usual: Python<Mistake> = {
  programs: [
    {
      tricks: ['places', 'sign'],
      code: `\
def dist(a, b):
  y, x = a//3 - b//3, a%3 - b%3
  return abs(y) + abs(x)
def solution(keys, hand):
  L, R, out = 9, 11, ""
  for key in keys:
    k = key - 1 if key else 10
    d = dist(L, k) - dist(R, k)
    if hand == "left": d -= 0.5
    if key in (1, 4, 7): d = -1
    if key in (3, 6, 9): d = 1
    if d < 0: L, out = k, out+"L"
    else: R, out = k, out+"R"
  return out`,
      call,
      bugs: {
        3: {
          euclidean: 'return y * y + x * x',
          misplacedBracket: 'return abs(y + abs(x))',
          largerGap: 'return max(abs(y), abs(x))',
        },
        5: {
          startOn46: 'L, R, out = 3, 5, ""',
          startOn79: 'L, R, out = 6, 8, ""',
          startOnZero: 'L, R, out = 10, 10, ""',
        },
        7: { zeroOnStar: 'k = key - 1 if key else 9', zeroOnTop: 'k = key - 1 if key else 1' },
        9: { tieOtherHand: 'if hand != "left": d -= 0.5', tieAlwaysRight: 'if hand == "left": d += 0.5' },
        11: { zeroGoesRight: 'if key % 3 == 0: d = 1' },
      },
    },
    {
      tricks: ['firstOfEquals'],
      code: `\
def solution(keys, hand):
  pad, out = "123456789*0#", ""
  at = {"L": (3,0), "R": (3,2)}
  for key in map(str, keys):
    y, x = divmod(pad.find(key),3)
    def far(t):
      r, c = at[t]
      return abs(r-y)+abs(c-x)
    me = hand[0].upper()
    t = min(me + "LR", key=far)
    if x != 1: t = "L-R"[x]
    at[t] = (y, x)
    out += t
  return out`,
      call,
      bugs: {
        3: { startOn46: 'at = {"L": (1,0), "R": (1,2)}', startOn79: 'at = {"L": (2,0), "R": (2,2)}' },
        8: {
          misplacedBracket: 'return abs(r-y+abs(c-x))',
          noAbs: 'return (r-y) + (c-x)',
          euclidean: 'return (r-y)**2+(c-x)**2',
        },
        10: { tieAlwaysLeft: 't = min("LR" + me, key=far)', tieAlwaysRight: 't = min("RL" + me, key=far)' },
        12: { stillAfterMiddle: 'if x != 1: at[t] = (y, x)', stillAfterSide: 'if x == 1: at[t] = (y, x)' },
      },
    },
  ],
  modelTricks: [],
  model: `\
text = open("input.txt").read()
hand, keys = text.split()
pad = "123456789*0#"
at = {"L": (3, 0), "R": (3, 2)}
def far(t):
  r, c = at[t]
  return abs(r - y) + abs(c - x)
for key in keys:
  y, x = divmod(pad.find(key), 3)
  me = hand[0].upper() # wins ties
  t = min(me + "LR", key=far)
  if x != 1: t = "L-R"[x]
  at[t] = (y, x)
  print(t, end="")`,
};
