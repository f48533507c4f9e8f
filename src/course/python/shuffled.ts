import type { ShuffledApproach } from '../../../course/layout/puzzle.js';
import type { Lines } from '../../puzzle/puzzle.js';
import { asList, type Python } from './python.js';

const call = ([pad, hand, digits]: Lines): string => `"${pad}", ${asList(digits)}, "${hand}"`;

export const shuffled: Python<ShuffledApproach> = {
  programs: [
    {
      tricks: ['places', 'sign'],
      code: `\
def dist(a, b):
  y, x = a//3 - b//3, a%3 - b%3
  return abs(y) + abs(x)
def solution(pad, keys, hand):
  L, R, out = 9, 11, ""
  for key in keys:
    k = pad.find(str(key))
    col = k % 3
    d = dist(L, k) - dist(R, k)
    if hand == "left": d -= 0.5
    if col != 1: d = col - 1
    if d < 0: L, out = k, out+"L"
    else: R, out = k, out+"R"
  return out`,
      call,
      bugs: {
        2: { rowsOnly: 'y, x = a//3 - b//3, a%3 - a%3' },
        7: { usualKeypad: 'k = (key or 11) - 1' },
        8: { usualSides: 'col = ((key or 2) - 1) % 3' },
        10: { tieOtherHand: 'if hand != "left": d -= 0.5', tieAlwaysRight: 'if hand == "left": d += 0.5' },
      },
    },
    {
      tricks: ['digitText', 'firstOfEquals'],
      code: `\
def solution(pad, keys, hand):
  at = {"L": (3,0), "R": (3,2)}
  me, out = hand[0].upper(), ""
  for key in keys:
    i = pad.find(chr(48 + key))
    y, x = divmod(i, 3)
    def far(t):
      r, c = at[t]
      return abs(r-y)+abs(c-x)
    t = min(me + "LR", key=far)
    if x != 1: t = "L-R"[x]
    at[t] = (y, x)
    out += t
  return out`,
      call,
      bugs: {
        5: { usualKeypad: 'i = key - 1 if key else 10' },
        9: { rowsOnly: 'return abs(r-y)' },
        10: { tieAlwaysLeft: 't = min("LR" + me, key=far)', tieAlwaysRight: 't = min("RL" + me, key=far)' },
        12: { middleStays: 'if x != 1: at[t] = (y, x)', sideStays: 'if x == 1: at[t] = (y, x)' },
      },
    },
  ],
  modelTricks: [],
  model: `\
pad,hand,keys = open("input.txt")
pos = {k: divmod(i, 3)
       for i, k in enumerate(pad)}
at = {"L": (3, 0), "R": (3, 2)}
def far(t):
  r, c = at[t]
  return abs(r - y) + abs(c - x)
for key in keys.strip():
  y, x = pos[key]
  me = hand[0].upper() # wins ties
  t = min(me + "LR", key=far)
  if x != 1: t = "L-R"[x]
  at[t] = (y, x)
  print(t, end="")`,
};
