import sys
import heapq
input = sys.stdin.readline

def main():
    word = input()
    heap = [-word.count(c) for c in set(word)]
    heapq.heapify(heap)
    used = 0
    ans = 0
    while heap:
        ans += -heapq.heappop(heap) * (used // 8 + 1)
        used += 1
    print(ans)

if __name__ == "__main__":
    main()
