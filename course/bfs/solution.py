text = open("input.txt").read()
broken, keys = text.split()
M="123 456 789 *0# 147* 2580 369#"
ok = set(M) - {" ", *broken}
D = {k: {k: 0} for k in ok}
for start, dist in D.items():
  queue = [start]
  for a in queue:
    for b in ok - set(dist):
      if a + b in M or b + a in M:
        dist[b] = dist[a] + 1
        queue.append(b)
way = zip("*" + keys, keys)
print(sum(D[a][b] for a,b in way))
