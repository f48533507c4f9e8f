PAD = "123456789*0#"
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def is_inside(r, c):
    return 0 <= r < 4 and 0 <= c < 3


def around(ring):
    found = set()
    for key in ring:
        row = PAD.index(key) // 3
        col = PAD.index(key) % 3
        for i in range(4):
            r = row + DR[i]
            c = col + DC[i]
            if is_inside(r, c):
                found.add(PAD[3 * r + c])
    return found


def solution(broken, digits):
    thumb, total = "*", 0
    for digit in digits:
        seen = set(broken)
        ring = {thumb}
        steps = 0
        while digit not in ring:
            seen.update(ring)
            ring = around(ring) - seen
            steps += 1
        total += steps
        thumb = digit
    return total
