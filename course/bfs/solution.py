from collections import deque

PAD = ["123", "456", "789", "*0#"]
# Up, down, left and right, as changes of row and column.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# The fewest steps from one key to each key that it can reach.
def bfs(start_row, start_col, broken):
    # 1. Put the start in the queue, at distance 0.
    dist = {PAD[start_row][start_col]: 0}
    queue = deque([(start_row, start_col)])

    while queue:
        # 2. Take a place from the front of the queue.
        row, col = queue.popleft()

        for row_step, col_step in STEPS:
            r, c = row + row_step, col + col_step
            # 3. Skip it if it is off the keypad, broken, or has a distance already.
            if not (0 <= r < 4 and 0 <= c < 3):
                continue
            if PAD[r][c] in broken or PAD[r][c] in dist:
                continue
            # 4. It is one step further. Add it at the back of the queue.
            dist[PAD[r][c]] = dist[PAD[row][col]] + 1
            queue.append((r, c))
    return dist


def solution(broken, digits):
    # Search once from each key. Then each digit is one lookup.
    table = {}
    for row in range(4):
        for col in range(3):
            table[PAD[row][col]] = bfs(row, col, broken)

    thumb, total = "*", 0
    for digit in digits:
        # 5. Add the steps to this digit, and leave the thumb there.
        total += table[thumb][digit]
        thumb = digit
    return total
