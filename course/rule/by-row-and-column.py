def solution(keys, hand):
    pad, out = "123456789*0#", ""
    at = {"L": (3,0), "R": (3,2)}
    for key in map(str, keys):
        y, x = divmod(pad.find(key),3)
        def far(t):
            r, c = at[t]
            return abs(r-y)+abs(c-x)
        me = hand[0].upper()
        t = min(me + "LR", key=far)
        if x != 1: t = "L-R"[x]
        at[t] = (y, x)
        out += t
    return out
