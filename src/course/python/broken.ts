import type { BrokenApproach } from '../../../course/bfs/puzzle.js';
import { asStrings, type Python } from './python.js';

export const broken: Python<BrokenApproach> = {
  programs: [
    {
      tricks: ['walls'],
      code: `\
PAD = "123 456 789 *0#"
GO = (-4, -1, 1, 4)
def solution(broken, keys):
  wall = set(" " + broken)
  ok = {i for i in range(15)
        if PAD[i] not in wall}
  seen, total = {12}, 0
  for k in map(PAD.find, keys):
    while k not in seen:
      seen |= ok & {a + s
        for a in seen for s in GO}
      total += 1
    seen = {k}
  return total`,
      call: asStrings,
      bugs: {
        2: { diagonalSteps: 'GO = (-5,-4,-3,-1, 1,3,4,5)' },
        4: { manhattan: 'wall = set(" ")' },
        7: { startOnHash: 'seen, total = {14}, 0' },
        13: { backToStar: 'seen = {PAD.find("*")}' },
      },
    },
    {
      tricks: ['neighbours'],
      code: `\
M="123 456 789 *0# 147* 2580 369#"
def solution(broken, keys):
  ok = set(M) - {" ", *broken}
  at, n = "*", 0
  for k in keys:
    dist, queue = {at: 0}, [at]
    while queue:
      a = queue.pop(0)
      for b in ok - set(dist):
        if a+b in M or b+a in M:
          dist[b] = dist[a] + 1
          queue.append(b)
    at, n = k, n + dist[k]
  return n`,
      call: asStrings,
      bugs: {
        3: { manhattan: 'ok = set(M) - {" "}' },
        4: { startOnHash: 'at, n = "#", 0' },
        6: { countsKeys: 'dist, queue = {at: 1}, [at]' },
        13: { backToStar: 'at, n = "*", n + dist[k]' },
      },
    },
  ],
  modelTricks: ['neighbours'],
  model: `\
text = open("input.txt").read()
broken, keys = text.split()
M="123 456 789 *0# 147* 2580 369#"
ok = set(M) - {" ", *broken}
D = {k: {k: 0} for k in ok}
for start, dist in D.items():
  queue = [start]
  for a in queue:
    for b in ok - set(dist):
      if a + b in M or b + a in M:
        dist[b] = dist[a] + 1
        queue.append(b)
way = zip("*" + keys, keys)
print(sum(D[a][b] for a,b in way))`,
};
