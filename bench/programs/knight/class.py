class Solution:
    def knightDialer(self, n: int) -> int:
        if n == 1:
            return 10
        M = 10 ** 9 + 7
        corner, side, middle, zero = 4, 2, 2, 1
        for _ in range(n - 1):
            corner, side, middle, zero = 2 * (side + middle) % M, (corner + 2 * zero) % M, corner, side
        return (corner + side + middle + zero) % M
