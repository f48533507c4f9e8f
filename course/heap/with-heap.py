from heapq import heappop, heappush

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


def dijkstra(stiff, thumb):
    start = PAD.index(thumb)
    dist = [-1] * 12
    heap = [(0, start)]
    while heap:
        cost, key = heappop(heap)
        if dist[key] != -1:
            continue
        dist[key] = cost
        for to in beside(key):
            new = cost + stiff[to]
            heappush(heap, (new, to))
    return dist


def solution(stiffness, digits):
    stiff = [int(s) for s in stiffness]
    tables = {key: dijkstra(stiff, key) for key in PAD}
    thumb = "*"
    total = 0
    for digit in digits:
        total += tables[thumb][PAD.index(digit)]
        thumb = digit
    return total
