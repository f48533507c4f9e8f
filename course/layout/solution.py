pad,hand,keys = open("input.txt")
pos = {k: divmod(i, 3)
              for i, k in enumerate(pad)}
at = {"L": (3, 0), "R": (3, 2)}
def far(t):
    r, c = at[t]
    return abs(r - y) + abs(c - x)
for key in keys.strip():
    y, x = pos[key]
    me = hand[0].upper() # wins ties
    t = min(me + "LR", key=far)
    if x != 1: t = "L-R"[x]
    at[t] = (y, x)
    print(t, end="")
