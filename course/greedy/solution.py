# The keys 2 to 9.
KEYS = 8


# How often each different letter comes in the word.
def counts_of(word):
    count_of = {}
    # 1. Count each letter of the word in the table.
    for letter in word:
        count_of[letter] = count_of.get(letter, 0) + 1

    return list(count_of.values())


def solution(word):
    counts = counts_of(word)
    # 2. Sort counts from largest to smallest.
    counts.sort(reverse=True)

    total = 0
    for rank, count in enumerate(counts):
        # 3. Ranks 0 to 7 take 1 push, 8 to 15 take 2, and so on. Call that pushes.
        pushes = rank // KEYS + 1
        # 4. The letter is typed count times. Add all its pushes to total.
        total += count * pushes
    return total
