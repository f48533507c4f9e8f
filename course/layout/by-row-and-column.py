def solution(pad, keys, hand):
    at = {"L": (3,0), "R": (3,2)}
    me, out = hand[0].upper(), ""
    for key in keys:
        i = pad.find(chr(48 + key))
        y, x = divmod(i, 3)
        def far(t):
            r, c = at[t]
            return abs(r-y)+abs(c-x)
        t = min(me + "LR", key=far)
        if x != 1: t = "L-R"[x]
        at[t] = (y, x)
        out += t
    return out
