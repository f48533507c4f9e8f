from collections import deque

PAD = "123456789*0#"
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def place(key):
    index = PAD.index(key)
    return index // 3, index % 3


def places(keys):
    return {place(key) for key in keys}


def beside(at):
    row, col = at
    found = set()
    for i in range(4):
        r = row + DR[i]
        c = col + DC[i]
        if 0 <= r < 4 and 0 <= c < 3:
            found.add((r, c))
    return found


def steps(thumb, digit, broken):
    walls = places(broken)
    start = place(thumb)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        at = queue.popleft()
        for to in beside(at) - walls:
            if to not in dist:
                dist[to] = dist[at] + 1
                queue.append(to)
    return dist[place(digit)]


def solution(broken, digits):
    thumb = "*"
    total = 0
    for digit in digits:
        total += steps(thumb, digit, broken)
        thumb = digit
    return total
