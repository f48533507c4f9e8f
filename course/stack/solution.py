def move_top(source, target):
    # 1. If source is not empty, pop its top and push that onto target.
    if source:
        target.append(source.pop())


def solution(presses):
    # The digits on each side of the cursor. Both tops are next to it.
    left = []
    right = []
    for key in presses:
        if key == "<":
            # 2. The digit before the cursor is now after it.
            move_top(left, right)
        elif key == ">":
            # 3. The digit after the cursor is now before it.
            move_top(right, left)
        elif key == "-":
            # 4. Delete the digit before the cursor, if there is one.
            if left:
                left.pop()
        else:
            # 5. The new digit stands just before the cursor.
            left.append(key)

    # 6. Move the cursor to the end, so that left holds the whole display.
    while right:
        move_top(right, left)

    return "".join(left)
