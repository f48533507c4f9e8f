ROWS, COLS = 4, 3


# The indexes in pad of the digits around the key at index at.
def neighbours(pad, at):
    row, col = at // COLS, at % COLS
    found = []
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            inside = 0 <= r < ROWS and 0 <= c < COLS
            to = r * COLS + c
            # 1. If (r, c) is inside, is another key and holds a digit, add its index to found.
            if inside and to != at and pad[to].isdigit():
                found.append(to)
    return found


# Counts the ways to finish a pattern that steps onto at, with left still to make.
def dfs(pad, at, left, used):
    # 2. Take this key's digit off left. If left is then below 0, return 0.
    left -= int(pad[at])
    if left < 0:
        return 0

    # Go on even if the total is reached, since a 0 may follow.
    count = 1 if left == 0 else 0
    # 3. Mark this key, add dfs of each unmarked neighbour to count, and unmark it.
    used[at] = True
    for to in neighbours(pad, at):
        if not used[to]:
            count += dfs(pad, to, left, used)
    used[at] = False

    return count


def solution(pad, total):
    used = [False] * len(pad)
    count = 0
    for at in range(len(pad)):
        # 4. If this key is a digit, add the patterns that start on it to count.
        if pad[at].isdigit():
            count += dfs(pad, at, total, used)
    return count
