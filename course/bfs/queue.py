M="123 456 789 *0# 147* 2580 369#"
def solution(broken, keys):
    ok = set(M) - {" ", *broken}
    at, n = "*", 0
    for k in keys:
        dist, queue = {at: 0}, [at]
        while queue:
            a = queue.pop(0)
            for b in ok - set(dist):
                if a+b in M or b+a in M:
                    dist[b] = dist[a] + 1
                    queue.append(b)
        at, n = k, n + dist[k]
    return n
