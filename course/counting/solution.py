MOD = 1_000_000_007
# HOPS[key] has the digits one hop from that key. Every hop works both ways.
HOPS = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]]


def works(key, broken):
    return str(key) not in broken


# ways[key] counts the numbers that end on key. Give that row for one more digit.
def next_row(ways, broken):
    row = [0] * 10
    for key in range(10):
        # 1. Skip a broken key, so that it stays 0 in every row.
        if not works(key, broken):
            continue

        # A sum can pass 32 bits before its remainder is taken. Java and C++ need 64.
        total = 0
        # 2. Add up ways for the keys in HOPS[key]. Put the remainder in row[key].
        for prev in HOPS[key]:
            total += ways[prev]
        row[key] = total % MOD
    return row


def solution(broken, n):
    ways = [0] * 10
    # 3. Fill ways for one digit: 1 for each key that works.
    for key in range(10):
        if works(key, broken):
            ways[key] = 1

    # 4. Replace ways with the next row, once for each of the n - 1 hops.
    for _ in range(n - 1):
        ways = next_row(ways, broken)

    # 5. Add up ways, in 64 bits again, and only then return the remainder.
    return sum(ways) % MOD
