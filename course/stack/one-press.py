def press(key, left, right):
    if key.isdigit():
        left.append(key)
    elif key == "-" and left:
        del left[-1]
    elif key == "<" and left:
        digit = left.pop()
        right.append(digit)
    elif key == ">" and right:
        digit = right.pop()
        left.append(digit)


def solution(presses):
    left, right = [], []
    for key in presses:
        press(key, left, right)
    right.reverse()
    return "".join(left + right)
