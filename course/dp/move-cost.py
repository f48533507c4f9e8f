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


def keep(totals, state, total):
    old = totals.get(state, total)
    totals[state] = min(old, total)


def press(best, key):
    after = {}
    for left, right in best:
        total = best[left, right]
        if right != key:
            new = total + cost(left, key)
            keep(after, (key, right), new)
        if left != key:
            new = total + cost(right, key)
            keep(after, (left, key), new)
    return after


def solution(numbers):
    best = {("4", "6"): 0}
    for key in numbers:
        best = press(best, key)
    return min(best.values())
