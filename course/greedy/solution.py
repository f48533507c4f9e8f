from collections import Counter
text = open("input.txt").read()
c = Counter(text.strip()).values()
c = sorted(c, reverse=True)
total = 0
for i, n in enumerate(c):
    total += n * (i // 8 + 1)
print(total)
