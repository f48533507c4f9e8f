broken, digits = open('input.txt').read().split()
keys = '123456789*0#'
INF = 99
d = [[INF] * 12 for _ in range(12)]
for i in range(12):
    d[i][i] = 0
    for j in range(12):
        if keys[i] in broken or keys[j] in broken:
            continue
        if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1:
            d[i][j] = 1
for i in range(12):
    for j in range(12):
        for k in range(12):
            d[i][j] = min(d[i][j], d[i][k] + d[k][j])
now = 9
total = 0
for c in digits:
    total += d[now][keys.index(c)]
    now = keys.index(c)
print(total)
