def dist(a, b):
    y, x = a//3 - b//3, a%3 - b%3
    return abs(y) + abs(x)
def solution(pad, keys, hand):
    L, R, out = 9, 11, ""
    for key in keys:
        k = pad.find(str(key))
        col = k % 3
        d = dist(L, k) - dist(R, k)
        if hand == "left": d -= 0.5
        if col != 1: d = col - 1
        if d < 0: L, out = k, out+"L"
        else: R, out = k, out+"R"
    return out
