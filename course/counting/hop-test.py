PAD = "123456789*0#"
def hop(a, b):
    y, x = a//3 - b//3, a%3 - b%3
    return abs(y) * abs(x) == 2
def solution(broken, n):
    bad = broken + "*#"
    w = {i: 1 for i in range(12)
              if PAD[i] not in bad}
    for _ in range(n - 1):
        w = {b: sum(w[a] for a in w
                                if hop(a, b))
                  for b in w}
    total = sum(w.values())
    return total % 1_000_000_007
