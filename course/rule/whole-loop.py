PLACES = {
    1: (0, 0), 2: (0, 1), 3: (0, 2),
    4: (1, 0), 5: (1, 1), 6: (1, 2),
    7: (2, 0), 8: (2, 1), 9: (2, 2),
    "*": (3, 0), 0: (3, 1), "#": (3, 2),
}


def steps(start, end):
    a = PLACES[start]
    b = PLACES[end]
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def nearer(at, key, tie):
    left = steps(at["L"], key)
    right = steps(at["R"], key)
    if left < right:
        return "L"
    if right < left:
        return "R"
    return tie


def side(key):
    if key in [1, 4, 7]:
        return "L"
    return "R"


def solution(numbers, hand):
    at = {"L": "*", "R": "#"}
    tie = "R"
    if hand == "left":
        tie = "L"
    answer = ""
    for key in numbers:
        thumb = side(key)
        if key in [2, 5, 8, 0]:
            thumb = nearer(at, key, tie)
        at[thumb] = key
        answer += thumb
    return answer
