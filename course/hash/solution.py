# Whether a shorter beginning of the number is a saved number.
def is_blocked(number, saved):
    # 1. Cut each prefix, from one digit to all but the last. If saved has it, return true.
    for end in range(1, len(number)):
        if number[:end] in saved:
            return True

    return False


def solution(book):
    # 2. Put the whole book in a set, and call it saved.
    saved = set(book)

    blocked = 0
    for number in book:
        # 3. If the number is blocked, add 1 to blocked.
        if is_blocked(number, saved):
            blocked += 1
    return blocked
