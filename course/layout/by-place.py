PHONE = "123456789*0#"


def places_on(pad):
    place = {}
    for i, key in enumerate(pad):
        place[key] = (i // 3, i % 3)
    return place


def distance(one, other):
    rows = abs(one[0] - other[0])
    cols = abs(one[1] - other[1])
    return rows + cols


def pick(key, at, lefty):
    row, col = key
    if col == 0:
        return "L"
    if col == 2:
        return "R"
    left = distance(at["L"], key)
    right = distance(at["R"], key)
    if left == right:
        return "L" if lefty else "R"
    if left < right:
        return "L"
    return "R"


def solution(pad, numbers, hand):
    place = places_on(pad)
    lefty = hand == "left"
    at = {"L": (3, 0), "R": (3, 2)}
    answer = ""
    for number in numbers:
        key = place[str(number)]
        thumb = pick(key, at, lefty)
        at[thumb] = key
        answer += thumb
    return answer
