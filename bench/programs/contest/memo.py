import sys
from functools import lru_cache
sys.setrecursionlimit(10 ** 6)

s = open("input.txt").readline().strip()
P = [(3, 1)] + [(i // 3, i % 3) for i in range(9)]

def w(a, b):
    y, x = abs(P[a][0] - P[b][0]), abs(P[a][1] - P[b][1])
    return max(1, 2 * max(y, x) + min(y, x))

@lru_cache(maxsize=None)
def go(i, l, r):
    if i == len(s):
        return 0
    k = int(s[i])
    if k == l or k == r:
        return 1 + go(i + 1, l, r)
    return min(w(l, k) + go(i + 1, k, r), w(r, k) + go(i + 1, l, k))

print(go(0, 4, 6))
