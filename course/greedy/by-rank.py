from collections import Counter


def counts_of(letters):
    count_of = Counter(letters)
    return list(count_of.values())


def solution(word):
    counts = counts_of(word)
    counts.sort(reverse=True)
    total = 0
    for rank in range(len(counts)):
        count = counts[rank]
        pushes = rank // 8 + 1
        total += count * pushes
    return total
