def cost(a, b):
    y = abs(a // 3 - b // 3)
    x = abs(a % 3 - b % 3)
    return 2*(y+x)-min(y,x) or 1
def solution(digits):
    ways = {(0, 3, 5)}
    for d in digits:
        k = "123456789*0".find(d)
        ways = {(t + cost(a, k), k, b)
            for t, l, r in ways
            for a, b in [(l, r), (r, l)]
            if b != k}
    return min(ways)[0]
