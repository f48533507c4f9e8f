def around(pad, at):
    found = []
    for to in range(12):
        rows = abs(at // 3 - to // 3)
        cols = abs(at % 3 - to % 3)
        if max(rows, cols) == 1 and pad[to].isdigit():
            found.append(to)
    return found


def beside(pad, at):
    found = []
    for to in around(pad, at):
        if to // 3 == at // 3 or to % 3 == at % 3:
            found.append(to)
    return found


def dfs(pad, at, left, used):
    left -= int(pad[at])
    if left < 0:
        return 0
    count = 1 if left == 0 else 0
    used.add(at)
    for to in around(pad, at):
        if to not in used:
            count += dfs(
                pad, to, left, used)
    used.discard(at)
    return count


def solution(pad, total):
    used = set()
    count = 0
    for at in range(12):
        if pad[at].isdigit():
            count += dfs(pad, at, total, used)
    return count
