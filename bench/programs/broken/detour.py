def solution(broken, digits):
    keys = "123456789*0#"
    y, x = 3, 0
    answer = 0
    for d in digits:
        ty, tx = divmod(keys.index(d), 3)
        answer += abs(ty - y) + abs(tx - x)
        # a broken key in a straight line costs two more steps
        for b in broken:
            by, bx = divmod(keys.index(b), 3)
            if (y == ty == by and min(x, tx) < bx < max(x, tx)) or (x == tx == bx and min(y, ty) < by < max(y, ty)):
                answer += 2
                break
        y, x = ty, tx
    return answer
