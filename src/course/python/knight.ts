import type { KnightApproach } from '../../../course/counting/puzzle.js';
import { asList, type Python } from './python.js';

export const knight: Python<KnightApproach> = {
  programs: [
    {
      tricks: ['hops'],
      code: `\
HOP = [[4,6], [6,8], [7,9], [4,8],
       [0,3,9], [], [0,1,7],
       [2,6], [1,3], [2,4]]
M = 1_000_000_007
def solution(broken, n):
  ways = [1] * 10
  for k in broken: ways[k] = 0
  for _ in range(n - 1):
    old, ways = ways, [0] * 10
    for a in range(10):
      for b in HOP[a]:
        if b not in broken:
          ways[b] += old[a]
  return sum(ways) % M`,
      call: ([broken, n]) => `${asList(broken)}, ${n}`,
      bugs: {
        2: { noHopToZero: '[3,9], [], [1,7],' },
        6: { noStartOnZero: 'ways = [0] + [1] * 9' },
        8: { extraHop: 'for _ in range(n):', missingHop: 'for _ in range(1, n - 1):' },
        14: { noRemainder: 'return sum(ways)', largestCount: 'return max(ways) % M' },
      },
    },
    {
      tricks: ['places'],
      code: `\
PAD = "123456789*0#"
def hop(a, b):
  y, x = a//3 - b//3, a%3 - b%3
  return abs(y) * abs(x) == 2
def solution(broken, n):
  bad = broken + "*#"
  w = {i: 1 for i in range(12)
       if PAD[i] not in bad}
  for _ in range(n - 1):
    w = {b: sum(w[a] for a in w
                if hop(a, b))
         for b in w}
  total = sum(w.values())
  return total % 1_000_000_007`,
      call: ([broken, n]) => `"${broken === '-' ? '' : broken}", ${n}`,
      bugs: {
        4: { threeSteps: 'return abs(y) + abs(x) == 3' },
        6: { ignoresBroken: 'bad = "*#"', cornersAsDigits: 'bad = broken' },
        9: { extraHop: 'for _ in range(n):', missingHop: 'for _ in range(2, n):' },
        13: { largestCount: 'total = max(w.values())' },
      },
    },
  ],
  modelTricks: ['hops'],
  model: `\
text = open("input.txt").read()
broken, n = text.split()
HOP = ["46","68","79","48","039",
       "","017","26","13","24"]
M = 1_000_000_007
ways = {k: 1 for k in "0123456789"
        if k not in broken}
for _ in range(int(n) - 1):
  ways = {k: sum(ways.get(j, 0)
      for j in HOP[int(k)]) % M
    for k in ways}
print(sum(ways.values()) % M)`,
};
