def cost(a, b):
    y = abs(a // 3 - b // 3)
    x = abs(a % 3 - b % 3)
    return 2*(y+x)-min(y,x) or 1
text = open("input.txt").read()
at, dp = 3, {5: 0} # other: total
for d in text.strip():
    k = "123456789*0".find(d)
    swap = min( # the other presses
        dp[o]+cost(o,k) for o in dp)
    dp = {o: dp[o] + cost(at, k)
                for o in dp if o != k}
    if at != k: dp[at], at = swap, k
print(min(dp.values()))
