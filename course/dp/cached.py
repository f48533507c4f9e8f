from functools import cache
def cost(a, b):
    y = abs(a // 3 - b // 3)
    x = abs(a % 3 - b % 3)
    return 2*(y+x)-min(y,x) or 1
@cache
def solution(s, l=3, r=5):
    if l == r: return float("inf")
    if not s: return 0
    k = "123456789*0".find(s[0])
    a, b = cost(l, k), cost(r, k)
    L = a + solution(s[1:], k, r)
    R = b + solution(s[1:], l, k)
    return L if L <= R else R
