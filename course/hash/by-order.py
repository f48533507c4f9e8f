def solution(book):
    book = sorted(book)
    last = "#"
    blocked = 0
    for number in book:
        if number.startswith(last):
            blocked += 1
        else:
            last = number
    return blocked
