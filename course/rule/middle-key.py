ROW = {
    1: 0, 2: 0, 3: 0,
    4: 1, 5: 1, 6: 1,
    7: 2, 8: 2, 9: 2,
    "*": 3, 0: 3, "#": 3,
}
COL = {
    1: 0, 2: 1, 3: 2,
    4: 0, 5: 1, 6: 2,
    7: 0, 8: 1, 9: 2,
    "*": 0, 0: 1, "#": 2,
}


def middle_thumb(at, key, main):
    far = {}
    for thumb, start in at.items():
        rows = ROW[start] - ROW[key]
        cols = COL[start] - COL[key]
        dist = abs(rows) + abs(cols)
        far[thumb] = dist
    if far["L"] < far["R"]:
        return "L"
    if far["L"] > far["R"]:
        return "R"
    return main


def solution(numbers, hand):
    at = {"L": "*", "R": "#"}
    main = "L" if hand == "left" else "R"
    answer = ""
    for key in numbers:
        if key in [1, 4, 7]:
            thumb = "L"
        elif key in [3, 6, 9]:
            thumb = "R"
        else:
            thumb = middle_thumb(at, key, main)
        at[thumb] = key
        answer += thumb
    return answer
