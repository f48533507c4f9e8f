def cost(a, b):
    i, j = "123456789*0#".index(a), "123456789*0#".index(b)
    dy, dx = abs(i // 3 - j // 3), abs(i % 3 - j % 3)
    return max(1, 2 * max(dy, dx) + min(dy, dx))

def best(l, r, rest):
    if not rest:
        return 0
    n = rest[0]
    if n in (l, r):
        return 1 + best(l, r, rest[1:])
    return min(cost(l, n) + best(n, r, rest[1:]), cost(r, n) + best(l, n, rest[1:]))

def solution(numbers):
    l, r, total = '4', '6', 0
    for i, n in enumerate(numbers):
        rest = numbers[i + 1:i + 5]  # 네 칸 앞까지만 본다
        if n in (l, r):
            total += 1
        elif cost(l, n) + best(n, r, rest) <= cost(r, n) + best(l, n, rest):
            total += cost(l, n)
            l = n
        else:
            total += cost(r, n)
            r = n
    return total
