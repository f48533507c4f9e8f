# The clicks that one call to this number takes.
def clicks_of(number):
    clicks = 0
    for digit in number:
        # 1. Add the digit's clicks to clicks. A 0 takes ten.
        clicks += 10 if digit == "0" else int(digit)
    return clicks


# The calls that all the phones have finished after this many clicks.
def calls_by(times, clicks):
    calls = 0
    for time in times:
        # 2. Add this phone's finished calls to calls.
        calls += clicks // time
    return calls


def solution(phones, n):
    times = [clicks_of(number) for number in phones]
    low = 1
    # 3. Set high to the clicks that the fastest phone would need alone.
    high = min(times) * n

    # The answer is always from low to high, both included.
    while low < high:
        # 4. Guess the middle. If it makes at least n calls, it is the new high. If not, low moves past it.
        mid = (low + high) // 2
        if calls_by(times, mid) >= n:
            high = mid
        else:
            low = mid + 1
    return low
