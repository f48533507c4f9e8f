from collections import Counter


def counts_of(letters):
    count_of = Counter(letters)
    return list(count_of.values())


def solution(word):
    counts = sorted(counts_of(word))
    total = 0
    pushes = 1
    while counts:
        for key in range(2, 10):
            if counts:
                count = counts.pop()
                total += count * pushes
        pushes += 1
    return total
