from collections import deque

PAD = ["123", "456", "789", "*0#"]
ROWS, COLS = 4, 3
# Up, down, left and right, as changes of row and column.
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]


def is_open(row, col, broken):
    # 1. Return whether (row, col) is on the keypad, and its key is not broken.
    inside = 0 <= row < ROWS and 0 <= col < COLS
    return inside and PAD[row][col] not in broken


# The fewest steps from the start to each place. A place that is not visited has -1.
def bfs(start_row, start_col, broken):
    dist = [[-1] * COLS for _ in range(ROWS)]
    queue = deque()
    # 2. Give the start the distance 0, and put it in the queue.
    dist[start_row][start_col] = 0
    queue.append((start_row, start_col))

    while queue:
        # 3. Take a place from the front of the queue, as row and col.
        row, col = queue.popleft()

        for i in range(4):
            r, c = row + DR[i], col + DC[i]
            # 4. If (r, c) is open and still -1, give it one step more, and queue it.
            if is_open(r, c, broken) and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))
    return dist


def solution(broken, digits):
    # Search once from each working key. Keep its table, and its row and column.
    tables = {}
    places = {}
    for row in range(ROWS):
        for col in range(COLS):
            if is_open(row, col, broken):
                key = PAD[row][col]
                tables[key] = bfs(row, col, broken)
                places[key] = (row, col)

    thumb = "*"
    total = 0
    for digit in digits:
        # 5. Add the digit's distance in the thumb's table to total, and move the thumb.
        row, col = places[digit]
        total += tables[thumb][row][col]
        thumb = digit
    return total
