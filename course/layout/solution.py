# The table from each key to its place: a row and a column, both counted from 0.
def places_on(pad):
    place = {}
    for index, key in enumerate(pad):
        # 1. Store the key's row and column in place. Each row has three keys.
        place[key] = (index // 3, index % 3)
    return place


def distance(one, other):
    # 2. Return the rows apart plus the columns apart.
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


# Whether the left thumb presses. It sees only places, so it fits every keypad.
def goes_left(target, left, right, hand):
    col = target[1]
    # 3. Return true for the left column, and false for the right one.
    if col == 0:
        return True
    if col == 2:
        return False

    from_left = distance(left, target)
    from_right = distance(right, target)
    # 4. Return whether left is nearer or, on a tie, whether hand is "left".
    if from_left == from_right:
        return hand == "left"
    return from_left < from_right


def solution(pad, numbers, hand):
    place = places_on(pad)
    left, right = place["*"], place["#"]
    letters = []
    for number in numbers:
        # The table's keys are characters, so turn the number into one.
        target = place[str(number)]
        # 5. Choose the thumb, add L or R to letters, and move that thumb to target.
        if goes_left(target, left, right, hand):
            letters.append("L")
            left = target
        else:
            letters.append("R")
            right = target
    return "".join(letters)
