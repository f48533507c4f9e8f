def solution(book):
    saved = set(book)
    blocked = 0
    for number in book:
        size = len(number)
        for i in range(1, size):
            part = number[:i]
            if part in saved:
                blocked += 1
                break
    return blocked
