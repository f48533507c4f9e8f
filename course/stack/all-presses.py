def move(source, target):
    if source:
        target.append(source.pop())


def drop(stack):
    if stack:
        stack.pop()


def solution(presses):
    left, right = [], []
    for key in presses:
        if key == "<":
            move(left, right)
        elif key == ">":
            move(right, left)
        elif key == "-":
            drop(left)
        else:
            left.append(key)
    after = right[::-1]
    return "".join(left + after)
