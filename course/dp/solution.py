# The row and column of each digit, from 0 to 9.
ROW = [3, 0, 0, 0, 1, 1, 1, 2, 2, 2]
COL = [1, 0, 1, 2, 0, 1, 2, 0, 1, 2]


def move_cost(start, end):
    rows = abs(ROW[start] - ROW[end])
    cols = abs(COL[start] - COL[end])
    # 1. In place it costs 1. Else take all the diagonals that fit, and go straight on.
    if start == end:
        return 1
    diagonals = min(rows, cols)
    straights = abs(rows - cols)
    return 3 * diagonals + 2 * straights


def keep(totals, left, right, total):
    state = (left, right)
    # 2. Store the total if this state is new, or if it beats the stored one.
    if state not in totals or total < totals[state]:
        totals[state] = total


def solution(numbers):
    # Work out each move once. Then its cost is one lookup: costs[start][end].
    costs = [[move_cost(start, end) for end in range(10)] for start in range(10)]

    # The least total for each state (left, right). The thumbs start on 4 and 6.
    best = {(4, 6): 0}
    for digit in numbers:
        key = int(digit)
        after = {}
        for (left, right), total in best.items():
            # 3. Unless right is on the key, left presses: keep (key, right) in after.
            if right != key:
                keep(after, key, right, total + costs[left][key])
            # 4. Unless left is on the key, right presses: keep (left, key) in after.
            if left != key:
                keep(after, left, key, total + costs[right][key])
        best = after

    # 5. The thumbs may end anywhere, so return the least total in best.
    return min(best.values())
