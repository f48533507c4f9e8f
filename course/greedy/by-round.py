def solution(word):
    count = {}
    for ch in word:
        seen = count.get(ch, 0)
        count[ch] = seen + 1
    todo = sorted(count.values())
    total, pushes = 0, 0
    while todo:
        pushes += 1
        for key in range(2, 10):
            if not todo: break
            n = todo.pop()
            total += n * pushes
    return total
