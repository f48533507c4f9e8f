def cost(start, end):
    if start == end:
        return 1
    keys = "123456789*0#"
    a = keys.index(start)
    b = keys.index(end)
    rows = abs(a // 3 - b // 3)
    cols = abs(a % 3 - b % 3)
    diagonals = min(rows, cols)
    straights = abs(rows - cols)
    total = 3 * diagonals
    return total + 2 * straights


def moves(state, key):
    left, right = state
    by_left = cost(left, key)
    by_right = cost(right, key)
    return {
        (key, right): by_left,
        (left, key): by_right,
    }


def keep(after, ways, total):
    for state in ways:
        new = total + ways[state]
        old = after.get(state, new)
        after[state] = min(old, new)


def solution(numbers):
    best = {("4", "6"): 0}
    for key in numbers:
        after = {}
        for state in best:
            ways = moves(state, key)
            if key in state:
                ways = {state: 1}
            total = best.get(state)
            keep(after, ways, total)
        best = after
    return min(best.values())
