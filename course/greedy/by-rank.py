from collections import Counter
def solution(word):
    c = Counter(word).values()
    c = sorted(c, reverse=True)
    total = 0
    for i, n in enumerate(c):
        pushes = i // 8 + 1
        total += n * pushes
    return total
