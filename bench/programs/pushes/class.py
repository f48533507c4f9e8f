class Solution:
    def minimumPushes(self, word: str) -> int:
        count = {}
        for ch in word:
            count[ch] = count.get(ch, 0) + 1
        order = sorted(count, key=lambda ch: -count[ch])
        total = 0
        for i in range(len(order)):
            if i < 8:
                total += count[order[i]]
            elif i < 16:
                total += count[order[i]] * 2
            elif i < 24:
                total += count[order[i]] * 3
            else:
                total += count[order[i]] * 4
        return total
