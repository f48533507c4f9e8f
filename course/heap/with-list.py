PAD = "123456789*0#"
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def beside(key):
    found = []
    for i in range(4):
        r = key // 3 + DR[i]
        c = key % 3 + DC[i]
        if 0 <= r < 4 and 0 <= c < 3:
            found.append(3 * r + c)
    return found


def onward(key, done):
    return [to for to in beside(key) if to not in done]


def cheapest(stiff, start, goal):
    ways = [(0, start)]
    done = set()
    while ways:
        cost, key = min(ways)
        ways.remove((cost, key))
        if key == goal:
            return cost
        done.add(key)
        for to in onward(key, done):
            new = cost + stiff[to]
            ways.append((new, to))


def solution(stiffness, digits):
    stiff = [int(s) for s in stiffness]
    thumb = PAD.index("*")
    total = 0
    for digit in digits:
        key = PAD.index(digit)
        total += cheapest(stiff, thumb, key)
        thumb = key
    return total
