text = open("input.txt").read()
hand, keys = text.split()
pad = "123456789*0#"
at = {"L": (3, 0), "R": (3, 2)}
def far(t):
    r, c = at[t]
    return abs(r - y) + abs(c - x)
for key in keys:
    y, x = divmod(pad.find(key), 3)
    me = hand[0].upper() # wins ties
    t = min(me + "LR", key=far)
    if x != 1: t = "L-R"[x]
    at[t] = (y, x)
    print(t, end="")
