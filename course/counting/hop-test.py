from itertools import product

MOD = 1_000_000_007
PAD = "123456789*0#"


def all_but(banned):
    return [key for key in PAD
        if key not in banned]


def pairs(keys):
    return product(keys, keys)


def gaps(start, end):
    one = PAD.index(start)
    other = PAD.index(end)
    rows = abs(one // 3 - other // 3)
    cols = abs(one % 3 - other % 3)
    return rows, cols


def next_row(ways, hops):
    row = {key: 0 for key in ways}
    for start, end in hops:
        row[end] += ways[start]
        row[end] %= MOD
    return row


def solution(broken, n):
    keys = all_but(broken + "*#")
    hops = []
    for start, end in pairs(keys):
        rows, cols = gaps(start, end)
        if rows * cols == 2:
            hops.append((start, end))
    ways = {key: 1 for key in keys}
    for _ in range(n - 1):
        ways = next_row(ways, hops)
    counts = ways.values()
    return sum(counts) % MOD
