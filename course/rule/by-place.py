def dist(a, b):
    y, x = a//3 - b//3, a%3 - b%3
    return abs(y) + abs(x)
def solution(keys, hand):
    L, R, out = 9, 11, ""
    for key in keys:
        k = key - 1 if key else 10
        d = dist(L, k) - dist(R, k)
        if hand == "left": d -= 0.5
        if key in (1, 4, 7): d = -1
        if key in (3, 6, 9): d = 1
        if d < 0: L, out = k, out+"L"
        else: R, out = k, out+"R"
    return out
