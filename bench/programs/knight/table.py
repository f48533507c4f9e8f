MOD = 1000000007
moves = {0: [4, 6], 1: [6, 8], 2: [7, 9], 3: [4, 8], 4: [0, 3, 9], 5: [], 6: [0, 1, 7], 7: [2, 6], 8: [1, 3], 9: [2, 4]}

def solution(broken, n):
    dp = [[0] * 10 for _ in range(n + 1)]
    for k in range(10):
        if str(k) not in broken:
            dp[1][k] = 1
    for i in range(2, n + 1):
        for k in range(10):
            if str(k) in broken:
                continue
            for j in moves[k]:
                dp[i][k] += dp[i - 1][j]
            dp[i][k] %= MOD
    return sum(dp[n]) % MOD

assert solution("4", 3) == 28
