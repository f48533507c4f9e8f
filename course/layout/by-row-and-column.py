def places_on(pad):
    place = {}
    for i, key in enumerate(pad):
        place[key] = (i // 3, i % 3)
    return place


def distance(one, other):
    rows = abs(one[0] - other[0])
    cols = abs(one[1] - other[1])
    return rows + cols


def goes_left(key, at, hand):
    row, col = key
    if col == 0:
        return True
    if col == 2:
        return False
    left = distance(at["L"], key)
    right = distance(at["R"], key)
    if left == right:
        return hand == "left"
    return left < right


def solution(pad, numbers, hand):
    place = places_on(pad)
    at = {"L": (3, 0), "R": (3, 2)}
    answer = ""
    for number in numbers:
        key = place[str(number)]
        thumb = "R"
        if goes_left(key, at, hand):
            thumb = "L"
        at[thumb] = key
        answer += thumb
    return answer
