import type { PushesApproach } from '../../../course/greedy/puzzle.js';
import { asStrings, type Python } from './python.js';

export const pushes: Python<PushesApproach> = {
  programs: [
    {
      tricks: [],
      code: `\
from collections import Counter
def solution(word):
  c = Counter(word).values()
  c = sorted(c, reverse=True)
  total = 0
  for i, n in enumerate(c):
    pushes = i // 8 + 1
    total += n * pushes
  return total`,
      call: asStrings,
      bugs: {
        4: { rarestFirst: 'c = sorted(c, reverse=False)', firstSeen: 'c = list(c)' },
        6: { firstEightOnly: 'for i, n in enumerate(c[:8]):' },
        7: {
          nineKeys: 'pushes = i // 9 + 1',
          sevenKeys: 'pushes = i // 7 + 1',
          placesFromOne: 'pushes = (i + 1) // 8 + 1',
        },
        8: { lettersOnce: 'total += pushes', firstPushFree: 'total += n * (pushes - 1)' },
      },
    },
    {
      tricks: [],
      code: `\
def solution(word):
  count = {}
  for ch in word:
    seen = count.get(ch, 0)
    count[ch] = seen + 1
  todo = sorted(count.values())
  total, pushes = 0, 0
  while todo:
    pushes += 1
    for key in range(2, 10):
      if not todo: break
      n = todo.pop()
      total += n * pushes
  return total`,
      call: asStrings,
      bugs: {
        5: { lettersOnce: 'count[ch] = seen or 1' },
        7: { firstPushFree: 'total, pushes = 0, -1' },
        10: {
          nineKeys: 'for key in range(1, 10):',
          sevenKeys: 'for key in range(2, 9):',
          tenKeys: 'for key in range(10):',
        },
        12: { rarestFirst: 'n = todo.pop(0)' },
      },
    },
  ],
  modelTricks: [],
  model: `\
from collections import Counter
text = open("input.txt").read()
c = Counter(text.strip()).values()
c = sorted(c, reverse=True)
total = 0
for i, n in enumerate(c):
  total += n * (i // 8 + 1)
print(total)`,
};
