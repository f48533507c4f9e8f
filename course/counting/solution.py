text = open("input.txt").read()
broken, n = text.split()
HOP = ["46","68","79","48","039",
              "","017","26","13","24"]
M = 1_000_000_007
ways = {k: 1 for k in "0123456789"
                if k not in broken}
for _ in range(int(n) - 1):
    ways = {k: sum(ways.get(j, 0)
            for j in HOP[int(k)]) % M
        for k in ways}
print(sum(ways.values()) % M)
