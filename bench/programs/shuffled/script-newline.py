with open("input.txt") as f:
    lines = f.readlines()
pad = lines[0].strip()
hand = lines[1]
digits = lines[2].strip()

where = {}
for r in range(4):
    for c in range(3):
        where[pad[r * 3 + c]] = [r, c]

L = where["*"]
R = where["#"]
for d in digits:
    r, c = where[d]
    toL = abs(L[0] - r) + abs(L[1] - c)
    toR = abs(R[0] - r) + abs(R[1] - c)
    if c == 0 or (c == 1 and (toL < toR or (toL == toR and hand == "left"))):
        L = [r, c]
        print("L", end="")
    else:
        R = [r, c]
        print("R", end="")
print()
