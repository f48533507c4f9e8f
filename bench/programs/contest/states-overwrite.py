def cost(a, b):
    if a == b:
        return 1
    i, j = "123456789*0#".index(a), "123456789*0#".index(b)
    dy, dx = abs(i // 3 - j // 3), abs(i % 3 - j % 3)
    return min(dy, dx) * 3 + abs(dy - dx) * 2

def solution(numbers):
    now = {('4', '6'): 0}
    for n in numbers:
        nxt = {}
        for (l, r), c in now.items():
            if n != r:
                nxt[(n, r)] = min(nxt.get((n, r), 10 ** 9), c + cost(l, n))
            if n != l:
                nxt[(l, n)] = c + cost(r, n)
        now = nxt
    return min(now.values())

if __name__ == '__main__':
    print(solution("1756"), 10)
    print(solution("5123"), 8)
