from collections import deque

pad = ["123", "456", "789", "*0#"]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def bfs(x, y, target, broken):
    visited = [[False] * 3] * 4
    visited[x][y] = True
    q = deque([(x, y, 0)])
    while q:
        x, y, d = q.popleft()
        if pad[x][y] == target:
            return x, y, d
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < 4 and 0 <= ny < 3 and not visited[nx][ny] and pad[nx][ny] not in broken:
                visited[nx][ny] = True
                q.append((nx, ny, d + 1))

def solution(broken, digits):
    answer = 0
    x, y = 3, 0
    for t in digits:
        x, y, d = bfs(x, y, t, broken)
        answer += d
    return answer

