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
    return sum(ways) % M
