MOD = 1_000_000_007
DIGITS = range(10)
HOPS = [[4, 6], [6, 8], [7, 9],
    [4, 8], [0, 3, 9], [],
    [0, 1, 7], [2, 6], [1, 3],
    [2, 4]]


def remove(keys, broken):
    return [key for key in keys
        if str(key) not in broken]


def solution(broken, n):
    working = remove(DIGITS, broken)
    ways = [0] * 10
    for first in working:
        ways[first] = 1
    for _ in range(n - 1):
        row = [0] * 10
        for key in working:
            for prev in HOPS[key]:
                row[key] += ways[prev]
        ways = [x % MOD for x in row]
    return sum(ways) % MOD
